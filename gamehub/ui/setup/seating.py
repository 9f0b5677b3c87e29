"""The lower half of a set-up: typing names, and each player's seat."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.people.class_lists.cells import rows_of
from gamehub.model.people.class_lists.layout import Unclear
from gamehub.model.people.class_lists.reading import read_names
from gamehub.model.people.names import name_key
from gamehub.model.refusals import Illegal, Refusal
from gamehub.text import explain, isolated
from gamehub.ui.circles.question import ListQuestion
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes, write_name
from gamehub.ui.kit.live import Live, Slot, says
from gamehub.ui.kit.paint import LEFT, icon, shortened
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.tokens import token
from gamehub.ui.kit.widgets import Action
from gamehub.ui.setup.everybody import PickPeople
from gamehub.ui.setup.looks import PickLook
from gamehub.ui.setup.seats import Seats

_OFFERED = 3
_ROWS = 4


class SeatList:
    """The name field and the seats. Enter with no name calls `entered`. `caption` labels seats."""

    def __init__(
        self, stage: Stage, seats: Seats, entered: Action, caption: Callable[[str], str]
    ) -> None:
        self._stage, self._seats, self._entered, self._caption = stage, seats, entered, caption
        self._everybody = seats.players.recent_first()
        self.problem: Callable[[], str] = str

    def add_typed(self) -> bool:
        """Seats the name in the field, if any. False if it is refused, and so stays there."""
        return not self.field.text().strip() or self._add(self.field.text())

    def refuse(self, problem: Callable[[], str]) -> None:
        self.problem = problem
        self._stage.sync(self.field)

    def _add(self, text: str) -> bool:
        try:
            if text.strip().splitlines()[1:]:
                self._add_several(text, {})
                return not self.field.text()
            self._seats.add(text)
        except Refusal as why:
            self.refuse(partial(explain, why))
            return False
        self.field.clear()
        self.refuse(str)
        return True

    def _add_several(self, text: str, answers: dict[str, str]) -> None:
        """Seats a pasted column of names, read as a class list is."""
        app, seats = self._stage.app, self._seats

        def answered(topic: str, answer: str) -> None:
            app.attempt(partial(self._add_several, text, answers | {topic: answer}))

        try:
            names = read_names({"": rows_of(text)}, answers).names
        except Unclear as doubt:
            app.open_dialog(ListQuestion(app, doubt, partial(answered, doubt.topic)))
            return
        if len(set(map(name_key, (*names, *seats.names)))) > seats.most:
            raise Illegal("refusal.table_full", n=seats.most)
        seats.add_all(names)
        self.field.clear()
        self.refuse(str)

    def _enter(self) -> None:
        if self.field.text():
            self._add(self.field.text())
        else:
            self._entered()

    def build(self, area: Box, empty: Live[str] = "setup.empty") -> None:
        stage, seats, row = self._stage, self._seats, area.band(0, 52)
        stage.label(row.part(0, 170), says("setup.who"), 24, align=LEFT)
        hint = says("setup.name")
        self.field = stage.field(row.part(172, 300), "setup.name", self._enter, hint=hint)
        self.field.setText(seats.typed)
        self.field.textChanged.connect(partial(setattr, seats, "typed"))
        stage.button(row.part(480, 124), "setup.add", lambda: self._add(self.field.text()))
        stage.problem(row.part(620), lambda: self.problem(), LEFT)
        with stage.when(lambda: not self.problem()):
            self._known(row.part(620).inset(0, 6))
        below = area.band(62, area.h - 62)
        with stage.when(lambda: len(seats.names) <= MOST_SEATED):
            stage.each(lambda: seats.names[:], partial(self._seat, below))
        with stage.when(lambda: len(seats.names) > MOST_SEATED):
            stage.each(lambda: seats.names[:], partial(self._one_of_many, below))
        with stage.when(lambda: not seats.names):
            stage.note(below, says(empty), 22)

    def _unseated(self) -> list[str]:
        seated = set(map(name_key, self._seats.names))
        return [name for name in self._everybody if name_key(name) not in seated]

    def _known(self, strip: Box) -> None:
        stage, (*cells, last) = self._stage, strip.grid(_OFFERED + 1, 1, 6)

        def offer(slot: Slot[str]) -> None:
            stage.button(
                cells[slot.index],
                lambda: f"known:{slot.item}",
                lambda: self._add(slot.item),
                lambda: shortened(f"+ {isolated(slot.item)}", last.w - 24, 17),
                kind="off",
                size=17,
            )

        def pick() -> None:
            stage.app.open_dialog(PickPeople(stage.app, self._seats, self._everybody))

        stage.each(lambda: self._unseated()[:_OFFERED], offer)
        with stage.when(lambda: len(self._unseated()) > _OFFERED):
            stage.button(last, "setup.more", pick, kind="off", size=17)

    def _seat(self, area: Box, slot: Slot[str]) -> None:
        stage, seats = self._stage, self._seats

        def roomy() -> bool:
            return slot.count <= 2 * _ROWS

        def card() -> Box:
            """The seat's box. Seats run down each column, so that up and down are true."""
            columns = 2 if roomy() else 3
            column, row = divmod(slot.index, ceil(slot.count / columns))
            return area.grid(columns, _ROWS, 8)[row * columns + column]

        def part(left: float, w: float) -> Box:
            return card().inset(6, 4).part(left, w)

        def tool(
            box: Callable[[], Box], key: str, act: Callable[[str], object], on: Live[bool] = True
        ) -> None:
            label = says(f"setup.{key}", name=lambda: slot.item)
            glyph = key.replace("remove", "cross")
            name, action = (lambda: f"{key}:{slot.item}"), (lambda: self._do(act, slot.item))
            stage.button(box, name, action, label, glyph=glyph, kind="quiet", enabled=on)

        def first() -> bool:
            return slot.item == seats.from_first[0]

        stage.card(card)
        stage.button(
            partial(part, 0, 50),
            lambda: f"character:{slot.item}",
            lambda: self._pick_look(slot.item),
            says("setup.character", name=lambda: slot.item),
            art=lambda painter, box: token(painter, box.inset(2), seats.looks[slot.item]),
            kind="off",
        )
        stage.label(
            lambda: part(58, card().w - (326 if roomy() else 228)),
            lambda: self._caption(slot.item),
            22,
            align=LEFT,
        )
        stage.button(
            lambda: part(-252, 126).inset(0, 4) if roomy() else part(-158, 38).inset(0, 4),
            lambda: f"may_start:{slot.item}",
            lambda: self._do(partial(setattr, seats, "first"), slot.item),
            says(lambda: "setup.starts" if first() else "setup.may_start"),
            kind=lambda: "plain" if first() else "quiet",
            glyph=lambda: "" if roomy() else "play",
            size=17,
            chosen=first,
        )
        tool(partial(part, -120, 40), "up", partial(seats.move, by=-1), slot.index > 0)
        down = partial(seats.move, by=1)
        tool(partial(part, -80, 40), "down", down, lambda: slot.index < slot.count - 1)
        tool(partial(part, -40, 40), "remove", seats.remove)

    def _one_of_many(self, area: Box, slot: Slot[str]) -> None:
        """A small seat, for when nobody takes turns and so their order does not matter."""
        stage, seats = self._stage, self._seats

        def cell() -> Box:
            return crowd_boxes(area, slot.count, 4.4, 56, 4)[slot.index]

        def paint(painter: QPainter, box: Box) -> None:
            side = min(box.h - 6, box.w / 4)
            token(painter, box.part(4, side), seats.looks[slot.item])
            write_name(painter, box.part(side + 6), slot.item, 19, "ink", LEFT)

        stage.card(cell)
        stage.button(
            lambda: cell().part(0, cell().w - 28),
            lambda: f"colour:{slot.item}",
            lambda: self._pick_look(slot.item),
            says("setup.character", name=lambda: slot.item),
            art=paint,
            kind="quiet",
        )
        stage.button(
            lambda: cell().part(-28),
            lambda: f"remove:{slot.item}",
            lambda: self._do(seats.remove, slot.item),
            says("setup.remove", name=lambda: slot.item),
            art=lambda painter, box: icon(painter, box.centred(14, 14), "cross", "soft"),
            kind="quiet",
        )

    def _do(self, change: Callable[[str], object], name: str) -> None:
        change(name)
        self.problem = str
        self._stage.sync()

    def _pick_look(self, name: str) -> None:
        def picked(look: int) -> None:
            self._do(partial(self._seats.give_look, look=look), name)

        app = self._stage.app
        app.open_dialog(PickLook(app, name, self._seats.looks, picked))
