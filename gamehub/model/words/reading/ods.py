"""OpenDocument spreadsheets.

Streamed here, because the libraries for ODS build the whole document or unfold its repeats, and
LibreOffice ends ordinary sheets with a million repeated empty rows.
"""

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import LOADED, Job
from gamehub.model.words.reading.markup import Walker
from gamehub.model.words.reading.rows import Budget, Row, Worksheet

_CELLS = ("table-cell", "covered-table-cell")
_SPACES = {"s": " ", "tab": " ", "line-break": "\n", "p": "\n"}


def ods_sheets(content: bytes, job: Job, encoding: str | None = None) -> list[Worksheet]:
    walker = _Content(encoding)
    walker.walk(content, job, 0, LOADED)
    return walker.sheets


def _attribute(attributes: dict[str, str], name: str) -> str:
    return next((value for key, value in attributes.items() if key.endswith(f":{name}")), "")


def _repeat(attributes: dict[str, str], what: str) -> int:
    return max(1, int(_attribute(attributes, f"number-{what}-repeated") or 1))


class _Content(Walker):
    def __init__(self, encoding: str | None) -> None:
        super().__init__(encoding)
        self.sheets: list[Worksheet] = []
        self._budget = Budget()
        self._rows: list[Row] = []
        self._number = self._row_repeat = 1
        self._cells: list[str] = []
        self._column = 0
        self._cell: dict[str, str] = {}
        self._cell_depth = 0
        self._pieces: list[str] = []

    def opened(self, name: str, attributes: dict[str, str]) -> None:
        if self._cell_depth:
            if name in _SPACES:
                self.text(_SPACES[name])
        elif name in _CELLS:
            self._cell, self._cell_depth, self._pieces = attributes, len(self.path), []
        elif name == "table-row":
            self._row_repeat = _repeat(attributes, "rows")
            self._cells, self._column = [], 0
        elif name == "table":
            if len(self.sheets) == limits.MAX_SHEETS:
                raise limits.too_complex()
            self._rows, self._number = [], 1
            self.sheets.append(Worksheet(_attribute(attributes, "name"), self._rows))
        elif self.path[-2:-1] == ["body"] and name in ("text", "presentation", "drawing"):
            raise Malformed("reading.document")

    def text(self, text: str) -> None:
        # Only the cell's own paragraphs: comments and drawings lie in a cell too.
        depth = self._cell_depth
        if depth and len(self.path) > depth and self.path[depth] == "p":
            self._pieces.append(text)

    def closed(self, name: str) -> None:
        if len(self.path) == self._cell_depth:
            self._cell_depth = 0
            start, self._column = self._column, self._column + _repeat(self._cell, "columns")
            if start < limits.MAX_COLUMNS and (value := self._value()):
                self._cells += [""] * (start - len(self._cells))
                self._cells += [value] * (min(self._column, limits.MAX_COLUMNS) - start)
        elif name == "table-row" and not self._cell_depth:
            self._budget.add(self._rows, self._number, self._cells, self._row_repeat)
            self._number += self._row_repeat
            if self._number > 2**31:
                raise limits.too_many_rows()

    def _value(self) -> str:
        if self._cell.get("calcext:value-type") == "error":
            return ""
        if _attribute(self._cell, "value-type") == "date":
            return _attribute(self._cell, "date-value")[:10]
        return (
            "".join(self._pieces).strip()
            or _attribute(self._cell, "string-value")
            or _attribute(self._cell, "value")
            or _attribute(self._cell, "boolean-value").upper()
        )
