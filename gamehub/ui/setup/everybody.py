"""All of a circle's people at a glance, to tick some of them."""

from collections.abc import Iterable
from math import ceil

from gamehub.model.people.names import name_key
from gamehub.model.refusals import Refusal
from gamehub.model.words.letters import fold
from gamehub.text import explain, tr
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import shortened
from gamehub.ui.kit.shell import Shell
from gamehub.ui.setup.seats import Seats

_PAGE = 60
_ROW = 45


class TickPeople(Dialog):
    """`title` and `note_key` are keys of texts. `toggle` may raise a Refusal."""

    title, note_key = "", ""

    def __init__(self, app: Shell, everybody: Iterable[str]) -> None:
        super().__init__(app)
        self._everybody = sorted(everybody, key=lambda name: (fold(name), name))
        self._page, self._problem = 0, ""

    def ticked(self, name: str) -> bool:
        raise NotImplementedError

    def toggle(self, name: str) -> None:
        raise NotImplementedError

    def ways_out(self) -> list[Answer]:
        return [Answer("common.done", kind="main")]

    def build(self) -> None:
        shown = min(len(self._everybody), _PAGE)
        columns = 4 if shown <= 40 else 6
        rows, width = max(1, ceil(shown / columns)), 1180 if columns > 4 else 900
        body = self.frame(tr(self.title), width, rows * _ROW + 48, *self.ways_out())
        boxes = body.band(0, rows * _ROW).grid(columns, rows, 5)

        def person(slot: Slot[str]) -> None:
            column, row = divmod(slot.index, rows)  # Down each column, as a register is read.
            box = boxes[row * columns + column]
            self.button(
                box,
                lambda: f"player:{slot.item}",
                lambda: self._toggle(slot.item),
                lambda: shortened(slot.item, box.w - 20, 15),
                size=18,
                chosen=lambda: self.ticked(slot.item),
            )

        self.each(lambda: self._everybody[self._page * _PAGE :][:_PAGE], person)
        foot = body.band(body.h - 42, 42)
        self.problem(foot.part(0, foot.w - 200), lambda: self._problem)
        with self.when(lambda: self.note_key and not self._problem):
            self.note(foot.part(0, foot.w - 200), says(self.note_key))
        self.pager(foot.part(-180), lambda: self._page, self._more, self._turn)
        self.answers()

    def _more(self) -> bool:
        return (self._page + 1) * _PAGE < len(self._everybody)

    def _turn(self, page: int) -> None:
        self._page = page
        self.sync()

    def _toggle(self, name: str) -> None:
        self._problem = ""
        try:
            self.toggle(name)
        except Refusal as why:
            self._problem = explain(why)
        self.app.sync()


class PickPeople(TickPeople):
    title = "setup.who"

    def __init__(self, app: Shell, seats: Seats, everybody: list[str]) -> None:
        super().__init__(app, everybody)
        self._seats = seats

    def _seated(self, name: str) -> str | None:
        return next((n for n in self._seats.names if name_key(n) == name_key(name)), None)

    def ticked(self, name: str) -> bool:
        return self._seated(name) is not None

    def toggle(self, name: str) -> None:
        if seated := self._seated(name):
            self._seats.remove(seated)
        else:
            self._seats.add(name)

    def ways_out(self) -> list[Answer]:
        def seat_all() -> None:
            self._seats.add_all(self._everybody)
            self.app.sync()

        fits = len(self._everybody) <= self._seats.most
        return [*[Answer("setup.everybody", seat_all)] * fits, *super().ways_out()]
