"""Documents, where tables stand among paragraphs: Word's, Markdown's and web pages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from operator import attrgetter

from gamehub.model.refusals import Illegal, Malformed
from gamehub.model.words.letters import fold
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.contents import length_of
from gamehub.model.words.reading.entries import Candidate, paired
from gamehub.model.words.reading.folding import upright
from gamehub.model.words.reading.heading import Heading, split_heading, under_header
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.lines import Line, pass_over_comments, text_of
from gamehub.model.words.reading.markers import HINT_MARKS, marker_for, split_at_mark, unmarked
from gamehub.model.words.reading.names import is_header, languages_in
from gamehub.model.words.reading.plain import text_candidates
from gamehub.model.words.reading.records import is_ignored
from gamehub.model.words.reading.rows import Budget, Row, check_count, most
from gamehub.model.words.reading.sections import FORM_FIELD, is_blank_to_fill
from gamehub.model.words.reading.styling import unstyled
from gamehub.model.words.reading.table import body_candidates, cleaned

_MOST_TITLES = 4
_HEADING = re.compile(r"#{1,6} +(.+)")


@dataclass
class DocumentTable:
    rows: list[Row] = field(default_factory=list)
    headed: bool = False
    """Whether the document marks its first row as a header."""


@dataclass
class Document:
    """`lines` are the paragraphs outside the tables, written as Markdown."""

    lines: list[Line] = field(default_factory=list)
    tables: list[DocumentTable] = field(default_factory=list)


class Builder:
    """Numbers paragraphs and rows together, in the order in which they come."""

    def __init__(self) -> None:
        self.document = Document()
        self._number = 0
        self._budget = Budget()
        # For each open table, its rows; for each row its cells; for each cell its paragraphs.
        self._open: list[list[list[list[str]]]] = []

    def paragraph(self, text: str, prefix: str = "") -> None:
        if self._open and self._open[-1] and self._open[-1][-1]:
            self._open[-1][-1][-1] += [line for line in text.split("\n") if line.strip()]
            return
        for line in text.split("\n"):
            self._line(prefix + line.strip(" ") if line.strip() else "")
            prefix = prefix and " " * (len(prefix) + 2)

    def _line(self, text: str) -> None:
        self._number += 1
        if text:
            self.document.lines.append(Line(self._number, text))
            if len(self.document.lines) > limits.MAX_LINES:
                raise limits.too_many_rows()

    def open_table(self) -> None:
        self._open.append([])
        if len(self._open) > limits.MAX_DEPTH:
            raise limits.too_complex()

    def open_row(self) -> None:
        if self._open:
            self._open[-1].append([])
            check_count(len(self._open[-1]))

    def open_cell(self) -> None:
        if self._open and self._open[-1]:
            self._budget.spend(1)
            self._open[-1][-1].append([])

    def close_table(self) -> None:
        rows = [row for row in self._open.pop() if any(row)] if self._open else []
        if all(sum(map(bool, row)) == 1 for row in rows):
            # A frame around paragraphs, or a single column.
            for text in (text for row in rows for cell in row for text in cell):
                self._line(text)
            return
        table = DocumentTable()
        for row in rows:
            lists = len(rows) <= 2 and sum(len(cell) > 2 for cell in row) > 1
            for cells in zip_longest(*row, fillvalue="") if lists else [map(" ".join, row)]:
                self._number += 1
                self._budget.add(table.rows, self._number, list(cells))
        self.document.tables.append(table)

    def finished(self) -> Document:
        while self._open:
            self.close_table()
        return self.document


def document_candidates(document: Document, job: Job) -> tuple[str, list[Candidate]]:
    if len(document.tables) > limits.MAX_TABLES:
        raise limits.too_complex()
    tables = [
        DocumentTable(rows, t.headed) for t in document.tables if (rows := cleaned(t.rows, job))
    ]
    forms = [table for table in tables if _is_form(table)]
    tables = [table for table in tables if not _is_form(table)]
    for row in (row for table in forms for row in table.rows):
        job.skip(row.number, ", ".join(row.filled), Illegal("reading.outside"))
    if not tables:
        return text_candidates(text_of(document.lines), job)
    pass_over_comments(document.lines, job)
    loose = [line for line in document.lines if not is_ignored(line.text)]
    first = tables[0].rows[0].number
    listed = _listed(loose, first)
    title = _title(document.lines, first)
    for line in sorted(set(loose) - set(listed)):
        if line in loose[:_MOST_TITLES] and line.number < first and length_of(line.text) <= 6:
            job.pass_over(line.number, unstyled(line.text), "reading.is_title")
        else:
            job.skip(line.number, unstyled(line.text), Illegal("reading.outside"))
    parts = _merged(tables, job)
    if len(parts) == 1 and not listed:
        heading = _heading(parts[0], job)
        return title or heading.title, body_candidates(heading, job)
    job.guess("reading.several_lists", n=len(parts) + bool(listed))
    candidates = text_candidates(text_of(listed), job.for_part())[1] if listed else []
    for table in parts:
        part = job.for_part()
        if (heading := _heading(table, part)).body:
            candidates += body_candidates(heading, part)
        check_count(len(candidates))
    if not candidates:
        raise Malformed("reading.no_words")
    return title, paired(sorted(candidates, key=attrgetter("row")), job)


def _is_form(table: DocumentTable) -> bool:
    """As the box at the top of a worksheet, for the pupil's name and the date."""
    cells = [cell for row in table.rows[:4] for cell in row.filled]
    blanks = (FORM_FIELD.match(cell) and (":" in cell or len(table.rows) == 1) for cell in cells)
    return len(table.rows) < 4 and most(blanks, 0.49)


def _title(lines: Sequence[Line], first_row: int) -> str:
    above = [line.text for line in lines[:_MOST_TITLES] if line.number < first_row]
    if heading := next(filter(None, map(_HEADING.match, above)), None):
        return unstyled(heading[1])
    short = above and length_of(above[0]) <= 6 and not is_blank_to_fill(above[0])
    return unstyled(above[0]).strip() if short and not is_ignored(above[0]) else ""


def _listed(lines: list[Line], first_row: int) -> list[Line]:
    """The lines beside the tables that are a list too, and not instructions."""
    marker = marker_for(())
    found, sure = [], set()
    for line in lines:
        text = line.text[:2000].strip()
        word, *hint = split_at_mark(bare := unmarked(text, marker), HINT_MARKS)
        if (
            length_of(word) <= 3
            and (hint or bare != text)
            and not FORM_FIELD.match(word.lstrip("* "))
        ):
            found.append(line)
            # Alone, a pair above the table may be its title, and `Nota: …` a remark.
            if hint and (word[:1].islower() or (":" not in bare and line.number > first_row)):
                sure.add(line.number)
    numbers = {line.number for line in found}
    return [
        line
        for line in found
        if line.number in sure or {line.number - 1, line.number + 1} & numbers
    ]


def _names(table: DocumentTable) -> list[str] | None:
    first = table.rows[0].cells
    named = table.headed or is_header(first) or len(languages_in(first)) > 1
    return [fold(cell) for cell in first] if named else None


def _merged(tables: list[DocumentTable], job: Job) -> list[DocumentTable]:
    """Tables with the same header, or with none and the same width, are one list."""
    merged: dict[object, DocumentTable] = {}
    for table in tables:
        names = _names(table)
        key = tuple(names) if names else len(table.rows[0].cells)
        if key not in merged:
            merged[key] = DocumentTable(list(table.rows), table.headed)
            continue
        if names:
            job.pass_over(
                table.rows[0].number, ", ".join(table.rows[0].filled), "reading.is_header"
            )
        merged[key].rows += table.rows[bool(names) :]
        check_count(len(merged[key].rows))
    return list(merged.values())


def _heading(table: DocumentTable, job: Job) -> Heading:
    if table.headed and len(table.rows) > 1:
        return under_header([], table.rows[0], table.rows[1:], job)
    return split_heading(upright(table.rows, job), job)
