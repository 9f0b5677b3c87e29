"""What is explained before and after the practice round."""

from functools import partial

from gamehub.model.ink.hand import sample
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import TOP
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action, Art
from gamehub.ui.subtexto.sheets import paint_sheet


def _sheet(name: str, letter: str = "", *, right: bool = False) -> Art:
    edge = "right" if right else "line" if letter else "ink"
    return partial(paint_sheet, drawing=sample(name), letter=letter, edge=edge, ticked=right)


def _illustrations(part: str) -> tuple[list[Art], list[Art]]:
    if part == "before":
        return [_sheet("house")], [_sheet("clock", "A"), _sheet("fish", "B")]
    return [_sheet("suitcase"), _sheet("cloud", "B")], [_sheet("cloud", "B", right=True)]


class Briefing(Screen):
    """A page of explanation: "before" the round, or after a vote that was "right" or "wrong"."""

    def __init__(self, app: Shell, moment: str, then: Action, back: Action) -> None:
        super().__init__(app)
        self._moment, self._then, self._back = moment, then, back

    def back(self) -> None:
        self._back()

    def build(self) -> None:
        part = "before" if self._moment == "before" else "after"
        status = says(f"practice.{self._moment}")
        self.label(Box(60, 74, 1160, 110), status, 34, weight=HEAVY, name="status")
        cards = Box(100, 196, 1080, 416).grid(2, 1, 28)
        for number, (box, sheets) in enumerate(zip(cards, _illustrations(part), strict=True), 1):
            self.card(box)
            inner = box.inset(30, 20)
            for cell, art in zip(inner.band(0, 150).row(len(sheets), 200, 0), sheets, strict=True):
                self.picture(cell, art, keep_shape=True)
            self.label(inner.band(154, 76), says(f"practice.{part}_{number}"), 28, weight=HEAVY)
            body = says(f"practice.{part}_{number}_body")
            self.label(inner.band(236, 140), body, 22, "soft", PLAIN, TOP)
        self.button(FOOT.part(-300), f"practice.{part}_button", self._then, kind="main")
        self.top_bar(says("practice.title"))
