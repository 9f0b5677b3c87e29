"""The side of the preview that says how the list was read, and lets the user say otherwise."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.words.characters import cut_at_word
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

_HEADING, _LINE = 44, 60
# In characters: what fits on a button of a column's name and its first cell.
_LABEL, _LEAST_SAMPLE = 24, 8


class Choice(NamedTuple):
    name: str
    prompt: str
    labels: dict[str, str]
    chosen: str


def _column_label(column: Column) -> str:
    room = max(_LEAST_SAMPLE, _LABEL - len(column.name))
    start = column.sample if len(column.sample) <= room else cut_at_word(column.sample, room)
    sample = f"{isolated(start)}…"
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
    return bool(column_choices(reading) or other_choices(reading))


class Guesses:
    """A button for each choice, which shows its answer and opens the others."""

    def __init__(
        self, stage: Stage, area: Box, reading: Callable[[], Reading], choose: Choose
    ) -> None:
        self._stage, self._reading, self._choose = stage, reading, choose
        self._inner = area.inset(14, 8)
        stage.card(area)
        stage.label(self._inner.band(0, _HEADING), tr("lists.read_so"), 17, "soft", align=LEFT)
        stage.each(self._choices, self._opener)
        with stage.when(lambda: reading().swapped):
            stage.button(
                lambda: self._box(len(self._choices())),
                "lists.swap",
                lambda: choose(reading().swapped),
                size=17,
                radius=14,
            )

    def _choices(self) -> list[Choice]:
        return [*other_choices(self._reading()), *column_choices(self._reading())]

    def _box(self, place: int) -> Box:
        lines = len(self._choices()) + bool(self._reading().swapped)
        height = min(_LINE, (self._inner.h - _HEADING) / max(1, lines))
        return self._inner.band(_HEADING + place * height, height - 4)

    def _opener(self, slot: Slot[Choice]) -> None:
        app = self._stage.app

        def chosen() -> str:
            return slot.item.labels.get(slot.item.chosen, "")

        def paint(painter: QPainter, area: Box) -> None:
            texts = area.inset(0, 3).part(14, area.w - 50)
            upper, lower = texts.band(0, texts.h / 2), texts.band(texts.h / 2, texts.h / 2)
            write(painter, upper, shortened(slot.item.prompt, texts.w, 16), 16, "soft", align=LEFT)
            write(painter, lower, shortened(chosen(), texts.w, 17), 17, align=LEFT)
            icon(painter, area.part(-30, 18), "down", "action")

        self._stage.button(
            lambda: self._box(slot.index),
            lambda: slot.item.name,
            lambda: app.open_dialog(PickAnswer(app, slot.item, self._choose)),
            lambda: f"{slot.item.prompt} {chosen()}",
            radius=14,
            art=paint,
        )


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
