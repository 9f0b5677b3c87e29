"""Excel workbooks, read by openpyxl once they are known to fit in memory."""

import datetime
import io
import re
import warnings
import zipfile
from typing import Any

from gamehub.model.refusals import Malformed
from gamehub.model.spreadsheet import SHEET_NAME, xlsx_unescaped
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import LOADED, STEP, Job
from gamehub.model.words.reading.markup import Walker, element_count
from gamehub.model.words.reading.rows import Budget, Row, Worksheet, check_count

_CHECKED = 0.15
_STYLES = "xl/styles.xml"
_UNUSED = re.compile(r"xl/(calcChain|pivot|drawings|charts/|theme|comments|externalLinks)")
# openpyxl streams rows and strings, and makes a large object of every other element.
_STREAMED = (["worksheet", "sheetData", "row"], ["sst", "si"])
_MAX_HELD = 100_000
_MAX_ATTRIBUTES = 6_000_000
# Empty rows are walked one by one: enough for a few sheets with a cell in the last row.
_MAX_WALKED = 5_000_000
_ERROR = re.compile(r"#(N/A|NAME\?|(NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC)!)")
_ESCAPED_SPACE = re.compile(r"_x000[9AD]_", re.I)
_EXPORTED_HEADERS = (["Palabra", "Pista"], ["Word", "Hint"])


def xlsx_sheets(parts: dict[str, bytes], job: Job) -> list[Worksheet]:
    parts = {name: part for name, part in parts.items() if not _UNUSED.match(name)}
    _check(parts, job)
    # Its remarks on what it would lose in saving are nothing to a reader.
    warnings.filterwarnings("ignore", module="openpyxl")
    from openpyxl import load_workbook

    # Styles only tell dates from numbers, and some programs write them as openpyxl won't have it.
    for left_out in ("", _STYLES):
        try:
            source = _Repacked({n: part for n, part in parts.items() if n != left_out}, job)
            book = load_workbook(source, read_only=True, data_only=True, keep_links=False)
            return _sheets(book, source)
        except Malformed:
            raise
        except Exception:  # A damaged workbook can raise nearly anything.
            continue
    raise Malformed("reading.broken")


class _Census(Walker):
    def __init__(self) -> None:
        super().__init__()
        self.held = self.attributes = self._sheets = 0
        self._item_depth = self._in_item = self._filled_rows = 0
        self._row_is_empty = False

    def opened(self, name: str, attributes: dict[str, str]) -> None:
        self.attributes += len(attributes)
        if self._item_depth:
            self._in_item += 1
            if self._row_is_empty and name in ("v", "t"):
                self._row_is_empty = False
                self._filled_rows += 1
                check_count(self._filled_rows)
        elif self.path in _STREAMED:
            self._item_depth, self._in_item = len(self.path), 0
            self._row_is_empty = name == "row"
        else:
            self.held += 1
            self._sheets += name == "sheet"
        if (
            self.held + self._in_item > _MAX_HELD
            or self.attributes > _MAX_ATTRIBUTES
            or self._sheets > limits.MAX_SHEETS
        ):
            raise limits.too_complex()

    def closed(self, name: str) -> None:
        if len(self.path) == self._item_depth:
            self._item_depth = 0


def _check(parts: dict[str, bytes], job: Job) -> None:
    if sum(map(element_count, parts.values())) > limits.MAX_XML_ELEMENTS:
        raise limits.too_complex()
    scale = _CHECKED / (1 + sum(map(len, parts.values())))
    done = held = attributes = 0
    for part in parts.values():
        census = _Census()
        census.held, census.attributes = held, attributes
        census.walk(part, job, done * scale, (done + len(part)) * scale)
        done, held, attributes = done + len(part), census.held, census.attributes


class _Repacked(io.BytesIO):
    """Only the checked parts. Reads are the one sign of progress that openpyxl gives."""

    def __init__(self, parts: dict[str, bytes], job: Job) -> None:
        super().__init__()
        with zipfile.ZipFile(self, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, part)
        self._job = job
        self._size = self.tell()
        self._read = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._read += len(data)
        # Many sheets can name one and the same part.
        if self._read > 3 * self._size + limits.MEGABYTE:
            raise limits.too_complex()
        self.report()
        return data

    def report(self) -> None:
        self._job.report(_CHECKED + (LOADED - _CHECKED) * min(1, self._read / self._size))


def _sheets(book: Any, source: _Repacked) -> list[Worksheet]:
    budget = Budget()
    sheets = []
    walked = 0
    if not book.worksheets:
        raise Malformed("reading.broken")
    for sheet in [s for s in book.worksheets if s.sheet_state == "visible"] or book.worksheets:
        # The size that a sheet declares is often wrong.
        sheet.reset_dimensions()
        rows: list[Row] = []
        empty, exported = None, False
        found = sheet.iter_rows(max_col=limits.MAX_COLUMNS, values_only=True)
        for number, values in enumerate(found, 1):
            walked += 1
            if walked % STEP == 0:
                source.report()
                if walked > _MAX_WALKED:
                    raise limits.too_many_rows()
            if values is empty:
                continue
            if cells := _cells(values, exported):
                budget.add(rows, number, cells, exact=exported)
                if number == 1:
                    exported = sheet.title == SHEET_NAME and cells in _EXPORTED_HEADERS
            else:
                empty = values
        sheets.append(Worksheet(str(sheet.title), rows, exported))
    return sheets


def _cells(values: tuple[object, ...], exact: bool) -> list[str]:
    cells = []
    left = len(values) - values.count(None)
    for value in values:
        if not left:
            break
        left -= value is not None
        if exact and isinstance(value, str):
            cells.append(xlsx_unescaped(value))
        else:
            cells.append(cell_text(value))
    return cells


def cell_text(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            return "" if _ERROR.fullmatch(value) else _ESCAPED_SPACE.sub(" ", value)
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.datetime():
            return value.date().isoformat()
        case _:
            return str(value)
