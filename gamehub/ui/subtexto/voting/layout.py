"""The drawings laid out beside the dealer's: for all to see, and as the ground for either vote."""

from functools import partial
from typing import Any, TypeVar

from PySide6.QtGui import QPainter

from gamehub.session.subtexto.requests import OpenVoting, PeekAtWord
from gamehub.session.subtexto.scenes import LaidOut, Voting
from gamehub.text import language, listing, tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import TOP_LEFT
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.subtexto import player_requests
from gamehub.ui.subtexto.screen import SubtextoScreen
from gamehub.ui.subtexto.sheets import DEALER_SHEET, LETTERED, centred_spread, paint_sheet
from gamehub.ui.subtexto.voting.enlarged import Enlarged
from gamehub.ui.table import going_on

_Scene = TypeVar("_Scene", bound=LaidOut)
UNDER_DEALER = Box(32, 424, 400, 200)


def offer_own_word(screen: SubtextoScreen[Any], log_width: float = 644) -> None:
    """Places the button for another look at one's word, and the log of who has had one."""
    match = screen.match
    with screen.when(lambda: player_requests.who_may(match, PeekAtWord)):
        screen.button(
            FOOT.part(0, 240), "subtexto.my_word", partial(player_requests.ask_whose_word, match)
        )
    screen.show_peek_log(FOOT.part(256, log_width).inset(0, -8))


class SheetsScreen(SubtextoScreen[_Scene]):
    headroom = 0  # Over each sheet, and within its box.

    @property
    def letters(self) -> list[str]:
        return list(self.scene.layout.lettered)

    def sheet_box(self, letter: str) -> Box:
        area = self.stretched(LETTERED)
        boxes = centred_spread(len(self.letters), area, self.headroom)
        return self.unstretched(boxes[self.letters.index(letter)])

    def build_dealers_sheet(self, box: Box = DEALER_SHEET) -> None:
        scene = self.scene
        drawing = None if scene.options.on_paper else scene.layout.dealer
        caption = says("subtexto.dealers_sheet", name=scene.dealer)

        def paint(painter: QPainter, area: Box) -> None:
            sheet = area.centred(box.w, box.h + 32)
            paint_sheet(painter, sheet.band(0, box.h), drawing, edge="ink")
            tag = sheet.band(box.h - 4, 36)
            name_tag(painter, tag, caption(), scene.looks[scene.dealer], 22, centred=True)

        self.picture(box.band(0, box.h + 32), paint, caption, "dealer", shows=language)

    def build_magnifier(self, letter: str) -> None:
        def corner() -> Box:
            sheet = self.stretched(self.sheet_box(letter))
            return self.unstretched(Box(sheet.right - 42, sheet.bottom - 42, 40, 40))

        label = says("subtexto.enlarge", letter=self.scene.options.label(letter))
        self.button(
            corner, f"enlarge:{letter}", partial(self.enlarge, letter), label, glyph="enlarge"
        )

    def enlarge(self, letter: str) -> None:
        self.app.open_dialog(Enlarged(self.app, self.scene, letter))


class LayoutScreen(SheetsScreen[LaidOut]):
    """The drawings for all to see: before the votes, and while phones are voting."""

    def build(self) -> None:
        self.build_dealers_sheet()
        for letter, drawing in self.scene.layout.lettered.items():
            self.button(
                partial(self.sheet_box, letter),
                f"sheet:{letter}",
                partial(self.enlarge, letter),
                says("subtexto.enlarge", letter=letter),
                kind="quiet",
                radius=20,
                art=partial(paint_sheet, drawing=drawing, letter=letter),
                shows=bool,
                exhibit=True,
            )
        with self.when(lambda: isinstance(self.scene, Voting)):
            self.label(UNDER_DEALER, self._awaited, 26, align=TOP_LEFT, name="status")
        going_on.offer(self, FOOT.part(-300))
        with self.when(self.may(OpenVoting)):
            self.label(UNDER_DEALER, self.line("layout_tip"), 20, "soft", PLAIN, TOP_LEFT)
            vote = partial(self.ask, OpenVoting())
            self.button(FOOT.part(-300), "subtexto.to_votes", vote, kind="main")
        offer_own_word(self)
        self.match_bar(self.line("layout", name=self.scene.dealer))

    def _awaited(self) -> str:
        waiting = self.scene.waiting
        awaited = tr("subtexto.votes_awaited", n=len(waiting), names=listing(waiting))
        return f"{awaited}\n{going_on.notice(self.scene)}".strip()
