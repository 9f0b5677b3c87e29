"""Our own exports, which are read back to the letter."""

import codecs
import csv
import io
import re

from gamehub.model.spreadsheet import SHEET_NAME, unguarded, xlsx_unescaped
from gamehub.model.words.reading.document import Document, Row, Sheet, table_rows

_HEADERS = [
    names[:width]
    for names in (("Palabra", "Pista", "Tema"), ("Word", "Hint", "Topic"))
    for width in (2, 3)
]
# A spreadsheet that saves the file again leaves these quotes out.
_CSV = re.compile(codecs.BOM_UTF8 + rb'"(?:Palabra|Word)"([^"\w])"(?:Pista|Hint)"')


def from_csv(data: bytes) -> Document | None:
    if not (start := _CSV.match(data)):
        return None
    lines = io.StringIO(data.decode("utf-8-sig"), newline="")
    records = csv.reader(lines, delimiter=start[1].decode())
    return _exact(table_rows(enumerate(([*map(unguarded, cells)] for cells in records), 1)))


def from_sheets(sheets: list[Sheet]) -> Document | None:
    if [sheet.name for sheet in sheets] != [SHEET_NAME]:
        return None
    rows = sheets[0].rows
    return _exact([row._replace(cells=tuple(map(xlsx_unescaped, row.cells))) for row in rows])


def _exact(rows: list[Row]) -> Document | None:
    if not rows or rows[0].cells not in _HEADERS:
        return None
    if any(len(row.cells) > len(rows[0].cells) for row in rows):
        return None
    return Document([Sheet("", rows)], exact=True)
