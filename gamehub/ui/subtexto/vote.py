"""The lay-out for all to see, and each player's secret vote."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QCursor, QGuiApplication, QKeyEvent, QPainter

from gamehub.model.subtexto.view import RoundView
from gamehub.text import tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.paint import TOP_LEFT, panel, write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.subtexto.closer import Closer
from gamehub.ui.subtexto.screen import PrivateScreen, SubtextoScreen
from gamehub.ui.subtexto.sheets import DEALER_SHEET, paint_sheet, spread

if TYPE_CHECKING:
    from gamehub.ui.subtexto.host import SubtextoHost

_UNDER_DEALER = Box(32, 428, 400, 260)


def build_dealers_sheet(screen: SubtextoScreen, now: RoundView, box: Box = DEALER_SHEET) -> None:
    assert now.layout is not None
    drawing = None if screen.host.options.on_paper else now.layout.dealer
    caption = tr("subtexto.dealers_sheet", name=now.dealer)
    screen.picture(box, partial(paint_sheet, drawing=drawing, edge="ink"))
    tag = partial(name_tag, name=caption, look=screen.host.looks[now.dealer], size=22, centred=True)
    screen.picture(box.band(box.h - 4, 36), tag, caption, "dealer")


class LayoutScreen(SubtextoScreen):
    def build(self) -> None:
        host, now = self.host, self.host.now()
        assert now.layout is not None
        build_dealers_sheet(self, now)
        sheets = now.layout.lettered
        for box, (letter, drawing) in zip(spread(len(sheets)), sheets.items(), strict=True):
            art = partial(paint_sheet, drawing=drawing, letter=letter)
            label = tr("subtexto.enlarge", letter=letter)
            self.button(
                box,
                f"sheet:{letter}",
                partial(self._enlarge, letter),
                label,
                art=art,
                kind="quiet",
                radius=20,
            )
        self.label(
            _UNDER_DEALER.band(10, 170), host.says("layout_tip"), 20, "soft", PLAIN, TOP_LEFT
        )
        self.button(FOOT.part(0, 260), "subtexto.my_word", host.ask_whose_word)
        self.button(FOOT.part(-300), "subtexto.to_votes", host.start_voting, kind="main")
        self.match_bar(host.says("layout", name=now.dealer))

    def _enlarge(self, letter: str) -> None:
        self.app.open_dialog(Closer(self.app, self.host.now(), letter))


def _can_move_pointer() -> bool:
    """Wayland forbids it, and macOS would ask the table for a permission."""
    return QGuiApplication.platformName() in ("xcb", "windows", "offscreen")


class VoteScreen(PrivateScreen):
    """The pointer must not be left on the drawing chosen, where the next voter would find it."""

    def __init__(self, host: SubtextoHost, name: str) -> None:
        super().__init__(host, name)
        self._picked, self._by_pointer = "", False

    def build(self) -> None:
        host, now = self.host, self.now
        assert now.layout is not None
        build_dealers_sheet(self, now)
        self.picture(
            _UNDER_DEALER.band(0, 112),
            self._paint_word,
            f"{tr('subtexto.your_word')}: {now.word}",
            "word",
        )
        tip = host.says(
            "vote_tip_dealer" if self.name == now.dealer else "vote_tip", dealer=now.dealer
        )
        self.label(_UNDER_DEALER.band(126, 134), tip, 19, "soft", PLAIN, TOP_LEFT, "tip")
        letters = now.layout.lettered
        for box, letter in zip(spread(len(letters)), letters, strict=True):
            label = tr(
                "subtexto.own_drawing" if letter == now.own_letter else "subtexto.drawing",
                letter=letter,
            )
            manner = {"art": partial(self._paint_choice, letter), "chosen": letter == self._picked}
            self.button(
                box,
                f"sheet:{letter}",
                partial(self._point_at, letter),
                label,
                kind="quiet",
                radius=20,
                **manner,
            )
            corner, label = (
                Box(box.right - 42, box.bottom - 42, 40, 40),
                tr("subtexto.enlarge", letter=letter),
            )
            self.button(
                corner, f"enlarge:{letter}", partial(self._enlarge, letter), label, glyph="enlarge"
            )
        label = (
            tr("subtexto.vote_for", letter=self._picked)
            if self._picked
            else tr("subtexto.pick_one")
        )
        self.button(
            FOOT.part(-300), "vote", self._cast, label, kind="main", enabled=bool(self._picked)
        )
        if self._by_pointer and not _can_move_pointer():
            self.main_button = None
        question = "vote_dealer" if self.name == now.dealer else "vote"
        self.match_bar(host.says(question, name=self.name, dealer=now.dealer))

    def _paint_word(self, painter: QPainter, box: Box) -> None:
        panel(painter, box, "ink", None)
        write(painter, box.band(10, 26), tr("subtexto.your_word"), 18, "paper", PLAIN)
        write(painter, box.inset(16, 0).band(38, 64), self.now.word or "", 40, "paper", HEAVY)

    def _paint_choice(self, letter: str, painter: QPainter, box: Box) -> None:
        assert self.now.layout is not None
        picked, drawing = letter == self._picked, self.now.layout.lettered[letter]
        paint_sheet(
            painter, box, drawing, letter, edge="action" if picked else "line", ticked=picked
        )
        if letter == self.now.own_letter:
            flag = Box(box.x + 20, box.bottom - 27, 96, 26)
            panel(painter, flag, "#F0BE4D", None)
            write(painter, flag, tr("subtexto.yours"), 17, "#22263A")

    def _point_at(self, letter: str) -> None:
        self._by_pointer = self.underMouse() and not self.named(f"sheet:{letter}").hasFocus()
        self._pick(letter)

    def _pick(self, letter: str) -> None:
        self._picked = letter
        self.refresh("vote" if self.focusWidget() is not self else None)

    def _enlarge(self, letter: str) -> None:
        self.app.open_dialog(Closer(self.app, self.now, letter, self._pick))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.now.layout and event.text().upper() in self.now.layout.lettered:
            self._by_pointer = False
            self._pick(event.text().upper())
        else:
            super().keyPressEvent(event)

    def _cast(self) -> None:
        button = self.named("vote")
        if _can_move_pointer() and not button.rect().contains(button.mapFromGlobal(QCursor.pos())):
            QCursor.setPos(button.mapToGlobal(button.rect().center()))
        self.host.vote(self.name, self._picked)
