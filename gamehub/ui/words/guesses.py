"""The side of the preview that says how the list was read, and lets the user say otherwise."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.words.reading import (
    ALL_COLUMNS,
    HINT_COLUMN,
    NO_COLUMN,
    WORD_COLUMN,
    Column,
    Reading,
)
from gamehub.text import isolated, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Dialog
from gamehub.ui.kit.live import Slot
from gamehub.ui.kit.paint import LEFT, icon, shortened, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.stage import Stage

Choose = Callable[[Mapping[str, str]], object]

_PROMPT, _OPTION = 30, 46
_HEADING = 54
# Up to this many answers in all are on show. With more, each question opens its own.
_MOST_IN_VIEW = 5


class Choice(NamedTuple):
    name: str
    prompt: str
    labels: dict[str, str]
    chosen: str


class _Kind(Enum):
    PROMPT = auto()
    OPENS = auto()
    SWAP = auto()
    ANSWER = auto()


class _Line(NamedTuple):
    choice: Choice
    top: float
    kind: _Kind
    value: str = ""


def _column_label(column: Column) -> str:
    sample = f"{isolated(column.sample)}…"
    return f"{isolated(column.name)} ({sample})" if column.name else sample


def column_choices(reading: Reading) -> list[Choice]:
    if len(reading.columns) < 2:
        return []
    labels = {column.value: _column_label(column) for column in reading.columns}
    words = labels | {ALL_COLUMNS: tr("lists.all_columns")}
    choices = [Choice(WORD_COLUMN, tr("lists.word_column"), words, reading.word_column)]
    if reading.word_column != ALL_COLUMNS:
        hints = {value: label for value, label in labels.items() if value != reading.word_column}
        hints[NO_COLUMN] = tr("lists.no_hints")
        choices.append(Choice(HINT_COLUMN, tr("lists.hint_column"), hints, reading.hint_column))
    return choices


def other_choices(reading: Reading) -> list[Choice]:
    return [
        Choice(
            q.name, tr(q.prompt), {o.value: tr(o.label, **o.details) for o in q.options}, q.chosen
        )
        for q in reading.questions
        if q.name not in (WORD_COLUMN, HINT_COLUMN)
    ]


def has_choices(reading: Reading) -> bool:
    return bool(reading.questions) or len(reading.columns) > 1


class Guesses:
    def __init__(
        self, stage: Stage, area: Box, reading: Callable[[], Reading], choose: Choose
    ) -> None:
        self._stage, self._reading, self._choose = stage, reading, choose
        self._inner = inner = area.inset(16, 10)
        self._squeeze = 1.0
        stage.card(area)
        with stage.when(lambda: reading().questions):
            stage.label(
                inner.band(0, _HEADING),
                tr("lists.ambiguous"),
                18,
                "action",
                align=LEFT,
                name="doubt",
            )
        with stage.when(lambda: not reading().questions):
            stage.label(inner.band(0, _HEADING), tr("lists.read_so"), 18, "soft", align=LEFT)
        stage.each(self._lines, self._line)

    def _lines(self) -> list[_Line]:
        reading, lines, top = self._reading(), [], 0.0
        columns, others = column_choices(reading), other_choices(reading)
        in_view = sum(len(choice.labels) for choice in others) <= _MOST_IN_VIEW
        for choice in [*columns, *others]:
            kinds = [(_Kind.PROMPT, "")]
            if in_view and choice in others:
                kinds += [(_Kind.ANSWER, value) for value in choice.labels]
            else:
                kinds.append((_Kind.OPENS, ""))
            if choice.name == HINT_COLUMN and reading.swapped:
                kinds.append((_Kind.SWAP, ""))
            for kind, value in kinds:
                lines.append(_Line(choice, top, kind, value))
                top += _PROMPT if kind is _Kind.PROMPT else _OPTION
        self._squeeze = min(1, (self._inner.h - _HEADING) / max(1, top))
        return lines

    def _line(self, slot: Slot[_Line]) -> None:
        stage = self._stage

        def box(height: float) -> Box:
            return self._inner.band(
                _HEADING + slot.item.top * self._squeeze, height * self._squeeze
            )

        def chosen() -> str:
            return slot.item.choice.labels.get(slot.item.choice.chosen, "")

        def paint_opener(painter: QPainter, area: Box) -> None:
            write(
                painter,
                area.part(14, area.w - 54),
                shortened(chosen(), area.w - 58, 17),
                17,
                align=LEFT,
            )
            icon(painter, area.part(-32, 18), "down", "action")

        button = partial(box, _OPTION - 4)
        with stage.when(lambda: slot.item.kind is _Kind.PROMPT):
            stage.label(partial(box, _PROMPT), lambda: slot.item.choice.prompt, 17, align=LEFT)
        with stage.when(lambda: slot.item.kind is _Kind.OPENS):
            stage.button(
                button,
                lambda: slot.item.choice.name,
                lambda: stage.app.open_dialog(
                    PickAnswer(stage.app, slot.item.choice, self._choose)
                ),
                lambda: f"{slot.item.choice.prompt} {chosen()}",
                radius=14,
                art=paint_opener,
            )
        with stage.when(lambda: slot.item.kind is _Kind.SWAP):
            stage.button(button, "lists.swap", self._swap, size=17, radius=14)
        with stage.when(lambda: slot.item.kind is _Kind.ANSWER):
            stage.button(
                button,
                lambda: f"{slot.item.choice.name}:{slot.item.value}",
                lambda: self._choose({slot.item.choice.name: slot.item.value}),
                lambda: slot.item.choice.labels[slot.item.value],
                size=17,
                radius=14,
                chosen=lambda: slot.item.value == slot.item.choice.chosen,
            )

    def _swap(self) -> None:
        self._choose(self._reading().swapped)


class PickAnswer(Dialog):
    PAGE = 12

    def __init__(self, app: Shell, choice: Choice, choose: Choose) -> None:
        super().__init__(app)
        self._choice, self._choose, self._page = choice, choose, 0

    def _turn(self, page: int) -> None:
        self._page = page
        self.sync()

    def build(self) -> None:
        choice, values = self._choice, list(self._choice.labels)
        columns, paged = 1 + (len(values) > self.PAGE // 2), len(values) > self.PAGE
        rows = -(-min(len(values), self.PAGE) // columns)
        body = self.frame(
            choice.prompt.rstrip(":"), 300 + 340 * columns, (rows + paged) * 60, CANCEL
        )
        boxes = body.band(0, rows * 60 - 8).grid(columns, rows, 8)

        def answer(slot: Slot[str]) -> None:
            box = boxes[slot.index]
            self.button(
                box,
                lambda: f"{choice.name}:{slot.item}",
                lambda: self.dismiss(partial(self._choose, {choice.name: slot.item})),
                lambda: shortened(choice.labels[slot.item], box.w - 70, 19),
                size=19,
                radius=16,
                chosen=lambda: slot.item == choice.chosen,
            )

        def more() -> bool:
            return (self._page + 1) * self.PAGE < len(values)

        self.each(lambda: values[self._page * self.PAGE :][: self.PAGE], answer)
        self.pager(body.band(body.h - 54, 48), lambda: self._page, more, self._turn)
        self.answers()
