"""Word lists as people save or type them, read in three stages.

1. `formats`: a file becomes rows of cells. `child` runs that in a process of its own.
2. `layout`: rows become entries, which `entries` checks.
3. `doubts`: where two readings are close, or the result looks wrong, the reading says so.

A whole file that cannot be read raises `Malformed`.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from gamehub.model.refusals import Malformed
from gamehub.model.words import list_file
from gamehub.model.words.reading import doubts, limits
from gamehub.model.words.reading.child import load_file
from gamehub.model.words.reading.document import Document
from gamehub.model.words.reading.entries import reading_of
from gamehub.model.words.reading.formats import load_text
from gamehub.model.words.reading.layout.cells import shown
from gamehub.model.words.reading.layout.job import CloseCall, Job
from gamehub.model.words.reading.limits import MAX_FILE_BYTES, MAX_ROWS
from gamehub.model.words.reading.result import (
    ALL_COLUMNS,
    HINT_COLUMN,
    LANGUAGE,
    NO_COLUMN,
    SHEET,
    WORD_COLUMN,
    Column,
    Doubt,
    Guess,
    Option,
    Outcome,
    Progress,
    Question,
    Reading,
    Skipped,
)
from gamehub.model.words.reading.sent import reading_of_sent

__all__ = [
    "ALL_COLUMNS",
    "HINT_COLUMN",
    "LANGUAGE",
    "MAX_FILE_BYTES",
    "MAX_ROWS",
    "NO_COLUMN",
    "SHEET",
    "SUFFIXES",
    "WORD_COLUMN",
    "Column",
    "Document",
    "Doubt",
    "Guess",
    "Option",
    "Outcome",
    "Question",
    "Reading",
    "Skipped",
    "open_file",
    "open_text",
    "read_document",
    "read_file",
    "read_text",
]

SUFFIXES = (
    *(".txt", ".csv", ".xlsx", ".docx", ".pdf", ".tsv", ".ods", ".odt", ".xls"),
    *(".md", ".html", ".json", ".apkg", ".kvtml", ".xml", list_file.SUFFIX),
)
# The share of the progress bar for opening the file.
_OPENED = 0.4


class _Bar:
    """Nothing tells how much is left, so each step covers a part of the way to the end."""

    def __init__(self, progress: Progress | None, start: float, end: float, step: float) -> None:
        self._progress, self._done, self._end, self._step = progress, start, end, step

    def __call__(self) -> None:
        self._done += (self._end - self._done) * self._step
        if self._progress:
            self._progress(self._done)


def open_file(path: Path, progress: Progress | None = None, language: str = "") -> Document:
    """Stage 1, in a child process. Whatever `progress` raises comes out as it is."""
    document = load_file(path, language, _Bar(progress, 0, _OPENED, 0.02))
    return document._replace(name=path.stem)


def open_text(text: str) -> Document:
    if len(text) > MAX_FILE_BYTES:
        raise limits.too_big()
    return load_text(text)


def read_document(
    document: Document,
    choices: Mapping[str, str] | None = None,
    progress: Progress | None = None,
    *,
    listed: Container[str] = (),
    language: str = "",
    learning: Sequence[str] | None = None,
) -> Reading:
    """Stages 2 and 3.

    `choices` maps the name of a question to one of its options. Words whose `entry_key` is
    `listed` are skipped. Of a list in two languages, the words are those in the first of
    `learning` that it has. If that is given and it has none, which to take is a doubt. Otherwise
    they are those under a header that names `language`, or else the first.
    """
    if document.sent:
        bar = _Bar(progress, _OPENED, 1, 400 / (len(document.sent.entries) + 1000))
        return reading_of_sent(document.sent, document.name, listed, bar)
    rows = sum(len(sheet.rows) for sheet in document.sheets)
    tick = _Bar(progress, _OPENED, 1, 400 / (rows + 1000))

    def job_with(answers: Mapping[str, str]) -> Job:
        return Job({**(choices or {}), **answers}, language, learning or (), tick)

    def reread(name: str, value: str) -> Reading:
        return reading_of(document, job_with({name: value}), listed)

    reading = reading_of(document, job := job_with({}), listed)
    if not reading.full_entries and not reading.skipped:
        raise Malformed("reading.no_words")
    for question in reading.questions:
        is_open = learning is not None and question.chosen not in learning
        if (
            question.name == LANGUAGE
            and is_open
            and not job.choices.keys() & {LANGUAGE, WORD_COLUMN}
        ):
            values = tuple(each.value for each in question.options if each.value != question.chosen)
            job.close_calls.insert(1, CloseCall(question, values[:2], ""))
    found = () if document.exact else doubts.doubts(reading, job.close_calls, reread)
    return replace(reading, title=reading.title or shown(document.name), doubts=found)


def read_file(
    path: Path,
    choices: Mapping[str, str] | None = None,
    progress: Progress | None = None,
    *,
    listed: Container[str] = (),
    language: str = "",
) -> Reading:
    document = open_file(path, progress, language)
    return read_document(document, choices, progress, listed=listed, language=language)


def read_text(
    text: str,
    choices: Mapping[str, str] | None = None,
    *,
    listed: Container[str] = (),
    language: str = "",
) -> Reading:
    return read_document(open_text(text), choices, listed=listed, language=language)
