"""How much a word list may hold, and how much reading one may cost."""

from gamehub.model.refusals import Malformed

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 32 * MEGABYTE
# Documents and decks are zips, whose pictures and sounds are never opened.
MAX_ZIP_BYTES = 256 * MEGABYTE
MAX_MEMORY_BYTES = 1536 * MEGABYTE
MAX_ROWS = 100_000
# An entry may take several lines, and headings come between.
MAX_LINES = 500_000
MAX_COLUMNS = 256


def seconds_for(size: int) -> float:
    """The time that a file of this many bytes may take. A small one is never worth a long wait."""
    return min(60, 15 + 30 * size / MEGABYTE)


def too_big(limit: int = MAX_FILE_BYTES) -> Malformed:
    return Malformed("reading.too_big", limit=limit // MEGABYTE)


def too_many_rows() -> Malformed:
    return Malformed("reading.too_many_rows", limit=MAX_ROWS)


def too_complex() -> Malformed:
    return Malformed("reading.too_complex")
