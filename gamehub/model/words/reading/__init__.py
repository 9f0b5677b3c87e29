"""Word lists as people save or type them.

A whole file that cannot be read raises `Malformed`. `choices` maps the name of a question of an
earlier reading to one of its options; `WORD_COLUMN` and `HINT_COLUMN` take any of its columns.
Whatever `progress` raises comes out as it is. The words of the list that is being added to are
skipped: give their `entry_key`s as `listed`.
Where the columns are headed by languages, the words are those in `language`, or else the first.
"""

from collections.abc import Callable, Container, Mapping
from pathlib import Path, PurePath

from gamehub.model.refusals import Malformed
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
from gamehub.model.words.reading.result import (
    ALL_COLUMNS,
    HINT_COLUMN,
    NO_COLUMN,
    WORD_COLUMN,
    Column,
    Guess,
    Option,
    Progress,
    Question,
    Reading,
    Skipped,
)

__all__ = [
    "ALL_COLUMNS",
    "HINT_COLUMN",
    "MAX_FILE_BYTES",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "NO_COLUMN",
    "SUFFIXES",
    "WORD_COLUMN",
    "Column",
    "Guess",
    "Option",
    "Question",
    "Reading",
    "Skipped",
    "read_bytes",
    "read_file",
    "read_text",
]


def read_file(
    path: Path,
    choices: Mapping[str, str] | None = None,
    progress: Progress | None = None,
    *,
    listed: Container[str] = (),
    language: str = "",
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
    return read_bytes(data, path.name, choices, progress, listed=listed, language=language)


def read_bytes(
    data: bytes,
    name: str = "",
    choices: Mapping[str, str] | None = None,
    progress: Progress | None = None,
    *,
    listed: Container[str] = (),
    language: str = "",
) -> Reading:
    """A list with no title of its own takes the file's name for one."""
    file = PurePath(name)
    # Before its size, since a deck with sound is often past the limit.
    if file.suffix.lower() in (".apkg", ".colpkg"):
        raise Malformed("reading.anki_package")
    if len(data) > MAX_FILE_BYTES:
        raise too_big()
    job = Job(choices, progress, language)
    return _read(lambda: file_candidates(data, file.suffix.lower(), job), file.stem, job, listed)


def read_text(
    text: str,
    choices: Mapping[str, str] | None = None,
    progress: Progress | None = None,
    *,
    listed: Container[str] = (),
    language: str = "",
) -> Reading:
    if len(text) > MAX_FILE_BYTES:
        raise too_big()
    job = Job(choices, progress, language)
    return _read(lambda: any_text_candidates(text, job), "", job, listed)


def _read(
    load: Callable[[], tuple[str, list[Candidate]]],
    name: str,
    job: Job,
    listed: Container[str],
) -> Reading:
    try:
        job.report(0)
        title, candidates = load()
        return collected(title or name, candidates, job, listed)
    except Interrupted as interrupted:
        cause = interrupted.cause
    raise cause
