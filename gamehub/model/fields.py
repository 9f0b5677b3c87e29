"""Typed reading of JSON objects, with a refusal that names the field at fault."""

from collections.abc import Collection
from typing import Any, TypeVar

from gamehub.model.refusals import Malformed

Json = dict[str, Any]
_T = TypeVar("_T")
_EXPECTED: dict[type, str] = {
    str: "refusal.field_not_text",
    int: "refusal.field_not_number",
    bool: "refusal.field_not_flag",
    list: "refusal.field_not_list",
    dict: "refusal.field_not_object",
}


def quoted(value: object) -> str:
    """A stranger's value, short and on one line, for a refusal."""
    text = "".join(c if c.isprintable() else "?" for c in str(value)[:41])
    return text if len(text) <= 40 else text[:39] + "…"


def optional(source: Json, name: str, kind: type[_T]) -> _T | None:
    value = source.get(name)
    if kind is int and type(value) is float and value.is_integer():
        value = int(value)
    if value is None or type(value) is kind:
        return value
    raise Malformed(_EXPECTED[kind], field=quoted(name))


def required(source: Json, name: str, kind: type[_T]) -> _T:
    value = optional(source, name, kind)
    if value is None:
        raise Malformed("refusal.field_missing", field=quoted(name))
    return value


def texts(source: Json, name: str) -> tuple[str, ...]:
    items = required(source, name, list)
    if not all(isinstance(item, str) for item in items):
        raise Malformed("refusal.field_not_texts", field=name)
    return tuple(items)


def one_of(source: Json, name: str, allowed: Collection[_T], default: _T) -> _T:
    value = optional(source, name, type(default))
    if value is not None and value not in allowed:
        listed = ", ".join(map(str, allowed))
        raise Malformed("refusal.field_not_allowed", field=name, allowed=listed)
    return default if value is None else value


def only(source: Json, *known: str) -> None:
    """A misspelt option would silently play another game, so unknown ones are refused."""
    for name in source:
        if name not in known:
            raise Malformed("refusal.unknown_option", field=quoted(name))
