"""A document's sheets, tables and runs of lines: each is read alone, and the lists are joined."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from gamehub.model.refusals import Illegal
from gamehub.model.words.reading.document import Document, Kind, Row, Sheet
from gamehub.model.words.reading.layout import outline, table
from gamehub.model.words.reading.layout.cells import clean, shown
from gamehub.model.words.reading.layout.job import Candidate, Job, named_option, options
from gamehub.model.words.reading.layout.names import name_of
from gamehub.model.words.reading.layout.signs import Profile, is_prose, sample, share
from gamehub.model.words.reading.result import LANGUAGE, SHEET

ALL, MAIN, LISTS = "all", "main", "lists"
# So many words are never left out unasked, however long the rest is.
_A_LIST = 20
_UNNAMED_SHEET = re.compile(r"(sheet|hoja|feuille?|tabelle|foglio|planilha|лист)\s*\d*", re.I)


class _Part:
    """A sheet, a table or the lines between tables, once it has been read."""

    def __init__(self, name: str, found: list[Candidate], job: Job) -> None:
        self.found, self.job = found, job
        if sheet := shown(name, 30):
            self.found = [each._replace(sheet=sheet) for each in found]
            job.headings = [replace(row, sheet=sheet) for row in job.headings]
            job.skipped = [replace(row, sheet=sheet) for row in job.skipped]
        self.words = Profile([each.word for each in sample(found)])
        self.hinted = share(sample(found), lambda each: each.hint)
        self.size = len(found) * (1.01 - self.words.share(is_prose))

    def is_a_list_like(self, main: "_Part") -> bool:
        if self.hinted < 0.5:
            return main.hinted < 0.5 and len(self.found) > 1
        return len(self.found) > 1 or (bool(self.job.headings) and not self.job.is_typed)


def _main(parts: list[_Part]) -> _Part:
    return max(parts, key=lambda part: part.size * (0.5 + part.hinted))


def candidates(document: Document, job: Job) -> list[Candidate]:
    sheets = [sheet for sheet in document.sheets if sheet.rows]
    if len(sheets) == 1:
        return _from_sheet(sheets[0].rows, job)
    offered = [named_option(at, sheet.name) for at, sheet in enumerate(sheets)]
    if (answer := job.answer(SHEET)) in [option.value for option in offered]:
        job.decide(SHEET, [*options(SHEET, LISTS, ALL), *offered], ALL)
        return _from_sheet(sheets[int(answer or 0)].rows, job)
    named = [(sheet.name, _with_topic(sheet)) for sheet in sheets]
    parts = _read_each(named, _from_sheet, "s", job)
    lists, is_sure = _lists_among(parts)
    choices = [*options(SHEET, *[LISTS] * (len(lists) < len(parts)), ALL), *offered]
    rivals = [] if is_sure else [ALL, str(parts.index(_main(parts)))]
    chosen = job.decide(SHEET, choices, choices[0].value, rivals)
    return _joined(parts, parts if chosen == ALL else lists, "reading.other_sheet", job)


def _with_topic(sheet: Sheet) -> list[Row]:
    if not sheet.is_topic or _UNNAMED_SHEET.fullmatch(sheet.name):
        return sheet.rows
    topic = outline.as_topic(sheet.name)
    return [row._replace(topic=topic) for row in sheet.rows]


def _from_sheet(rows: list[Row], job: Job) -> list[Candidate]:
    runs = _runs(outline.flattened(rows, job))
    if len(runs) < 2:
        return table.candidates(runs[0], job) if runs else []
    parts = _read_each([("", run) for run in runs], table.candidates, "t", job)
    lists, is_sure = _lists_among(parts)
    choices = options("parts", *[LISTS] * (1 < len(lists) < len(parts)), ALL, MAIN)
    best = ALL if len(lists) == len(parts) else LISTS if len(lists) > 1 else MAIN
    chosen = job.decide("parts", choices, best, [] if is_sure else [ALL, MAIN])
    main = [_main(parts)]
    found = _joined(parts, {ALL: parts, MAIN: main}.get(chosen, lists), "reading.outside", job)
    return sorted(found, key=lambda candidate: candidate.row)


def _runs(rows: list[Row]) -> list[list[Row]]:
    """All the lines, and each table. Tables that go on with the same columns are one."""
    tables: dict[int, list[Row]] = {}
    for row in rows:
        tables.setdefault(-1 if row.kind is Kind.LINE else row.table, []).append(row)
    runs: dict[object, list[Row]] = {}
    keys: dict[int, object] = {}
    for number, found in tables.items():
        cells = tuple(clean(cell).lower() for cell in found[0].cells)
        is_named = found[0].kind is Kind.NAMES or share(cells, lambda c: name_of(c).known) > 0.5
        key = "lines" if number < 0 else cells if is_named else keys.get(len(cells), len(cells))
        if number >= 0:
            keys[len(cells)] = key
        runs.setdefault(key, []).extend(found)
    return list(runs.values())


def _read_each(
    named: Sequence[tuple[str, list[Row]]],
    read: Callable[[list[Row], Job], list[Candidate]],
    letter: str,
    job: Job,
) -> list[_Part]:
    """The user's overrules are for the largest, and for those of the same shape."""
    largest = max((rows for _, rows in named), key=lambda rows: sum(row.filled for row in rows))
    own = {name: value for name, value in job.choices.items() if "." in name or name == LANGUAGE}
    parts = []
    for place, (name, rows) in enumerate(named):
        is_alike = rows[0].kind is largest[0].kind and len(rows[-1].cells) == len(largest[-1].cells)
        scope = "" if rows is largest else f".{letter}{place}"
        part = job.for_part(scope, job.choices if is_alike else own)
        parts.append(_Part(name, read(rows, part), part))
    return parts


def _lists_among(parts: list[_Part]) -> tuple[list[_Part], bool]:
    """The parts that are like the main one, and whether it is clear that those are the ones."""
    main = _main(parts)
    lists = [part for part in parts if part is main or part.is_a_list_like(main)]
    left_out = sum(part.size for part in parts if part not in lists and len(part.found) > 2)
    turned = (part for part in lists if {part.words.language, main.words.language} == {"es", "en"})
    strays = sum(part.size for part in turned if part.size > 3 and part.hinted > 0.5)
    is_little = max(left_out, strays) < 0.2 * sum(part.size for part in lists)
    return lists, is_little and all(part.size < _A_LIST for part in parts if part not in lists)


def _joined(parts: list[_Part], kept: list[_Part], reason: str, job: Job) -> list[Candidate]:
    for part in parts:
        if part in kept:
            job.merge(part.job)
        else:
            job.headings += part.job.headings
            for candidate in part.found:
                job.skip(candidate, Illegal(reason, name=candidate.sheet))
    if len(kept) > 1:
        job.guess("reading.several_lists", n=len(kept))
    return [candidate for part in kept for candidate in part.found]
