"""How much a word list may hold."""

from gamehub.model.refusals import Malformed

SUFFIXES = (
    ".txt",
    ".csv",
    ".xlsx",
    ".docx",
    ".tsv",
    ".ods",
    ".kvtml",
    ".xls",
    ".json",
    ".md",
    ".html",
    ".apkg",
)

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 32 * MEGABYTE
MAX_UNPACKED_BYTES = 64 * MEGABYTE
MAX_ROWS = 100_000
# An entry may take several lines, and comments come between.
MAX_LINES = 500_000
MAX_COLUMNS = 256
MAX_CELLS = 2_000_000
MAX_CELL_LENGTH = 500
MAX_SHEETS = 100
MAX_XML_ELEMENTS = 2_000_000
MAX_DEPTH = 100
MAX_TABLES = 1000

# A title and a header are looked for in this many rows, which MAX_ROWS does not count.
HEADING_ROWS = 20
# The layout is told from this many rows, so that telling it costs the same for any length.
SAMPLE_ROWS = 300


def too_big() -> Malformed:
    return Malformed("reading.too_big", limit=MAX_FILE_BYTES // MEGABYTE)


def too_big_unpacked() -> Malformed:
    return Malformed("reading.too_big_unpacked", limit=MAX_UNPACKED_BYTES // MEGABYTE)


def too_many_rows() -> Malformed:
    return Malformed("reading.too_many_rows", limit=MAX_ROWS)


def too_complex() -> Malformed:
    return Malformed("reading.too_complex")
