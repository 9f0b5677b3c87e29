"""JSON, and lists copied out of a program. Objects become a table, and nesting an outline."""

import ast
import json
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.document import Document, Kind, Row, Sheet
from gamehub.model.words.reading.formats.markup import without_html
from gamehub.model.words.reading.layout.names import Name, Role, name_of

_START = re.compile(
    r"(?:\s*+(?://|#|```).*+)*+\s*+(?:[\w .]{1,60}=\s*+)?"
    r"""(?!\{\{c\d)(?=[\[{]\s*+(?:[\[{("'\]}]|//|#))"""
)
_TITLES = ("title", "título", "titulo", "name", "nombre", "topic", "label", "category")
_LISTS = "words palabras vocabulary vocabulario vocab terms items entries cards list lista data"
_WORD = Name(Role.WORD, plain=True)
# Values that make an object a holder of lists, rather than one entry with several senses.
_MANY = 8


def from_json(text: str) -> Document | None:
    if not (start := _START.match(text)):
        return None
    value = _parsed("\n" * start[0].count("\n") + text[start.end() :].rstrip().rstrip(";`\n"))
    if isinstance(value, dict) and "format" in value:
        raise Malformed("reading.other_format")
    outline = _Outline()
    outline.add(value, 1)
    return Document([Sheet("", outline.rows)])


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        broken = Malformed("reading.broken_at", row=error.lineno)
        one_to_a_line = error.msg == "Extra data"
    try:
        if one_to_a_line:
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(text.strip())
    except (ValueError, SyntaxError, TypeError):
        raise broken from None


def _is_nested(value: Any) -> bool:
    return isinstance(value, dict | list | tuple | set)


def _members(value: Any) -> list[Any]:
    return list(value.values() if isinstance(value, dict) else value)


def _text(value: Any) -> str:
    if _is_nested(value):
        texts = [*filter(None, map(_text, _members(value)))]
        return ("; " if any(" " in text for text in texts) else ", ").join(texts)
    return "" if value is None or isinstance(value, bool) else without_html(str(value))


def _fields(record: dict[Any, Any], rest: list[Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Of several objects, such as a word's senses, all but the first go to `rest`."""
    for key, value in record.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            rest += value[1:]
            value = value[0]
        if isinstance(value, dict):
            yield from _fields(value, rest, f"{prefix}{key} ")
        else:
            yield f"{prefix}{key}", _text(value)


def _lists_in(record: dict[Any, Any]) -> dict[Any, Any]:
    """The lists under names such as `words`."""
    return {k: v for k, v in record.items() if str(k).lower() in _LISTS.split() and _is_nested(v)}


def _holds_list(record: dict[Any, Any]) -> bool:
    """Whether it is a list under a name, rather than one entry's fields."""
    others = {str(key): value for key, value in record.items() if key not in _TITLES}
    nested = [key for key, value in others.items() if isinstance(value, list)]
    is_only_a_list = len(nested) == len(others) == 1 < len(record)
    # With a title and no word or hint of its own, its other values only describe its objects.
    if len(nested) == 1 and len(others) < len(record) and _are_records(others[nested[0]]):
        names = (name_of(key) for key in others if key not in nested)
        is_only_a_list |= name_of(nested[0]).role in (None, Role.WORD) and not any(
            name.language or name.role in (Role.WORD, Role.HINT, Role.QUESTION) for name in names
        )
    return is_only_a_list or bool(_lists_in(record)) or any(map(_has_list, record.values()))


def _has_list(value: Any) -> bool:
    if isinstance(value, dict):
        return _holds_list(value)
    if not isinstance(value, list):
        return False
    has_entries = len(value) > 1 and all(
        isinstance(each, dict) and _WORD in map(name_of, map(str, each)) for each in value[:2]
    )
    return len(value) >= _MANY or has_entries or any(map(_has_list, value))


def _are_columns(value: dict[Any, Any]) -> bool:
    """As in `{"words": […], "hints": […]}`."""
    sizes = {len(each) if isinstance(each, list) else 0 for each in value.values()}
    is_named = all(name_of(str(key)).known for key in value)
    return len(value) > 1 and len(sizes) == 1 and sizes != {0} and is_named


def _are_records(values: list[Any]) -> bool:
    """Whether they are objects that share their keys, and so the rows of a table."""
    if not values or not all(isinstance(value, dict) for value in values):
        return False
    keys = Counter(key for value in values for key in value)
    shared = 2 * max(keys.values(), default=0) > len(values) + (len(values) > 1)
    return shared and 2 * sum(map(_holds_list, values)) < len(values)


class _Outline:
    def __init__(self) -> None:
        self.rows: list[Row] = []

    def _row(self, cells: list[str], kind: Kind, depth: int = 0, table: int = 0) -> None:
        if any(cells):
            self.rows.append(Row(len(self.rows) + 1, tuple(cells), kind, depth, table=table))
        if len(self.rows) > limits.MAX_LINES:
            raise limits.too_many_rows()

    def add(self, value: Any, level: int) -> None:
        members, table = _members(value), len(self.rows) + 1
        if _are_records(members) and (len(members) > 1 or not isinstance(value, dict)):
            self._table(value, table)
        elif isinstance(value, dict) and _are_columns(value):
            self._table(
                [dict(zip(value, row, strict=True)) for row in zip(*members, strict=True)], table
            )
        elif isinstance(value, dict):
            self._mapping(value, level, table)
        else:
            for member in members:
                if not _is_nested(member):
                    self._row([_text(member)], Kind.LINE, level)
                elif isinstance(member, dict):
                    self._mapping(member, level + 1, table)
                else:
                    self._row([*map(_text, member)], Kind.CELLS, table=table)

    def _table(self, value: Any, table: int) -> None:
        rests: list[list[Any]] = [[] for _ in value]
        records = [dict(_fields(*each)) for each in zip(_members(value), rests, strict=True)]
        if isinstance(value, dict):
            records = [{"": str(key)} | fields for key, fields in zip(value, records, strict=True)]
        names = [*dict.fromkeys(name for record in records for name in record)]
        names = names[: limits.MAX_COLUMNS]
        self._row(names, Kind.NAMES, table=table)
        for record, rest in zip(records, rests, strict=True):
            self._row([record.get(name, "") for name in names], Kind.CELLS, table=table)
            self._row([_text(rest)], Kind.COMMENT)

    def _mapping(self, value: dict[Any, Any], level: int, table: int) -> None:
        names = [name_of(str(key)) for key in islice(value, _MANY)]
        is_one_entry = all(name.known for name in names) and _WORD in names
        if is_one_entry and not any(map(_is_nested, value.values())):
            self._table([value], table)
            return
        nested = {key: member for key, member in value.items() if _is_nested(member)}
        named = _lists_in(value) if len(value) < 2 * _MANY else {}
        # A few plain values beside a list describe it.
        holders = {key: member for key, member in nested.items() if _has_list(member)}
        lists = named or (nested if len(value) - len(nested) < _MANY else {})
        if len(lists) < len(value) and holders:
            lists = named or holders
        for key, member in value.items():
            if not lists:
                self._row([str(key), _text(member)], Kind.CELLS, table=table)
            elif key not in lists:
                is_title = key in _TITLES or name_of(str(key)).role is Role.TOPIC
                self._row([_text(member)], Kind.HEADING if is_title else Kind.COMMENT, level)
        for key, member in lists.items():
            if len(lists) > 1:
                self._row([str(key)], Kind.HEADING, level + 1)
            self.add(member, level + 1)
