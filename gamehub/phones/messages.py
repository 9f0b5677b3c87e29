"""What a phone may send, read from JSON. Any request of the session's is read by its fields."""

import json
from dataclasses import MISSING, dataclass, fields
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from gamehub.model.refusals import Malformed
from gamehub.session import requests
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.requests import Request
from gamehub.session.subtexto import requests as subtexto

MOST_CHARACTERS = 2_000
_LARGEST_NUMBER = 2**31
_T = TypeVar("_T")


@dataclass(frozen=True)
class Join:
    """A phone that comes `by_itself`, under the name it had, never troubles the table."""

    name: str
    by_itself: bool = False


@dataclass(frozen=True)
class Withdraw:
    """From the lobby, or from a claim."""


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class Ask:
    """A repeat has the same `id`, and gets the first one's answer."""

    id: str
    match: int
    deal: int
    request: Request


Message = Join | Withdraw | Start | Ask

_MESSAGES: dict[str, type[Message]] = {kind.__name__: kind for kind in get_args(Message)}
REQUESTS: dict[str, type[Request]] = {
    name: kind
    for module in (requests, ahorcado, subtexto)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and issubclass(kind, Request) and kind is not Request
}


def read(body: bytes) -> Message:
    """Raises Malformed, and nothing else, for whatever is not a message."""
    try:
        return _one_of(_MESSAGES, json.loads(body))
    except (ValueError, RecursionError):
        raise Malformed("phone.malformed") from None


@cache
def _shape(kind: Any) -> tuple[dict[str, Any], set[str]]:
    """The type of each field, and the fields that may not be left out."""
    hints, parts = get_type_hints(kind), fields(kind)
    needed = {part.name for part in parts if part.default is MISSING}
    return {part.name: hints[part.name] for part in parts}, needed


def _one_of(kinds: dict[str, type[_T]], source: object) -> _T:
    if not isinstance(source, dict) or not isinstance(name := source.pop("type", None), str):
        raise ValueError
    if name not in kinds:
        raise ValueError
    kind: Any = kinds[name]
    hints, needed = _shape(kind)
    if not needed <= source.keys() <= hints.keys():
        raise ValueError
    return kinds[name](**{key: _value(hints[key], value) for key, value in source.items()})


def _value(hint: Any, value: object) -> object:
    if hint is object:  # The session checks these itself.
        return value
    if hint is Request:
        return _one_of(REQUESTS, value)
    if isinstance(hint, UnionType):
        return None if value is None else _value(get_args(hint)[0], value)
    if get_origin(hint) is tuple and isinstance(value, list):
        return tuple(_value(get_args(hint)[0], item) for item in value)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return hint(value)
    if type(value) is not hint:
        raise ValueError
    if isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
        raise ValueError
    if isinstance(value, str):
        value.encode()  # Half a surrogate pair could be neither saved nor shown.
        if len(value) > MOST_CHARACTERS:
            raise ValueError
    return value
