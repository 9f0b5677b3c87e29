"""What was read, shown before anything is saved."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from gamehub.model.refusals import Refusal
from gamehub.model.storage.lists import WordList
from gamehub.model.words.reading import Question, Reading, Skipped
from gamehub.model.words.reading.result import Progress
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.words.counts import counted
from gamehub.ui.words.progress import Cancelled, paced, progress_bar
from gamehub.ui.words.table import MARGIN, ROW, Table, over_second_column

if TYPE_CHECKING:
    from gamehub.ui.window import Window

Source = Callable[[Mapping[str, str], Progress, Container[str]], Reading]
# Is given the list, whose `size` is how many words it gained.
Saved = Callable[[WordList], object]

_NAME = "lists.name"
_HEADING = 36
_SKIPPED_IN_VIEW = 4


def preview(app: Window, source: Source, saved: Saved, into: WordList | None = None) -> None:
    """Reads the source, to be added `into` a list or else to become a new one."""
    read = partial(_read, app, source, app.store.lists.folded_words(into.id) if into else ())
    if reading := read({}):
        app.open_dialog(Preview(app, read, reading, saved, into))


def _read(
    app: Window, source: Source, known: Container[str], choices: Mapping[str, str]
) -> Reading | None:
    try:
        with progress_bar(app, tr("lists.reading")) as report:
            return source(choices, report, known)
    except Cancelled:
        pass
    except Refusal as why:
        app.tell(tr("lists.unreadable"), explain(why))
    return None


def _skipped_texts(skipped: Skipped) -> tuple[str, str]:
    return tr("lists.row", row=skipped.row, text=skipped.text), explain(skipped.why)


class Preview(Dialog):
    def __init__(
        self,
        app: Window,
        read: Callable[[Mapping[str, str]], Reading | None],
        reading: Reading,
        saved: Saved,
        into: WordList | None,
    ) -> None:
        super().__init__(app)
        self._read, self._saved, self._into = read, saved, into
        self._choices: dict[str, str] = {}
        self._problem = self._suggested = ""
        self._take(reading)

    def _take(self, reading: Reading) -> None:
        self._reading = reading
        if self.typed.get(_NAME, "") == self._suggested:
            wish = reading.title or tr("lists.default_name")
            self.typed[_NAME] = self._suggested = self.app.store.lists.free_name(wish)

    def build(self) -> None:
        reading = self._reading
        body = self.frame(tr("lists.review" if reading.entries else "lists.nothing_new"), 1160, 572)
        area, foot = body.band(-6, 510), body.band(518, 54)
        main = area.part(0, 750) if reading.questions else area
        self._name_row(main.band(0, 48))
        self._tables(main.band(52, main.h - 52))
        if reading.questions:
            self._questions(area.part(770))
        self.problem(foot.part(0, 620), self._problem, LEFT)
        self.button(foot.part(640, 200), "common.cancel", self.dismiss)
        label = counted("lists.save", len(reading.entries))
        manner = {"kind": "main", "enabled": bool(reading.entries)}
        self.button(foot.part(850), "common.save", self._save, label, **manner)

    def _name_row(self, row: Box) -> None:
        if self._into:
            self.label(row, tr("lists.adding_to", name=self._into.name), align=LEFT)
        else:
            self.label(row.part(0, 190), tr(_NAME), align=LEFT)
            self.field(row.part(196, 554), _NAME, self._save, 20).selectAll()

    def _tables(self, area: Box) -> None:
        words, skipped = self._reading.entries, self._reading.skipped
        lower = _HEADING + min(len(skipped), _SKIPPED_IN_VIEW) * ROW + 2 * MARGIN if skipped else 0
        upper = area.h - lower if words else 0
        if words:
            self._section(area.band(0, upper), "lists.words", "ink", Table(self), words)
        if skipped:
            table = Table(self, _skipped_texts, "wrong")
            self._section(
                area.band(upper, area.h - upper), "lists.skipped", "wrong", table, skipped
            )

    def _section(self, box: Box, name: str, ink: str, table: Table, rows: Sequence[object]) -> None:
        title = counted(name, len(rows))
        heading = box.band(2, _HEADING - 2)
        self.label(heading.part(22, 260), title, 18, ink, align=LEFT)
        self.label(over_second_column(heading), tr(f"{name}_beside"), 18, ink, align=LEFT)
        table.put(box.band(_HEADING, box.h - _HEADING), name, title)
        table.show_rows(rows)

    def _questions(self, area: Box) -> None:
        questions = self._reading.questions
        self.card(area)
        inner = area.inset(16, 12)
        self.label(inner.band(0, 54), tr("lists.ambiguous"), 19, "action", align=LEFT, name="doubt")
        # One option to a line, unless they would not all fit.
        room = inner.h - 58 - _HEADING * len(questions)
        columns = 1 if sum(len(question.options) for question in questions) * 44 <= room else 2
        lines = [ceil(len(question.options) / columns) for question in questions]
        step, top = min(52, room / sum(lines)), 58.0
        for question, count in zip(questions, lines, strict=True):
            self.label(inner.band(top, _HEADING), tr(question.prompt), 18, align=LEFT)
            boxes = inner.band(top + _HEADING, count * step - 6).grid(columns, count, 6)
            self._options(boxes, question)
            top += _HEADING + count * step

    def _options(self, boxes: list[Box], question: Question) -> None:
        for box, option in zip(boxes, question.options, strict=False):
            self.button(
                box,
                f"{question.name}:{option.value}",
                partial(self._answer, question.name, option.value),
                tr(option.label, **option.details),
                size=17,
                radius=14,
                chosen=option.value == question.chosen,
            )

    def _answer(self, name: str, value: str) -> None:
        # What was said of one sheet's rows and columns does not hold for another's.
        choices = ({} if name == "sheet" else self._choices) | {name: value}
        if reading := self._read(choices):
            self._choices, self._problem = choices, ""
            self._take(reading)
            self.refresh()

    def _save(self) -> None:
        lists, entries, into = self.app.store.lists, self._reading.entries, self._into
        made: list[WordList] = []

        def change() -> None:
            with progress_bar(self.app, tr("lists.saving")) as report:
                rows = paced(entries, report)
                if into:
                    made.append(into._replace(size=lists.add(into.id, rows)))
                else:
                    made.append(lists.get(lists.create(self.typed[_NAME], rows)))

        def refused(why: Refusal) -> None:
            self._problem = explain(why)
            self.refresh(_NAME)

        if entries:
            self.app.attempt(change, lambda: self.dismiss(partial(self._saved, *made)), refused)
