"""For each scene class, the struct in which phones are sent it.

A struct has the scene's declared fields and the properties that its phase adds, so the page
needs no rule of the game. The page's `types.js` is generated from these same structs.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache, reduce
from inspect import getmembers
from operator import or_
from types import GenericAlias, UnionType
from typing import Any, ClassVar, Union, cast, get_args, get_origin, get_type_hints

from msgspec import Struct, defstruct

from gamehub.model.engine.options import WordChoice
from gamehub.model.ink.drawing import Drawing
from gamehub.phones.messages import InkName, SentScene
from gamehub.session.scenes import Scene

# A scene's field of this name is sent as its length, and its content is fetched like a drawing.
MARKS = "marks"


class NamedFields(dict[str, object]):
    """A named tuple as a JSON object, where msgspec would make an array. `struct` has its types."""

    struct: ClassVar[type[Struct]]


@cache
def scene_struct(scene: type, options: type) -> type[SentScene]:
    """The scenes that all games share do not declare which game's `options` they hold."""
    properties = {
        name: get_type_hints(member.fget)["return"]
        for name, member in getmembers(scene, lambda member: isinstance(member, property))
        if not hasattr(Scene, name)
    }
    types = _declared_types(scene) | properties | {"options": options, "may": list[str]}
    if MARKS in types:
        types[MARKS] = int
    struct = defstruct(scene.__name__, _sent_fields(types), bases=(SentScene,))
    return cast(type[SentScene], struct)


def _declared_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    return {name: hints[name] for name in names}


def _sent_fields(types: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """A `WordChoice` is left out, since it may list the very words to be guessed."""
    return [(name, _sent_type(kind)) for name, kind in types.items() if kind is not WordChoice]


@cache
def _sent_type(kind: Any) -> Any:
    if kind is Drawing:
        return InkName
    if origin := get_origin(kind):
        if origin in (set, frozenset):
            raise TypeError("A set's order could tell a secret: give the scene a sorted tuple")
        parts = tuple(map(_sent_type, get_args(kind)))
        return reduce(or_, parts) if origin in (Union, UnionType) else GenericAlias(origin, parts)
    if not (is_dataclass(kind) or hasattr(kind, "_fields")):
        return kind
    struct = defstruct(kind.__name__, _sent_fields(_declared_types(kind)))
    return struct if is_dataclass(kind) else type(kind.__name__, (NamedFields,), {"struct": struct})
