"""One player's turn with the canvas."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamehub.model.subtexto.drawing import PAPER
from gamehub.model.subtexto.sketch import Sketch
from gamehub.text import tr
from gamehub.ui.ink.canvas import Canvas
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.paint import TOP_LEFT, panel
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Label
from gamehub.ui.subtexto.clock import HURRY_SECONDS, Clock
from gamehub.ui.subtexto.screen import PrivateScreen
from gamehub.ui.subtexto.sheets import paint_sheet
from gamehub.ui.subtexto.tools import Tools
from gamehub.ui.subtexto.word_card import WordCard

if TYPE_CHECKING:
    from gamehub.ui.subtexto.host import SubtextoHost

DRAFT = "strokes"
_SHEET = Box(266, 80, 748, 561)
_LEFT, _RIGHT = Box(32, 74, 210, 573), Box(1038, 74, 210, 573)


class DrawScreen(PrivateScreen):
    def __init__(self, host: SubtextoHost, name: str) -> None:
        super().__init__(host, name)
        app, draft = self.app, host.match.draft(name, DRAFT)
        sketch = Sketch(draft.steps(), lambda step: app.attempt(partial(draft.add, step)))
        self._card = WordCard(self.now.word or "", hidden=sketch.can_undo)
        self.canvas = Canvas(sketch)
        self.canvas.click_to_draw = app.store.settings.get("click_to_draw", False)
        self.canvas.stroke_started.connect(lambda: self._card.turn_over())
        self.canvas.full.connect(lambda: app.tell(tr("subtexto.sheet_full"), tr("ink.full")))
        self._tools = Tools(self, self.canvas)
        self._face: Label | None = None
        seconds = host.options.timer
        self.clock = Clock(self, seconds, host.match.draft(name, "clock"), self._ticked)
        self.clock.run()

    @property
    def _time_is_up(self) -> bool:
        return bool(self.host.options.timer) and not self.clock.left

    def leaving(self) -> None:
        self.clock.stop()
        self.canvas.end_stroke()

    def build(self) -> None:
        host, canvas = self.host, self.canvas
        self._card = WordCard(self.now.word or "", hidden=self._card.hidden)
        self.place(_LEFT.band(0, 176), self._card, "word")
        self.label(_LEFT.band(192, 60), tr("subtexto.no_letters"), 20, align=TOP_LEFT)
        role = "tip_dealer" if self.name == self.now.dealer else "tip"
        tip = host.says(role, dealer=self.now.dealer)
        self.label(_LEFT.band(256, 220), tip, 18, "soft", PLAIN, TOP_LEFT, "tip")
        if host.options.timer:
            self._face = self.label(_LEFT.band(490, 83), "", 60, weight=HEAVY, name="clock")
            self._show_time()
        self.picture(_SHEET.inset(-6), partial(panel, fill=PAPER, radius=16))
        if self._time_is_up:
            self._tools.put_away()
            self.picture(_SHEET.inset(-6), partial(paint_sheet, drawing=canvas.sketch.drawing))
            self.button(_RIGHT.band(519, 54), "subtexto.hand_in", self._hand_in, kind="main")
            self.match_bar(tr("subtexto.time_up"))
            return
        canvas.setAccessibleName(tr("subtexto.sheet"))
        self.place(_SHEET, canvas, "canvas")
        self._tools.build(_RIGHT)
        how = "subtexto.how_click" if canvas.click_to_draw else "subtexto.how_shift"
        self.note(Box(200, 656, 880, 36), tr(how))
        self.button(_RIGHT.band(519, 54), "common.done", self._confirm, kind="main")
        self.match_bar(host.says("draw", name=self.name))

    def _show_time(self) -> None:
        if self._face is not None:
            self._face.setText(self.clock.face)
            self._face.tint("wrong" if self.clock.left <= HURRY_SECONDS else "ink")

    def _ticked(self) -> None:
        self._show_time()
        if self._time_is_up:
            # The sheet stays, so that a last hurried tap cannot land on the next curtain.
            self.canvas.end_stroke()
            self.refresh()
            self.app.announce(tr("subtexto.time_up"))

    def _confirm(self) -> None:
        self.canvas.end_stroke()
        blank = self.canvas.sketch.is_blank
        title = tr("subtexto.blank_ask" if blank else "subtexto.done_ask")
        keep = Answer("subtexto.keep_drawing", None, "main" if blank else "plain")
        hand_in = Answer("subtexto.hand_in", self._hand_in, "plain" if blank else "main")
        self.app.open_dialog(Message(self.app, title, tr("subtexto.done_body"), keep, hand_in))

    def _hand_in(self) -> None:
        self.host.hand_in(self.name, self.canvas.sketch.drawing)
