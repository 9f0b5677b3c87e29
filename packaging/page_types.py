"""Writes resources/phone/types.js from the Python types: python packaging/page_types.py"""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_type_hints

from msgspec import inspect

sys.path.insert(0, str(Path(__file__).parents[1]))

from gamehub.phones import messages
from gamehub.phones.scene_structs import NamedFields, scene_struct
from gamehub.session.games import GAMES
from gamehub.session.requests import Request
from gamehub.session.scenes import Scene

TYPES_FILE = Path(__file__).parents[1] / "resources" / "phone" / "types.js"
_HEADING = "// Generated from the Python types. Do not edit: run `python packaging/page_types.py`."
_PLAIN: dict[type, str] = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
}
_ALIASES: dict[type, str] = {
    messages.SentScene: "Scene",
    messages.InkName: "string",
    Request: "Request",
}


def _descendants(scene: type[Scene]) -> Iterator[type[Scene]]:
    """It comes first itself. A scene that a test has declared is left out."""
    if scene.__module__.startswith("gamehub."):
        yield scene
        for child in sorted(scene.__subclasses__(), key=lambda child: child.__name__):
            yield from _descendants(child)


def all_scenes() -> list[type[Scene]]:
    GAMES.records()  # Imports each game's scenes.
    return list(_descendants(Scene))


def _scene_fields(scene: type) -> dict[str, inspect.Field]:
    info = inspect.type_info(scene_struct(scene, get_type_hints(scene)["options"]))
    assert isinstance(info, inspect.StructType)
    return {field.name: field for field in info.fields}


def _literals(values: Iterable[object]) -> str:
    return " | ".join(map(json.dumps, values))


class _Typedefs:
    """The JSDoc type of each name. Spelling a type defines those that it refers to."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}

    def define(self, name: str, definition: str) -> str:
        if self.by_name.setdefault(name, definition) != definition:
            raise ValueError(f"Two types that phones use are both called {name}")
        return name

    def add(self, kind: Any) -> str:
        return self._spell(inspect.type_info(kind))

    def add_scene(self, scene: type[Scene]) -> None:
        """As its parent, and the fields that it adds or narrows."""
        parents = [base for base in scene.__bases__ if issubclass(base, Scene)]
        inherited = [field for base in parents for field in _scene_fields(base).values()]
        own = [field for field in _scene_fields(scene).values() if field not in inherited]
        phase = f"phase: {_literals(each.__name__ for each in _descendants(scene))}"
        parts = [*(base.__name__ for base in parents), self._object(own, phase)]
        self.define(scene.__name__, " & ".join(parts))

    def _object(self, fields: Iterable[inspect.Field], *first: str) -> str:
        members = (f"{f.name}{'' if f.required else '?'}: {self._spell(f.type)}" for f in fields)
        return "{\n" + "".join(f"  {member},\n" for member in (*first, *members)) + "}"

    def _spell(self, info: inspect.Type) -> str:
        match info:
            case inspect.StructType(cls=kind) | inspect.CustomType(cls=kind) if kind in _ALIASES:
                return _ALIASES[kind]
            case inspect.CustomType(cls=kind) if issubclass(kind, NamedFields):
                return self.add(kind.struct)
            case inspect.StructType():
                tag = [f"{info.tag_field}: {json.dumps(info.tag)}"] if info.tag else []
                return self.define(info.cls.__name__, self._object(info.fields, *tag))
            case inspect.TypedDictType():
                return self.define(info.cls.__name__, self._object(info.fields))
            case inspect.EnumType():
                return self.define(info.cls.__name__, _literals(each.value for each in info.cls))
            case inspect.LiteralType():
                return _literals(info.values)
            case inspect.UnionType():
                return " | ".join(map(self._spell, info.types))
            case inspect.DictType():
                return f"Record<string, {self._spell(info.value_type)}>"
            case inspect.CollectionType():
                return f"Array<{self._spell(info.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self._spell, info.item_types))}]"
        return _PLAIN[type(info)]


def source() -> str:
    typedefs, scenes = _Typedefs(), all_scenes()
    heads = messages.RequestHead, messages.AnswerHead
    for kind in (*heads, messages.View, messages.Album, messages.Refused, messages.FetchedDrawing):
        typedefs.add(kind)
    for scene in scenes:
        typedefs.add_scene(scene)
    by_phase = "".join(f"  {scene.__name__}: {scene.__name__},\n" for scene in scenes)
    typedefs.define("ScenesByPhase", f"{{\n{by_phase}}}")
    requests = sorted(messages.all_requests(), key=lambda request: request.__name__)
    typedefs.define("Request", "\n  | ".join(map(typedefs.add, requests)))
    typedefs.define("RequestName", 'Request["type"]')
    typedefs.define("Message", typedefs.add(messages.Message))
    comments = (
        f"/**\n@typedef {{{definition}}} {name}".replace("\n", "\n * ") + "\n */"
        for name, definition in typedefs.by_name.items()
    )
    return "\n\n".join([_HEADING, *comments, "export {};\n"])


if __name__ == "__main__":
    TYPES_FILE.write_text(source(), encoding="utf-8", newline="\n")
