"""Writing a file for the user, whole or not at all."""

import os
import re
from contextlib import suppress
from pathlib import Path

from gamehub.model.refusals import Refusal


def write_whole(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{os.getpid()}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise Refusal("refusal.file_unwritable", cause=error.strerror) from None


def file_name(text: str) -> str:
    """Somebody's words as a name that is safe on every system."""
    name = re.sub(r"[^\w ,()-]+", "-", text).strip(" -")[:60]
    reserved = re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", name)
    return f"GameHub {name}".strip() if reserved or not name else name
