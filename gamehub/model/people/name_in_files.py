"""Changes or erases names in the files beside the database: backups and notices."""

import json
import os
import re
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from gamehub.model.files import PARTIAL, replacing
from gamehub.model.people import name_in_tables
from gamehub.model.people.name_in_tables import NameChange
from gamehub.model.people.names import name_key
from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import Damaged, TooNew, explained
from gamehub.model.storage.progress import Progress, stage
from gamehub.model.storage.safety import backups, notices
from gamehub.model.storage.safety.backups import opened_to_read
from gamehub.model.storage.tables.rows import CIRCLES, FIRST_CIRCLE

_CHUNK, _OVERLAP = 2**16, 2**10


class Edit(NamedTuple):
    """A change to one circle in each backup that it `concerns`.

    The `erased` names are blotted out of damaged files, where circles cannot be told apart.
    """

    circle: str
    concerns: Callable[[Path, Progress], bool]
    in_tables: Callable[[sqlite3.Connection, Progress], None]
    erased: tuple[str, ...]


def apply(folder: Path, change: NameChange, progress: Progress) -> None:
    """Changes a player's name in every file."""
    spellings = _spellings([change.old])
    edit = Edit(
        change.circle,
        lambda path, report: _holds(path, spellings, report) or _has_a_lookalike(path, change),
        lambda copy, report: name_in_tables.apply(copy, change, report),
        (change.old,) if change.removes else (),
    )
    edit_backups(folder, edit, progress)
    _in_notices(folder, change)


def edit_backups(folder: Path, edit: Edit, progress: Progress) -> None:
    """Makes the edit in every file. All are prepared first, so a refusal changes none."""
    own_backups = backups.newest_first(folder)
    unreadable = list(folder.glob("damaged_*/*"))
    # What a killed program left half written. Up to 1.1.0, that could be `replacement.db`.
    abandoned = [*folder.glob(f"backups/*{PARTIAL}*"), *folder.glob(f"*{PARTIAL}*")]
    abandoned += folder.glob("replacement.db")
    with explained(), ExitStack() as ready:

        def replacement_for(path: Path) -> Path:
            made = path.stat()  # A backup is listed by this date.
            partial = ready.enter_context(replacing(path, private=True))
            ready.callback(os.utime, partial, ns=(made.st_atime_ns, made.st_mtime_ns))
            return partial

        for done, path in enumerate(own_backups):
            report = stage(progress, done / len(own_backups), (done + 1) / len(own_backups))
            if edit.concerns(path, report) and not _rewrite(path, edit, replacement_for, report):
                unreadable.append(path)
        if edit.erased:
            spellings, last = _spellings(edit.erased), stage(progress, 1, 1)
            for path in unreadable:
                if may_hold_circle(edit.circle, path, last) and _holds(path, spellings, last):
                    blotted = spellings.sub(lambda found: b"?" * len(found[0]), path.read_bytes())
                    replacement_for(path).write_bytes(blotted)
            for path in abandoned:
                path.unlink(missing_ok=True)


def may_hold_circle(circle: str, path: Path, progress: Progress) -> bool:
    """Whether its id is in the file's bytes. The first circle may be in any file."""
    return circle == FIRST_CIRCLE or _holds(path, re.compile(circle.encode()), progress)


def _spellings(names: Iterable[str]) -> re.Pattern[bytes]:
    """A pattern for the names' bytes in either case, as plain text or with JSON's escapes."""

    def ways(character: str) -> bytes:
        cases = {character, character.lower(), character.upper()}
        written = {way.encode() for c in cases for way in (c, json.dumps(c)[1:-1])}
        return b"(?:%s)" % b"|".join(map(re.escape, sorted(written)))

    # The longest first, or Ana would be blotted out of Ana María and leave the rest.
    forms = sorted((f for name in names for f in (name, name_key(name))), key=len, reverse=True)
    return re.compile(b"|".join(b"".join(map(ways, form)) for form in forms))


def _holds(path: Path, spellings: re.Pattern[bytes], progress: Progress) -> bool:
    """Whether the name is anywhere in the file's bytes, where old releases left deleted rows."""
    with path.open("rb") as file:
        tail = b""
        while chunk := file.read(_CHUNK):
            progress(0, 1)
            if spellings.search(tail + chunk):
                return True
            tail = chunk[-_OVERLAP:]
    return False


def _has_a_lookalike(path: Path, change: NameChange) -> bool:
    """Whether a backup has a player whose name only looks the same, as old releases allowed."""
    with suppress(Refusal, sqlite3.Error), closing(opened_to_read(path)) as backup:
        return any(change.concerns(str(n)) for (n,) in backup.execute("SELECT name FROM players"))
    return False


def _rewrite(
    path: Path, edit: Edit, replacement_for: Callable[[Path], Path], progress: Progress
) -> bool:
    """Prepares a changed copy of a backup, in the present format. False if it is damaged."""
    with ExitStack() as reading:
        try:
            source = reading.enter_context(backups.checked(path, stage(progress, 0, 0.3)))
        except TooNew:
            if edit.erased:
                raise Refusal("refusal.backup_too_new", file=path) from None
            return True
        except Damaged:
            return False
        if not CIRCLES.read(source, "WHERE id = ?", edit.circle):
            return True
        with backups.copied(source, replacement_for(path), stage(progress, 0.3, 1)) as copy:
            with copy:
                copy.execute("BEGIN")
                edit.in_tables(copy, stage(progress, 0.44, 0.44))
            copy.execute("VACUUM")
    return True


def _in_notices(folder: Path, change: NameChange) -> None:
    def changed(notice: notices.Notice) -> notices.Notice:
        names = (change.new if change.concerns(name) else name for name in notice.name.split(", "))
        theirs = notices.names_people_of(notice, change.circle)
        return notice._replace(name=", ".join(names)) if theirs else notice

    notices.write(folder, map(changed, notices.read(folder)))
