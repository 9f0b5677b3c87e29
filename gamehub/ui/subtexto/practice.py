"""One round against scripted players, by the real rules, in a store that is never saved."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamehub.model.match import Match
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.doodles import doodle
from gamehub.model.subtexto.drawing import Drawing
from gamehub.model.subtexto.moves import Deal, Draw, Vote
from gamehub.text import has_text, tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.paint import TOP
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action, Art
from gamehub.ui.subtexto.draw import DrawScreen
from gamehub.ui.subtexto.host import SubtextoHost
from gamehub.ui.subtexto.screen import SubtextoScreen
from gamehub.ui.subtexto.sheets import paint_sheet
from gamehub.ui.subtexto.vote import VoteScreen

if TYPE_CHECKING:
    from gamehub.ui.window import Window

# Each robot's word, drawing and vote. The first deals, and the newcomer is its partner, at B.
_ROBOTS = {
    "Bip": ("plane", "suitcase", "B"),
    "Tic": ("beach", "waves", "B"),
    "Zum": ("bee", "flower", "A"),
}


class PracticeHost(SubtextoHost):
    def __init__(self, app: Window, back: Action) -> None:
        self.back, self._you = back, tr("practice.you")
        dealer, one, other = _ROBOTS
        unsaved = Store(app.store.database.folder)
        match = Match.begin(unsaved, "subtexto", (dealer, self._you, one, other), {"rounds": 1})
        words = {name: tr(f"practice.{word}") for name, (word, _, _) in _ROBOTS.items()}
        match.play(
            Deal(words | {self._you: words[dealer]}, (one, self._you, other)),
            *(Draw(name, doodle(drawing)) for name, (_, drawing, _) in _ROBOTS.items()),
        )
        super().__init__(app, match)

    def says(self, line: str, **values: object) -> str:
        key = f"practice.{line}"
        return tr(key, **values) if has_text(key) else super().says(line, **values)

    def round_shown(self) -> int:
        return 0

    def introduce(self) -> None:
        self.app.show_screen(Lesson(self, "before", self.enter))

    def hand_over(self, name: str | None = None) -> None:
        screen = (VoteScreen if self.now().layout else DrawScreen)(self, self._you)
        screen.private = False
        self.app.show_screen(screen)

    def hand_in(self, name: str, drawing: Drawing) -> None:
        self.play(Draw(name, drawing), then=self.start_voting)

    def vote(self, name: str, letter: str) -> None:
        robots = (Vote(robot, vote) for robot, (_, _, vote) in _ROBOTS.items())
        self.play(Vote(name, letter), *robots, then=self.begin_reveal)

    def revealed(self) -> None:
        reveal = self.now().reveal
        assert reveal is not None
        self.app.show_screen(
            Lesson(self, "right" if reveal.points[self._you] else "wrong", self.back)
        )

    def open_menu(self) -> None:
        answers = Answer("practice.leave", self.back), Answer("match.resume", None, "main")
        self.app.open_dialog(
            Message(self.app, tr("practice.title"), tr("practice.unsaved"), *answers)
        )

    def reopen(self) -> None:
        self.back()


def _sheet(name: str, letter: str = "", *, right: bool = False) -> Art:
    edge = "right" if right else "line" if letter else "ink"
    return partial(paint_sheet, drawing=doodle(name), letter=letter, edge=edge, ticked=right)


_ILLUSTRATIONS = {
    "before": ([_sheet("house")], [_sheet("clock", "A"), _sheet("fish", "B")]),
    "after": ([_sheet("suitcase"), _sheet("cloud", "B")], [_sheet("cloud", "B", right=True)]),
}


class Lesson(SubtextoScreen):
    def __init__(self, host: PracticeHost, moment: str, then: Action) -> None:
        super().__init__(host)
        self._moment, self._then = moment, then

    def build(self) -> None:
        part = "before" if self._moment == "before" else "after"
        self.label(
            Box(60, 74, 1160, 110), tr(f"practice.{self._moment}"), 34, weight=HEAVY, name="status"
        )
        for number, box in enumerate(Box(100, 196, 1080, 416).grid(2, 1, 28), 1):
            self.card(box)
            inner = box.inset(30, 20)
            sheets = _ILLUSTRATIONS[part][number - 1]
            for cell, art in zip(inner.band(0, 150).row(len(sheets), 200, 0), sheets, strict=True):
                self.picture(cell, art)
            self.label(inner.band(154, 76), tr(f"practice.{part}_{number}"), 28, weight=HEAVY)
            self.label(
                inner.band(236, 140), tr(f"practice.{part}_{number}_body"), 22, "soft", PLAIN, TOP
            )
        self.button(FOOT.part(-300), f"practice.{part}_button", self._then, kind="main")
        self.match_bar(tr("practice.title"))
