"""A card over the screen, inside the window."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter, QPaintEvent

from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.kit.box import STAGE, Box
from gamehub.ui.kit.layer import Layer
from gamehub.ui.kit.live import Slot
from gamehub.ui.kit.paint import text_width
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action


class Answer(NamedTuple):
    """A dialog's button. `text` is its label's key. The dialog closes before `action` runs."""

    text: str
    action: Action | None = None
    kind: str = "plain"


CANCEL = Answer("common.cancel")


class Dialog(Stage):
    """A card over the screen. One that `insists` survives Escape and a change of screen.

    The language cannot change under a dialog, so its texts need not be live.
    """

    insists = False
    stretches = False

    def back(self) -> None:
        if not self.insists:
            self.dismiss()

    def for_second_screen(self, app: Shell) -> Layer | None:
        """What covers the second display while this is open, if anything."""
        return None

    def dismiss(self, then: Action | None = None) -> None:
        self.app.close_dialog(self)
        if then is not None:
            then()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(20, 22, 36, 170))

    def frame(self, title: str, w: float, h: float, *answers: Answer) -> Box:
        """Places the card, title and answers around a body of this size, and gives the body."""
        card = STAGE.centred(w + 64, h + 92 + (96 if answers else 28))
        self.card(card, "paper")
        self.label(card.inset(32, 0).band(20, 60), title, 30, weight=HEAVY, name="title")
        self.setAccessibleName(title)
        self._answers = card.inset(32, 0).band(card.h - 80, 54), answers
        return card.inset(32, 0).band(92, h)

    def answers(self) -> None:
        """Places the answers' buttons. Call it last, so that Tab reaches them after the body."""
        strip, answers = self._answers
        for box, (name, action, kind) in zip(strip.row(len(answers), 290), answers, strict=True):
            self.button(box, name, partial(self.dismiss, action), kind=kind)


class Message(Dialog):
    def __init__(
        self, app: Shell, title: str, body: str, *answers: Answer, insists: bool = False
    ) -> None:
        super().__init__(app)
        self.insists = insists
        self._title, self._body = title, body
        self._offered = answers or (Answer("common.ok", kind="main"),)

    def build(self) -> None:
        width = 620 if len(self._offered) < 3 else 820
        lines = sum(ceil(text_width(p, 21, PLAIN) / (width - 40)) for p in self._body.split("\n"))
        body = self.frame(self._title, width, min(400, 30 * lines + 8), *self._offered)
        self.label(body, self._body, 21, weight=PLAIN, name="body")
        self.answers()


class PickPlayer(Dialog):
    PAGE = 16

    def __init__(
        self,
        app: Shell,
        title: str,
        note: str,
        looks: Mapping[str, int],
        picked: Callable[[str], object],
    ) -> None:
        super().__init__(app)
        self._title, self._note, self._looks, self._picked = title, note, looks, picked
        self._page = 0

    def _turn(self, page: int) -> None:
        self._page = page
        self.sync()

    def build(self) -> None:
        everybody = list(self._looks)
        paged = len(everybody) > self.PAGE
        columns = 4 if len(everybody) > 9 else 3 if len(everybody) > 4 else 2
        rows = max(1, ceil(min(len(everybody), self.PAGE) / columns))
        body = self.frame(self._title, max(620, columns * 230), 72 + (rows + paged) * 64, CANCEL)
        self.note(body.band(0, 58), self._note, 19)
        boxes = body.band(70, rows * 64 - 10).grid(columns, rows)

        def player(slot: Slot[str]) -> None:
            self.button(
                boxes[slot.index],
                lambda: f"player:{slot.item}",
                lambda: self.dismiss(partial(self._picked, slot.item)),
                lambda: slot.item,
                look=lambda: self._looks[slot.item],
            )

        def more() -> bool:
            return (self._page + 1) * self.PAGE < len(everybody)

        self.each(lambda: everybody[self._page * self.PAGE :][: self.PAGE], player)
        self.pager(body.band(body.h - 56, 48), lambda: self._page, more, self._turn)
        self.answers()


class AskName(Dialog):
    """Asks for a name, and stays open with the reason while `named` refuses it."""

    def __init__(self, app: Shell, title: str, start: str, named: Callable[[str], object]) -> None:
        super().__init__(app)
        self._title, self._start, self._named, self._problem = title, start, named, ""

    def build(self) -> None:
        body = self.frame(self._title, 620, 190)
        self.name = self.field(body.band(0, 58), "common.name", self.confirm, 22, tr("common.name"))
        self.name.setText(self._start)
        self.name.selectAll()
        self.problem(body.band(64, 56), lambda: self._problem)
        cancel, confirm = body.band(134, 54).row(2, 290)
        self.button(cancel, "common.cancel", self.dismiss)
        self.button(confirm, "common.save", self.confirm, kind="main")

    def confirm(self) -> None:
        name = partial(self._named, self.name.text())
        self.app.attempt(name, partial(self.dismiss, self.app.sync), self.refused)

    def refused(self, why: Refusal) -> None:
        self._problem = explain(why)
        self.name.selectAll()
        self.sync(self.name)
