"""Finds the people in rows of cells, and asks where the rows can be read in two ways."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain

from gamehub.model.people.class_lists.cells import Rows
from gamehub.model.people.class_lists.headings import Column, column_headed, is_remark
from gamehub.model.people.class_lists.short_names import Person, divided, out_of_capitals, parts
from gamehub.model.people.names import NAME_LIMIT
from gamehub.model.refusals import Malformed

EACH = "each"  # The answer that every cell is somebody else.

_HEADING_ROWS = 20
_NUMBER = re.compile(r"\d{1,3}(?:[.)\-–]+ ?| (?:[-–] )?)(?=\D)")
_BULLET = re.compile(r"^[-–•·*] ?")
_AND = re.compile(r"(?:^| )(?:y|e|and|&) ")
_FULL_STOP = re.compile(r"(?<=\w\w)\.$")  # Not an initial's.
_ORDERS = {Column.GIVEN_FIRST: True, Column.SURNAME_FIRST: False}


class Unclear(Malformed):
    """A question about a list. `options` has what to show for each answer to its `topic`."""

    def __init__(
        self, topic: str, options: Mapping[str, str], reason: str, **details: object
    ) -> None:
        super().__init__(reason, **details)
        self.topic, self.options = topic, options


def _most(facts: Iterable[object]) -> bool:
    held = list(map(bool, facts))
    return 2 * sum(held) > len(held)


def _filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def _cell(row: list[str], column: int) -> str:
    return "".join(row[column : column + 1])


def _is_name(cell: str) -> bool:
    return sum(map(str.isalpha, cell)) > 1 and not re.search(r"[\d@]", cell)


def _unnumbered(cell: str) -> str:
    return cell[number.end() :] if (number := _NUMBER.match(cell)) else cell


def _holds_names(cells: list[str]) -> bool:
    """Unlike a column of numbers or addresses, or one that repeats a class or a sex."""
    repeats = len(cells) > 3 and 3 * len(set(cells)) <= len(cells) + 2
    return _most(_is_name(_unnumbered(cell)) for cell in cells) and not repeats


class Layout:
    """One reading of a list. `left_out` is what it took for a title or a total."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.left_out: list[str] = []

    def people(self, rows: Rows) -> list[Person]:
        headed = [sum(map(bool, map(column_headed, row))) for row in rows[:_HEADING_ROWS]]
        if any(headed):
            at = max(range(len(headed)), key=lambda row: (headed[row], row))
            self._leave_out(rows[:at])
            return self._under(rows[at], [row for row in rows[at + 1 :] if row != rows[at]])
        table = [row for row in rows if len(_filled(row)) > 1]
        if table[1:] and 2 * len(table) >= len(rows) and (found := self._in_table(table)):
            self._leave_out(row for row in rows if row not in table)
            return found
        return self._in_column([cell for row in rows for cell in _listed(_filled(row))])

    def _leave_out(self, rows: Iterable[list[str]]) -> None:
        self.left_out += (" ".join(_filled(row)) for row in rows)

    def _ask(self, topic: str, options: Mapping[str, str], row: str) -> str:
        if (answer := self._answers.get(topic, "")) not in options:
            raise Unclear(topic, options, "circles.which_name", row=row)
        return answer

    def _under(self, header: list[str], body: Rows) -> list[Person]:
        kinds = list(map(column_headed, header))
        surnames = [at for at, kind in enumerate(kinds) if kind is Column.SURNAME]
        if surnames and Column.GIVEN in kinds:
            return self._from_columns(body, kinds.index(Column.GIVEN), surnames)
        ranked = (*_ORDERS, Column.GIVEN, Column.WHOLE)
        columns = [kinds.index(kind) for kind in ranked if kind in kinds]
        if not columns:
            raise Malformed("circles.only_surnames", column=header[surnames[0]])
        # `Alumno` may head their numbers.
        at = next((c for c in columns if _holds_names([_cell(r, c) for r in body])), columns[0])
        self._leave_out(row for row in body if not _cell(row, at) and any(map(_is_name, row)))
        # A comma in the name, with no quotes around it, makes the row longer than the header.
        spill = _most(len(_filled(row)) > len(header) for row in body)
        names = (", ".join(_filled(row[at : at + 1 + spill])) for row in body if _cell(row, at))
        return self._in_column(list(map(out_of_capitals, names)), kinds[at])

    def _from_columns(self, body: Rows, given: int, surnames: list[int]) -> list[Person]:
        people = []
        for row in body:
            name, rest = _unnumbered(_cell(row, given)), [_cell(row, at) for at in surnames]
            if any(map(str.isalpha, name)) and not is_remark(name):
                family = _unnumbered(" ".join(_filled(rest)))
                people.append(_from_parts(name, family))
            elif any(map(str.isalpha, "".join(row))):
                self._leave_out([row])
        return people

    def _in_table(self, table: Rows) -> list[Person] | None:
        """The people in a table with no header. None if each of its cells is a person."""
        widths = Counter(map(len, table))
        every = [[_cell(row, at) for row in table] for at in range(max(widths))]
        columns = [at for at, cells in enumerate(every) if _holds_names(cells)]
        if not columns or (len(widths) > 1 and all(map(_is_name, _filled([*chain(*table)])))):
            return None
        whole = [at for at in columns if _most("," in cell for cell in every[at])]
        if whole or not columns[1:]:
            return self._in_column(_filled(every[(whole or columns)[0]]), Column.WHOLE)
        single = [at for at in columns if not _most(parts(_unnumbered(c))[1:] for c in every[at])]
        if len(columns) == 2 and len(single) == 1:
            given = single[0]
        else:
            example = max(table, key=lambda row: len(_filled(row)))
            options = {str(at): example[at] for at in columns if _cell(example, at)} | {EACH: ""}
            if (answer := self._ask("column", options, ", ".join(_filled(example)))) == EACH:
                return None
            given = int(answer)
        return self._from_columns(table, given, [at for at in columns if at != given])

    def _in_column(self, cells: list[str], kind: Column | None = None) -> list[Person]:
        """The people in cells that hold a whole name each. With a `kind`, each is known to."""
        cells = [_BULLET.sub("", cell) for cell in cells]
        if _most(map(_NUMBER.match, cells)):
            self.left_out += (cell for cell in cells if not _NUMBER.match(cell))
            cells, kind = list(map(_unnumbered, filter(_NUMBER.match, cells))), kind or Column.WHOLE
        cells = [cell for cell in cells if re.search(r"[^\d\s.,;_-]", cell)]
        cells = self._between(cells, [not is_remark(cell) for cell in cells])
        given_first = _ORDERS.get(kind) if kind else None
        pairs = [halves for cell in cells if len(halves := _halves(cell)) > 1]
        side = "0" if given_first else "1"
        if pairs and not kind:
            side = self._side_of_comma(pairs, len(cells))
        if side == EACH:
            cells = [half for cell in cells for half in _listed(_halves(cell))]
        elif pairs[2:] and 2 * len(pairs) > len(cells):
            cells = self._between(cells, [bool(_halves(cell)[1:]) for cell in cells])
        plain = [cell for cell in cells if not _halves(cell)[1:]]
        if given_first is None:
            given_first = self._order(plain)
        return [_person(cell, side, given_first) for cell in cells]

    def _between(self, cells: list[str], is_name: list[bool]) -> list[str]:
        """The cells from the first name to the last."""
        names = [at for at, named in enumerate(is_name) if named]
        if not names:
            return cells
        self.left_out += cells[: names[0]] + cells[names[-1] + 1 :]
        return cells[names[0] : names[-1] + 1]

    def _side_of_comma(self, pairs: Rows, lines: int) -> str:
        """Which side of a comma has the given name, or EACH if it lies between two people."""
        two_surnames = _most(parts(pair[0])[1:] for pair in pairs)
        mostly = pairs[1:] and 2 * len(pairs) > lines
        if mostly and two_surnames:
            return "1"
        if not (mostly or two_surnames):
            return EACH
        return self._ask(
            "comma", {"1": pairs[0][1], "0": pairs[0][0], EACH: ""}, ", ".join(pairs[0])
        )

    def _order(self, names: list[str]) -> bool | None:
        """Whether full names begin with the given one. None if they can stay as they are."""
        long = [name for name in names if len(name) > NAME_LIMIT and parts(name)[1:]]
        if not (long and _most(parts(name)[1:] for name in names)):
            return None
        options = {
            "first": divided(out_of_capitals(long[0]), given_first=True).given,
            "last": divided(out_of_capitals(long[0]), given_first=False).given,
        }
        return self._ask("order", options, long[0]) == "first"


def _halves(cell: str) -> list[str]:
    return _filled([half.strip() for half in cell.split(",", 1)])


def _listed(cells: list[str]) -> list[str]:
    """The people on one line, whose end may be `Beto y Carla.`"""
    if not cells[1:]:
        return cells
    return [*cells[:-1], *_filled(_AND.split(_FULL_STOP.sub("", cells[-1]), maxsplit=1))]


def _from_parts(given: str, surnames: str) -> Person:
    return Person(out_of_capitals(_FULL_STOP.sub("", given)), out_of_capitals(surnames))


def _person(cell: str, side: str, given_first: bool | None) -> Person:
    halves = _halves(cell)
    if halves[1:]:
        given = halves.pop(int(side))
        return _from_parts(given, halves[0])
    if given_first is None:
        return Person(halves[0])
    return divided(out_of_capitals(halves[0]), given_first=given_first)
