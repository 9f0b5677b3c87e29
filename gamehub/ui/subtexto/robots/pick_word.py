"""Somebody alone picks the dealer's word, with its clue and the one that they voted for."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.session.subtexto.robots.scenes import PickingWord, PickWord
from gamehub.text import language
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, now, says
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.subtexto.screen import SubtextoScreen
from gamehub.ui.subtexto.sheets import paint_sheet

_SHEETS = Box(190, 72, 900, 370)
_WORDS = Box(190, 456, 900, 170)  # Clear of where the button for the vote was.


class PickWordScreen(SubtextoScreen[PickingWord]):
    def build(self) -> None:
        scene = self.scene
        left, right = _SHEETS.grid(2, 1, 20)
        self._sheet(left, "", says("subtexto.dealers_sheet", name=scene.dealer), scene.dealer)
        [person] = scene.players
        self._sheet(right, scene.letter, says("robots.your_vote"), person)
        for box, word in zip(_WORDS.grid(2, 2, 14), scene.choices, strict=True):
            if PickWord in scene.may:
                self.button(box, f"choice:{word}", partial(self.ask, PickWord(word)), word, size=38)
            else:
                self.card(box)
                self.label(box, word, 38, weight=HEAVY, name=f"choice:{word}")
        self.match_bar(self.announced(says("robots.which_word", name=scene.dealer)))

    def _sheet(self, box: Box, letter: str, caption: Live[str], name: str) -> None:
        layout, look = self.scene.layout, self.scene.look_of(name)
        drawing = layout.lettered[letter] if letter else layout.dealer

        def paint(painter: QPainter, area: Box) -> None:
            sheet = area.centred(box.w, box.h)
            edge = "line" if letter else "ink"
            paint_sheet(painter, sheet.band(0, box.h - 40), drawing, letter, edge=edge)
            name_tag(painter, sheet.band(box.h - 40, 38), now(caption), look, 22, centred=True)

        self.picture(box, paint, caption, f"sheet:{letter}", shows=language)
