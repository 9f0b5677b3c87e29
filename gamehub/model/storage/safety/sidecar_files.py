"""Small files beside the database that record its last state, so that a loss is noticed."""

import os
from binascii import crc32
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gamehub.model.files import OWNER_ONLY, replacing

LAST_SAVE = "last-save"
BACKUP_LINE = "backup-line"
DAMAGE_MARK = "damage-found"
FRESH_START = "start-afresh"
COMPACTION_DUE = "compaction-due"

_WIDTH = 80
_FLAGS = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)


class LastSave(NamedTuple):
    """A note of the last commit. It is never synced, so it can lag but cannot run ahead.

    `match` was the one being played. `seal` is the CRC of a small database as it was closed.
    """

    identity: str
    saves: int
    match: int = 0
    seal: int = 0


def read(folder: Path) -> LastSave | None:
    try:
        text, _, checksum = (folder / LAST_SAVE).read_bytes().strip().rpartition(b" ")
        if crc32(text) != int(checksum):
            return None
        identity, *numbers = text.decode().split()
        return LastSave(identity, *map(int, numbers))
    except (OSError, ValueError, TypeError):
        return None


def write(folder: Path, last: LastSave) -> None:
    text = " ".join(map(str, last)).encode()
    with suppress(OSError):
        # In place and at one length: emptying the file first would make some systems sync it.
        handle = os.open(folder / LAST_SAVE, _FLAGS, OWNER_ONLY)
        try:
            os.write(handle, (b"%s %d" % (text, crc32(text))).ljust(_WIDTH))
        finally:
            os.close(handle)


def mark(folder: Path, name: str) -> None:
    (folder / name).touch(OWNER_ONLY)


def backup_line(folder: Path) -> str:
    """The id of the present line: a run of backups in which each goes on from the one before."""
    path = folder / BACKUP_LINE
    with suppress(OSError, ValueError):
        if len(known := bytes.fromhex(path.read_text("ascii"))) == 3:
            return known.hex()
    with replacing(path, private=True) as partial:
        partial.write_text(line := os.urandom(3).hex(), "ascii")
    return line


def end_backup_line(folder: Path) -> None:
    """Ends the line of backups before the data is replaced, so new ones do not push out the old."""
    for name in (BACKUP_LINE, LAST_SAVE):
        (folder / name).unlink(missing_ok=True)
