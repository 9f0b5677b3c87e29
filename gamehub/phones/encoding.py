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
from typing import Any, NamedTuple

from gamehub.model.engine.fields import Json
from gamehub.model.engine.options import WordChoice
from gamehub.model.ink.drawing import Drawing
from gamehub.model.words.alphabets import Alphabet
from gamehub.session.scenes import Finished, Scene

MARKS = "marks"
_AS_THEY_ARE = frozenset((str, int, float, bool, type(None)))
_MOST_REMEMBERED = 400
_ENCODER = json.JSONEncoder(separators=(",", ":"), default=Drawing.to_json)

Ink = dict[str, object]


def encoded(value: object) -> bytes:
    return _ENCODER.encode(value).encode()


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=10).hexdigest()


@dataclass(frozen=True)
class Update:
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


class _Member(NamedTuple):
    """One of a scene's fields, as it stands in a JSON object."""

    value: object
    text: bytes
    ink: Ink


class Wire:
    """A vote changes little of any scene, and that little alike for all, so most work is kept."""

    def __init__(self) -> None:
        self._by_reader: dict[str | None, dict[str, _Member]] = {}
        self._latest: dict[str, _Member] = {}
        # By identity. Each entry holds its drawing, so that no other can come by the same id.
        self._names: dict[int, tuple[Drawing, str]] = {}

    def notice(self, scene: Scene, besides: Json) -> Update:
        phase: type = type(scene)
        before = self._by_reader.setdefault(scene.reader, {})
        texts, ink = (
            [
                b'"phase":"%s"'
                % (Finished if isinstance(scene, Finished) else phase).__name__.encode()
            ],
            Ink(),
        )
        for name in _scene_names(phase):
            value = getattr(scene, name)
            if name == MARKS:
                ink[MARKS], value = value, len(value)
            elif name == "may" and scene.reader is None:  # What the table may do is the laptop's.
                value = ()
            member = before.get(name)
            if member is None or member.value != value:
                member = before[name] = self._member(name, value)
            texts.append(member.text)
            ink |= member.ink
        return Update(b'%s,"scene":{%s}}' % (encoded(besides)[:-1], b",".join(texts)), ink)

    def _member(self, name: str, value: object) -> _Member:
        if name not in self._latest or self._latest[name].value != value:
            ink = Ink()
            text = encoded({name: self._plain(value, ink)})[1:-1]
            self._latest[name] = _Member(value, text, ink)
        return self._latest[name]

    def _name(self, drawing: Drawing) -> str:
        if id(drawing) not in self._names:
            if len(self._names) > _MOST_REMEMBERED:
                self._names.clear()
            self._names[id(drawing)] = drawing, _digest(encoded(drawing))
        return self._names[id(drawing)][1]

    def _plain(self, value: Any, ink: Ink) -> object:
        if type(value) in _AS_THEY_ARE:
            return value
        match value:
            case Mapping():
                return [[key, self._plain(value[key], ink)] for key in sorted(value)]
            case Enum():
                return value.value
            case type():
                return value.__name__
            case Drawing():
                ink[name := self._name(value)] = value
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
