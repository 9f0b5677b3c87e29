"""Changes a player's name in the files beside the database: backups and notices."""

import json
import os
import re
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from gamehub.model.files import PARTIAL, replacing
from gamehub.model.people import name_in_tables
from gamehub.model.people.name_in_tables import NameChange
from gamehub.model.people.names import name_key
from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import Damaged, TooNew, explained
from gamehub.model.storage.progress import Progress, stage
from gamehub.model.storage.safety import backups, notices
from gamehub.model.storage.safety.backups import opened_to_read

_CHUNK, _OVERLAP = 2**16, 2**10


def apply(folder: Path, change: NameChange, progress: Progress) -> None:
    """Changes the name in every file. All are prepared first, so a refusal changes none."""
    spellings, own_backups = _spellings(change.old), backups.newest_first(folder)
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
            named = _holds(path, spellings, report) or _has_a_lookalike(path, change)
            if named and not _rewrite(path, change, replacement_for, report):
                unreadable.append(path)
        if change.removes:
            for path in unreadable:
                if _holds(path, spellings, stage(progress, 1, 1)):
                    blotted = spellings.sub(lambda found: b"?" * len(found[0]), path.read_bytes())
                    replacement_for(path).write_bytes(blotted)
            for path in abandoned:
                path.unlink(missing_ok=True)
    _in_notices(folder, change)


def _spellings(name: str) -> re.Pattern[bytes]:
    """A pattern for the name's bytes in either case, as plain text or with JSON's escapes."""

    def ways(character: str) -> bytes:
        cases = {character, character.lower(), character.upper()}
        written = {way.encode() for c in cases for way in (c, json.dumps(c)[1:-1])}
        return b"(?:%s)" % b"|".join(map(re.escape, sorted(written)))

    return re.compile(b"|".join(b"".join(map(ways, form)) for form in (name, name_key(name))))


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
    path: Path, change: NameChange, replacement_for: Callable[[Path], Path], progress: Progress
) -> bool:
    """Prepares a changed copy of a backup, in the present format. False if it is damaged."""
    with ExitStack() as reading:
        try:
            source = reading.enter_context(backups.checked(path, stage(progress, 0, 0.3)))
        except TooNew:
            if change.removes:
                raise Refusal("refusal.backup_too_new", file=path) from None
            return True
        except Damaged:
            return False
        with backups.copied(source, replacement_for(path), stage(progress, 0.3, 1)) as copy:
            with copy:
                copy.execute("BEGIN")
                name_in_tables.apply(copy, change, stage(progress, 0.44, 0.44))
            copy.execute("VACUUM")
    return True


def _in_notices(folder: Path, change: NameChange) -> None:
    def changed(notice: notices.Notice) -> notices.Notice:
        names = (change.new if change.concerns(name) else name for name in notice.name.split(", "))
        return (
            notice if notice.harm is notices.Harm.LIST else notice._replace(name=", ".join(names))
        )

    notices.write(folder, map(changed, notices.read(folder)))
