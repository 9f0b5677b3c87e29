"""Word lists as people save or type them, and the CSV that we export."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from gamehub.model.words.entry import Entry
from gamehub.model.words.reading.limits import (
    MAX_FILE_BYTES,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    SUFFIXES,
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
    path: Path, choices: Mapping[str, str] | None = None, progress: Progress | None = None
) -> Reading:
    return read_bytes(path.read_bytes(), path.name, choices, progress)


def read_bytes(
    data: bytes,
    name: str = "",
    choices: Mapping[str, str] | None = None,
    progress: Progress | None = None,
) -> Reading:
    return read_text(data.decode(errors="replace"), choices, progress)


def read_text(
    text: str, choices: Mapping[str, str] | None = None, progress: Progress | None = None
) -> Reading:
    return Reading(tuple(Entry(line) for line in text.splitlines() if line))


def write_list(entries: Iterable[Entry], header: tuple[str, str]) -> bytes:
    from gamehub.model.spreadsheet import csv_bytes

    return csv_bytes([header, *entries])
