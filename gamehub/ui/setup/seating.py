"""Who is playing: typing their names, and putting them in order."""

from collections.abc import Callable
from functools import partial

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.people.class_lists.cells import rows_of
from gamehub.model.people.class_lists.layout import Unclear
from gamehub.model.people.class_lists.reading import read_names
from gamehub.model.people.names import name_key, new_name
from gamehub.model.people.typed_names import names_in
from gamehub.model.refusals import Refusal
from gamehub.text import explain, isolated, tr
from gamehub.ui.circles.question import ListQuestion
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.dialog import Answer
from gamehub.ui.kit.dragging import Draggable
from gamehub.ui.kit.live import Live, Slot, says
from gamehub.ui.kit.paint import LEFT, icon, shortened
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.widgets import Action, Art, Button
from gamehub.ui.setup.everybody import PickPeople
from gamehub.ui.setup.looks import PickLook
from gamehub.ui.setup.name_chip import paint_name_chip
from gamehub.ui.setup.seats import Seats

_OFFERED = 3
_ROW, _CROSS = 48, 34


class SeatList:
    """The name field and the seats. Enter with no name calls `entered`. `caption` is spoken.

    A set-up may give `faces` for those who are no characters, and say if the `first_is_known`.
    """

    def __init__(
        self, stage: Stage, seats: Seats, entered: Action, caption: Callable[[str], str]
    ) -> None:
        self._stage, self._seats, self._entered, self._caption = stage, seats, entered, caption
        self._everybody = seats.players.recent_first()
        self.faces: Callable[[str], Art | None] = lambda _: None
        self.first_is_known: Callable[[], bool] = lambda: True
        self._chips: list[Button] = []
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
            names = [text] if self._seats.players.spelling(text) else names_in(text)
            for at, name in enumerate(names):
                new_name(name, (*self._seats.names, *names[:at]))
            self._seats.add_every(names)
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
        seats.add_every(names)
        self.field.clear()
        self.refuse(str)

    def _enter(self) -> None:
        if self.field.text():
            self._add(self.field.text())
        else:
            self._entered()

    def build(self, area: Box, empty: Live[str] = "setup.empty", left_free: float = 0) -> None:
        """`left_free` is a width at the end of the first row, for a button of the caller's."""
        stage, seats, row = self._stage, self._seats, area.band(0, _ROW)
        stage.label(row.part(0, 170), says("setup.who"), 24, align=LEFT)
        hint = says("setup.name")
        self.field = stage.field(row.part(172, 290), "setup.name", self._enter, hint=hint)
        self.field.setText(seats.typed)
        self.field.textChanged.connect(partial(setattr, seats, "typed"))
        stage.button(row.part(470, 110), "setup.add", lambda: self._add(self.field.text()))
        beside = row.part(594, row.w - 594 - left_free)
        stage.problem(beside, lambda: self.problem(), LEFT)
        with stage.when(lambda: not self.problem()):
            self._known(beside.inset(0, 4))
        below = area.band(_ROW + 8, area.h - _ROW - 8)
        stage.each(lambda: seats.names[:], partial(self._seat, below))
        with stage.when(lambda: 1 < len(seats.names) <= MOST_SEATED):
            stage.note(below.band(below.h - 26, 26), self._order, 17)
        with stage.when(lambda: not seats.names):
            stage.note(below.inset(120, 0), says(empty), 22)

    def _order(self) -> str:
        first = [tr("setup.first", name=self._seats.names[0])] * self.first_is_known()
        return " · ".join([*first, tr("setup.order")])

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

        def few() -> bool:
            return slot.count <= MOST_SEATED

        def cell() -> Box:
            room = area.band(0, area.h - 28 * few())
            return crowd_boxes(room, slot.count, 3.4 if few() else 4.4, 56, 4)[slot.index]

        def move(to: int) -> None:
            self._do(partial(seats.move, to=to), slot.item)

        def nudge(by: int) -> None:
            to = min(max(0, slot.index + by), slot.count - 1)
            move(to)
            self._chips[to].setFocus()

        chip = stage.button(
            lambda: cell().part(0, cell().w - _CROSS * few()),
            lambda: f"character:{slot.item}",
            lambda: self._pick_look(slot.item),
            lambda: self._caption(slot.item),
            described=says("setup.name_help"),
            art=lambda painter, box: paint_name_chip(
                painter, box, slot.item, seats.looks[slot.item], self.faces(slot.item)
            ),
        )
        self._chips.append(chip)
        Draggable(chip, lambda: self._chips[: slot.count], move, nudge)
        with stage.when(few):
            stage.button(
                lambda: cell().part(-_CROSS),
                lambda: f"remove:{slot.item}",
                lambda: self._do(seats.remove, slot.item),
                says("setup.remove", name=lambda: slot.item),
                art=lambda painter, box: icon(painter, box.part(4, 16), "cross", "soft"),
                kind="quiet",
            )

    def _do(self, change: Callable[[str], object], name: str) -> None:
        change(name)
        self.problem = str
        self._stage.sync()

    def _pick_look(self, name: str) -> None:
        app, seats = self._stage.app, self._seats

        def picked(look: int) -> None:
            self._do(partial(seats.give_look, look=look), name)

        others = (
            Answer("setup.take_out", partial(self._do, seats.remove, name)),
            Answer("setup.go_first", partial(self._do, seats.start_with, name)),
        )
        app.open_dialog(PickLook(app, name, seats.looks, picked, others))
