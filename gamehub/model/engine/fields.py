"""Typed reading of JSON objects, with a refusal that names the field at fault."""

from collections.abc import Collection
from enum import StrEnum
from typing import Any, TypeVar

from gamehub.model.refusals import Malformed

# Far past any real field. Normalising a run of marks takes time that grows with its square.
MOST_CHARACTERS = 10_000
MOST_ITEMS = 1_000

Json = dict[str, Any]
_T = TypeVar("_T")
_Choice = TypeVar("_Choice", bound=StrEnum)
_EXPECTED: dict[type, str] = {
    str: "refusal.field_not_text",
    int: "refusal.field_not_number",
    bool: "refusal.field_not_flag",
    list: "refusal.field_not_list",
    dict: "refusal.field_not_object",
}


def quoted(value: object) -> str:
    """An untrusted value, made short and printable for a refusal's message."""
    text = "".join(c if c.isprintable() else "?" for c in str(value)[:41])
    return text if len(text) <= 40 else text[:39] + "…"


def optional(source: Json, name: str, kind: type[_T]) -> _T | None:
    value = source.get(name)
    if kind is int and type(value) is float and value.is_integer():
        value = int(value)
    if value is not None and type(value) is not kind:
        raise Malformed(_EXPECTED[kind], field=quoted(name))
    if isinstance(value, str | dict):
        _check_size(name, [value] if isinstance(value, str) else value)
    return value


def _check_size(name: str, items: Collection[str]) -> None:
    if len(items) > MOST_ITEMS or any(len(item) > MOST_CHARACTERS for item in items):
        raise Malformed("refusal.field_too_long", field=quoted(name))


def required(source: Json, name: str, kind: type[_T]) -> _T:
    value = optional(source, name, kind)
    if value is None:
        raise Malformed("refusal.field_missing", field=quoted(name))
    return value


def texts(source: Json, name: str) -> tuple[str, ...]:
    items = required(source, name, list)
    if not all(isinstance(item, str) for item in items):
        raise Malformed("refusal.field_not_texts", field=name)
    _check_size(name, items)
    return tuple(items)


def texts_by_text(source: Json, name: str) -> dict[str, str]:
    """A field that maps text to text. Empty if it is left out."""
    found = optional(source, name, dict) or {}
    return {key: required(found, key, str) for key in found}


def one_of(source: Json, name: str, allowed: Collection[_T], default: _T) -> _T:
    value = optional(source, name, type(default))
    if value is not None and value not in allowed:
        listed = ", ".join(map(str, allowed))
        raise Malformed("refusal.field_not_allowed", field=quoted(name), allowed=listed)
    return default if value is None else value


def member(source: Json, name: str, default: _Choice) -> _Choice:
    """The member of `default`'s enum that the field names."""
    choices = type(default)
    return choices(one_of(source, name, [choice.value for choice in choices], default.value))


def check_spelling(source: Json, *names: str) -> None:
    """Refuses an option that looks like a misspelling of one of `names`, lest it be ignored."""
    for meant in names:
        if meant in source:
            continue
        for given in source:
            if _is_misspelling(given.strip().lower(), meant):
                raise Malformed("refusal.misspelt_option", field=quoted(given), meant=meant)


def _is_misspelling(given: str, meant: str) -> bool:
    if given[:1] != meant[0] or abs(len(given) - len(meant)) > 2:
        return False
    from difflib import SequenceMatcher

    return SequenceMatcher(None, given, meant).ratio() >= 0.8
