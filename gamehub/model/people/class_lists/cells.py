"""Text and files as rows of cells."""

import csv
import re
from pathlib import Path

from gamehub.model.people.class_lists.word_lists import is_a_word_list
from gamehub.model.refusals import Malformed
from gamehub.model.words.reading.child import load_file
from gamehub.model.words.reading.document import Document, Kind

Rows = list[list[str]]
SUFFIXES = (".xlsx", ".csv", ".txt", ".ods", ".xls", ".tsv", ".docx", ".odt")

# A few Spanish names look Hungarian to chardet, which then makes `Ińaki` of `Iñaki`.
_FOREIGN_ENCODINGS = "cp1250 cp1251 cp1253 cp850"
_QUOTED = re.compile(r'"[^"]{0,200}"')
_SEPARATORS = "\t;|"
# One comma and a space between two runs of words, as in `12. García López, Ana`.
_ONE_NAME = re.compile(r'[\d\s.)-]*+[^,\d"@]++, [^,\d"@]++')


class Spellings(dict[str, Rows]):
    """One text in the encodings that it may be in, by how each spells a word."""


def sheets_in(path: Path) -> dict[str, Rows]:
    """A file's rows of cells, by sheet. The word lists' reader opens it."""
    document = load_file(path, not_in=_FOREIGN_ENCODINGS)
    sheets = _sheets(document)
    if document.sent or (sheets and all(map(is_a_word_list, sheets.values()))):
        raise Malformed("circles.word_list")
    if document.rival:
        both = (document, document.rival)
        return Spellings({each.spelling: rows for each in both for rows in _sheets(each).values()})
    return sheets


def _sheets(document: Document) -> dict[str, Rows]:
    sheets = {}
    for sheet in document.sheets:
        lines = "\n".join(row.text for row in sheet.rows if row.kind is Kind.LINE)
        table = [[*row.cells] for row in sheet.rows if row.kind in (Kind.CELLS, Kind.NAMES)]
        if rows := table or rows_of(lines):
            sheets[sheet.name] = rows
    return sheets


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
