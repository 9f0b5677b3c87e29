"""Scenes as JSON, whatever their fields.

A mapping becomes a sorted list of pairs, so that its order tells nothing and any name is a safe
key. Ink is bulky, so a scene only names it, and a phone fetches each drawing once.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from enum import Enum
from functools import cache, cached_property
from hashlib import blake2b
from inspect import getmembers
from typing import Any

from gamehub.model.alphabets import Alphabet
from gamehub.model.fields import Json
from gamehub.model.options import WordChoice
from gamehub.model.subtexto.drawing import Drawing
from gamehub.session.scenes import Scene

MARKS = "marks"
_AS_THEY_ARE = frozenset((str, int, float, bool, type(None)))
_MOST_REMEMBERED = 2_000

Ink = dict[str, object]


def encoded(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), default=Drawing.to_json).encode()


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=10).hexdigest()


@dataclass(frozen=True)
class Notice:
    """All that one phone may know now, and the `ink` that it may fetch."""

    body: bytes
    ink: Ink = field(default_factory=dict)

    @cached_property
    def tag(self) -> str:
        """Made from the body alone: a counter would tell how much the others have done."""
        return _digest(self.body)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(part.name for part in fields(kind))


@cache
def _scene_names(phase: type) -> tuple[str, ...]:
    """With what the phase works out from its fields, so that the page needs no rule."""
    worked_out = getmembers(phase, lambda member: isinstance(member, property))
    return _field_names(phase) + tuple(name for name, _ in worked_out if not hasattr(Scene, name))


class Wire:
    def __init__(self) -> None:
        # By identity. Each entry holds its value, so that no other can come by the same id.
        self._done: dict[int, tuple[object, object, Ink]] = {}

    def scene(self, scene: Scene, ink: Ink) -> Json:
        """Adds to `ink` whatever the result names."""
        if len(self._done) > _MOST_REMEMBERED:
            self._done.clear()
        phase: type = type(scene)
        plain: Json = {"phase": phase.__name__}
        for name in _scene_names(phase):
            value = getattr(scene, name)
            if name == MARKS:
                ink[MARKS], value = value, len(value)
            plain[name] = self._plain(value, ink)
        return plain

    def _plain(self, value: Any, ink: Ink) -> object:
        if type(value) in _AS_THEY_ARE:
            return value
        if isinstance(value, Mapping):  # It could change under the same id.
            return [[key, self._plain(value[key], ink)] for key in sorted(value)]
        if id(value) not in self._done:
            named: Ink = {}
            self._done[id(value)] = value, self._converted(value, named), named
        _, plain, named = self._done[id(value)]
        ink.update(named)
        return plain

    def _converted(self, value: Any, ink: Ink) -> object:
        match value:
            case Enum():
                return value.value
            case type():
                return value.__name__
            case Drawing():
                name = _digest(encoded(value))
                ink[name] = value
                return name
            case Alphabet():
                return value.to_json()
            case WordChoice():  # It may list the very words to be guessed.
                return None
            case frozenset() | set():
                return sorted((self._plain(item, ink) for item in value), key=str)
            case tuple() if hasattr(value, "_fields"):
                return {name: self._plain(getattr(value, name), ink) for name in value._fields}
            case tuple() | list() | range():
                return [self._plain(item, ink) for item in value]
        if is_dataclass(value):
            names = _field_names(value.__class__)
            return {name: self._plain(getattr(value, name), ink) for name in names}
        raise TypeError(f"A scene holds a {type(value).__name__}, which has no form in JSON")
