"""Word lists as people save or type them, and the CSV that we export.

A whole file that cannot be read raises `Malformed`. `choices` maps the name of a question of an
earlier reading to one of its options. Whatever `progress` raises comes out as it is. `known` holds
the folded words of the list that is being added to: their rows are skipped.
"""

from collections.abc import Callable, Container, Iterable, Mapping
from pathlib import Path, PurePath

from gamehub.model.refusals import Malformed
from gamehub.model.spreadsheet import csv_bytes
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading.entries import Candidate, collected
from gamehub.model.words.reading.formats import any_text_candidates, file_candidates
from gamehub.model.words.reading.job import Interrupted, Job
from gamehub.model.words.reading.limits import (
    MAX_FILE_BYTES,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    SUFFIXES,
    too_big,
)
from gamehub.model.words.reading.result import Option, Progress, Question, Reading, Skipped

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "SUFFIXES",
    "Option",
    "Question",
    "Reading",
    "Skipped",
    "read_bytes",
    "read_file",
    "read_text",
    "write_list",
]


def read_file(
    path: Path,
    choices: Mapping[str, str] | None = None,
    progress: Progress | None = None,
    known: Container[str] = (),
) -> Reading:
    try:
        if path.is_dir():
            raise Malformed("reading.folder")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise Malformed("reading.missing") from None
    except PermissionError:
        raise Malformed("reading.forbidden") from None
    except (OSError, ValueError):
        raise Malformed("reading.unreadable") from None
    return read_bytes(data, path.name, choices, progress, known)


def read_bytes(
    data: bytes,
    name: str = "",
    choices: Mapping[str, str] | None = None,
    progress: Progress | None = None,
    known: Container[str] = (),
) -> Reading:
    """A list with no title of its own takes the file's name for one."""
    if len(data) > MAX_FILE_BYTES:
        raise too_big()
    file = PurePath(name)
    job = Job(choices, progress)
    return _read(lambda: file_candidates(data, file.suffix.lower(), job), file.stem, job, known)


def read_text(
    text: str,
    choices: Mapping[str, str] | None = None,
    progress: Progress | None = None,
    known: Container[str] = (),
) -> Reading:
    if len(text) > MAX_FILE_BYTES:
        raise too_big()
    job = Job(choices, progress)
    return _read(lambda: any_text_candidates(text, job), "", job, known)


def write_list(entries: Iterable[Entry], header: tuple[str, str], separator: str = ",") -> bytes:
    """A CSV that reads back as the same list. For `separator`, see `csv_bytes`."""
    return csv_bytes([header, *entries], separator)


def _read(
    load: Callable[[], tuple[str, list[Candidate]]], name: str, job: Job, known: Container[str]
) -> Reading:
    try:
        job.report(0)
        title, candidates = load()
        return collected(title or name, candidates, job, known)
    except Interrupted as interrupted:
        cause = interrupted.cause
    raise cause
