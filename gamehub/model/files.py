"""Writing a file whole and synced, or not at all, under a name that every system takes."""

import errno
import os
import re
import sys
import unicodedata
from binascii import crc32
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gamehub.model.refusals import Refusal
from gamehub.model.words.characters import clusters, tidy

PARTIAL = ".part"
OWNER_ONLY = 0o600

_CANNOT_SYNC_A_FOLDER = (errno.EINVAL, errno.ENOTSUP, errno.EACCES)
_MOST_CHARACTERS = 60
_MOST_BYTES = 150  # Most systems allow 255, and a suffix is still to come.
# What Windows forbids, and the marks that would turn a name's suffix around.
_UNSAFE = '[<>:"/\\\\|?*\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]+'
_NO_FENCES = dict.fromkeys((0x2068, 0x2069))  # A sentence has them around a right-to-left name.
_RESERVED = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)"
_HELD = (5, 32, 33)  # Windows' codes for access denied, and for sharing and lock violations.


class FileInUse(Refusal):
    """Another program has the file open. Trying again works once it has closed it."""

    def __init__(self, path: Path) -> None:
        super().__init__("data.file_in_use", name=path.name)


def _is_held(error: OSError, path: Path) -> bool:
    """Whether another program has the file open, which Windows reports as "access denied"."""
    return getattr(error, "winerror", 0) in _HELD and path.is_file() and os.access(path, os.W_OK)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """The one way to write a file. Gives a new one to fill, which is synced and then put in place.

    If the block raises, nothing changes. A `private` file can be read only by its owner.
    """
    partial = path.with_name(f".{os.urandom(6).hex()}{PARTIAL}")
    try:
        partial.touch(OWNER_ONLY if private else 0o666, exist_ok=False)
        if not private:
            with suppress(OSError):  # There may be no earlier file, or no modes on this disk.
                partial.chmod(path.stat().st_mode & 0o666 | OWNER_ONLY)
        yield partial
        _sync(partial, os.O_RDWR)
        try:
            partial.replace(path)
        except OSError as error:
            if _is_held(error, path):
                raise FileInUse(path) from None
            raise
        sync_name(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def write_whole(path: Path, data: bytes) -> None:
    try:
        with replacing(path) as partial:
            partial.write_bytes(data)
    except OSError as error:
        raise Refusal("refusal.file_unwritable", cause=error.strerror) from None


def make_folder(path: Path, *, private: bool = False) -> None:
    """Makes a folder, and any that lead to it, and syncs each."""
    missing = [folder for folder in (path, *path.parents) if not folder.exists()]
    path.mkdir(0o700 if private else 0o777, parents=True, exist_ok=True)
    for folder in missing:
        sync_name(folder)


def sync_name(path: Path) -> None:
    """Syncs the folder that holds this name. Windows cannot, and writes it out with the file."""
    if sys.platform == "win32":
        with suppress(PermissionError):  # It is a folder, or a scanner has it open.
            _sync(path, os.O_RDWR)
        return
    try:
        _sync(path.parent, os.O_RDONLY)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC_A_FOLDER:
            raise


def _sync(path: Path, access: int) -> None:
    handle = os.open(path, access)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":  # There, fsync stops at the disk's own cache.
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)


def file_name(text: str) -> str:
    """Somebody's words as a name. If any had to go, a short code keeps it apart from others'."""
    whole = tidy(text.translate(_NO_FENCES))
    seen = "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in whole)
    name = ""
    for cluster in clusters(re.sub(_UNSAFE, "-", seen).strip(" .-")):
        if len(name + cluster) > _MOST_CHARACTERS or len((name + cluster).encode()) > _MOST_BYTES:
            break
        name += cluster
    if name != whole:
        code = crc32(whole.encode(errors="surrogatepass"))
        name = f"{name.rstrip(' .-') or 'GameHub'} ({code & 0xFFFFFF:06x})"
    return f"GameHub {name}".strip() if re.match(_RESERVED, name) or not name else name
