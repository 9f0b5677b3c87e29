"""Text and files as rows of cells."""

import csv
import re
from pathlib import Path

from gamehub.model.refusals import Malformed

Rows = list[list[str]]
SUFFIXES = (".xlsx", ".csv", ".txt", ".ods", ".xls", ".tsv")
MOST_MEGABYTES = 2

_QUOTED = re.compile(r'"[^"]{0,200}"')
_SEPARATORS = "\t;|"
# One comma and a space between two runs of words, as in `12. García López, Ana`.
_ONE_NAME = re.compile(r'[\d\s.)-]*+[^,\d"@]++, [^,\d"@]++')


def sheets_in(path: Path) -> dict[str, Rows]:
    """A file's rows of cells, by sheet. This is all that is asked of the word lists' reader."""
    from gamehub.model.words.reading import archive, decoding, job, ods, xls, xlsx

    data, reading = _bytes_of(path), job.Job(None, None)
    if data.startswith(b"PK\x03\x04"):
        parts = archive.xml_parts(data)
        if "content.xml" in parts:
            sheets = ods.ods_sheets(parts["content.xml"], reading)
        elif any(name.startswith("xl/") for name in parts):
            sheets = xlsx.xlsx_sheets(parts, reading)
        else:
            raise Malformed("circles.other_format")
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        sheets = xls.xls_sheets(data, reading)
    elif data.lstrip().startswith((b"%PDF", b"{", b"<", b"\x89PNG", b"\xff\xd8")):
        raise Malformed("circles.other_format")
    else:
        return {"": rows_of(decoding.decoded(data))}
    return {sheet.name: [row.cells for row in sheet.rows] for sheet in sheets if sheet.rows}


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise Malformed("refusal.file_unreadable", cause=error.strerror) from None
    if len(data) > MOST_MEGABYTES * 2**20:
        raise Malformed("refusal.file_too_big", limit=MOST_MEGABYTES)
    return data


def rows_of(text: str) -> Rows:
    """Each line's cells. `Surnames, Name` stays one cell."""
    text = _QUOTED.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    lines = [line for line in text.lstrip("\ufeff").splitlines() if not line.startswith("sep=")]
    separator = max(_SEPARATORS, key=lambda sign: _lines_with(sign, lines))
    if 2 * _lines_with(separator, lines) <= _lines_with(",", lines):
        separator = ","
    try:
        return [
            [line]
            if separator == "," and _ONE_NAME.fullmatch(line)
            else next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            for line in lines
        ]
    except csv.Error:
        raise Malformed("circles.other_format") from None


def _lines_with(sign: str, lines: list[str]) -> int:
    return sum(sign in line for line in lines)
