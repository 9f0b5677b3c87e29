"""Turns views and scenes into JSON.

The keys of a mapping are sorted, so that their order tells nothing. Ink is bulky, so a scene only
names it, and a phone fetches each drawing once.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import Any

import msgspec

from gamehub.model.ink.drawing import Drawing
from gamehub.phones.messages import InkName, SentScene
from gamehub.phones.scene_structs import MARKS, scene_struct
from gamehub.session.scenes import Scene

# The drawings and marks that a phone may fetch, by name.
Ink = dict[str, object]


def encoded(value: object) -> bytes:
    # In two steps, since msgspec sorts only keys that are text. The hook is for `InkName`.
    plain = msgspec.to_builtins(value, str_keys=True, enc_hook=str)
    return msgspec.json.encode(plain, order="sorted")


@dataclass(frozen=True)
class Update:
    """One phone's view as JSON, and the `ink` that it may fetch. It is padded as if `size` long."""

    body: bytes
    ink: Ink = field(default_factory=dict)
    size: int = 0

    @cached_property
    def tag(self) -> str:
        """Made from the body alone: a counter would tell how much the others have done."""
        return blake2b(self.body, digest_size=10).hexdigest()

    def encoded_ink(self, name: str) -> bytes | None:
        """None for ink that the view does not name."""
        if name not in self.ink:
            return None
        ink = self.ink[name]
        # Not sorted: the page compares a saved mark with the one that it sent, as text.
        return msgspec.json.encode(ink.to_json() if isinstance(ink, Drawing) else ink)


def sent_scene(scene: Scene, may: Iterable[type]) -> tuple[SentScene, Ink]:
    """The scene as it is sent to a phone that `may` make these requests, and the ink it names."""
    ink = Ink()

    def convert(values: dict[str, Any], struct: Any) -> Any:
        return msgspec.convert(values, struct, from_attributes=True, dec_hook=convert_custom)

    def convert_custom(kind: Any, value: Any) -> object:
        if kind is InkName:
            ink[value.digest] = value
            return InkName(value.digest)
        return kind(msgspec.structs.asdict(convert(value._asdict(), kind.struct)))

    classes: tuple[type, type] = type(scene), type(scene.options)
    struct = scene_struct(*classes)
    values = {name: getattr(scene, name) for name in struct.__struct_fields__}
    values["may"] = sorted(request.__name__ for request in may)
    if MARKS in values:
        ink[MARKS], values[MARKS] = values[MARKS], len(values[MARKS])
    return convert(values, struct), ink
