"""What a reader may know of any match. Each game adds its latest round."""

from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields, is_dataclass
from typing import Any

from gamehub.model.engine.fields import Json

# A field's metadata. What `replay` prints for a match that uses no newer rule never changes, so
# such a rule's fields are printed only where they say something, and a screen's aids never are.
IF_USED = {"printed": "if used"}
UNPRINTED = {"printed": "never"}


@dataclass(frozen=True, kw_only=True)
class View:
    """What a reader may know. It is built from public fields, never by subtracting secrets."""

    round: int
    rounds: int | None
    round_open: bool
    players: tuple[str, ...]
    away: tuple[str, ...]
    players_needed: int
    lead: str
    waiting: tuple[str, ...]
    scores: Mapping[str, int]
    places: Mapping[str, int]
    over: bool
    winners: tuple[str, ...]
    leaving: tuple[str, ...] = field(default=(), metadata=IF_USED)
    computers: Mapping[str, int] = field(default_factory=dict, metadata=IF_USED)

    def to_json(self) -> Json:
        """The line that `replay` prints, with the latest round's fields at the top level."""
        plain: Json = _plain(self)
        latest: Json = plain.pop("latest", {})
        return plain | latest


def _printed(part: Field[object], value: object) -> bool:
    if part.metadata == IF_USED:
        return bool(value) and value != part.default
    return value is not None and part.metadata != UNPRINTED


def _plain(value: Any) -> Any:
    if not isinstance(value, View) and hasattr(value, "to_json"):
        return value.to_json()
    if is_dataclass(value):
        pairs = ((part, getattr(value, part.name)) for part in fields(value))
        return {part.name: _plain(inner) for part, inner in pairs if _printed(part, inner)}
    if isinstance(value, Mapping):
        return {name: _plain(inner) for name, inner in value.items()}
    if isinstance(value, tuple):
        return [_plain(inner) for inner in value]
    return value
