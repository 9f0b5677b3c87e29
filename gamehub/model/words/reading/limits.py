"""How much a word list may hold."""

MEGABYTE = 1024 * 1024
MAX_ROWS = 100_000
MAX_FILE_BYTES = 32 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods", ".kvtml")
