"""Writing a file for the user, whole or not at all, under a name that every system takes."""

import os
import re
import unicodedata
from binascii import crc32
from contextlib import suppress
from pathlib import Path
from threading import get_ident

from gamehub.model.characters import clusters, tidy
from gamehub.model.refusals import Refusal

_MOST_CHARACTERS = 60
_MOST_BYTES = 150  # Most systems allow 255, and a suffix is still to come.
# What Windows forbids, and the marks that would turn a name's suffix around.
_UNSAFE = re.compile('[<>:"/\\\\|?*\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]+')
_NO_FENCES = dict.fromkeys((0x2068, 0x2069))  # A sentence has them around a right-to-left name.
_RESERVED = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)")
_HELD = (5, 32, 33)  # Windows' codes for access denied, and for sharing and lock violations.


class FileInUse(Refusal):
    """Trying again works once the other program has closed it."""

    def __init__(self, path: Path) -> None:
        super().__init__("data.file_in_use", name=path.name)


def is_held(error: OSError, path: Path) -> bool:
    """Windows says "access denied" when a file that another program has open is replaced."""
    return getattr(error, "winerror", 0) in _HELD and path.is_file() and os.access(path, os.W_OK)


def write_whole(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{os.getpid()}-{get_ident()}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        if is_held(error, path):
            raise FileInUse(path) from None
        raise Refusal("refusal.file_unwritable", cause=error.strerror) from None


def file_name(text: str) -> str:
    """Somebody's words as a name. If any had to go, a short code keeps it apart from others'."""
    whole = tidy(text.translate(_NO_FENCES))
    seen = "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in whole)
    name = ""
    for cluster in clusters(_UNSAFE.sub("-", seen).strip(" .-")):
        if len(name + cluster) > _MOST_CHARACTERS or len((name + cluster).encode()) > _MOST_BYTES:
            break
        name += cluster
    if name != whole:
        code = crc32(whole.encode(errors="surrogatepass"))
        name = f"{name.rstrip(' .-') or 'GameHub'} ({code & 0xFFFFFF:06x})"
    return f"GameHub {name}".strip() if _RESERVED.match(name) or not name else name
