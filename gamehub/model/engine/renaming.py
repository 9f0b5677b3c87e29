"""Where names stand in a match's set-up, moves and summary."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gamehub.model.engine.fields import Json
from gamehub.model.engine.record import Record

Renaming = Callable[[str], str]

# The fields that hold a name, a list of names, or a value for each name.
_NAME_FIELDS = frozenset({"by", "name", "after"})
_NAME_LISTS = frozenset({"order", "winners"})
_BY_NAME = frozenset({"words", "second", "scores", "places"})


def renamed_fields(source: Json, rename: Renaming) -> Json:
    """Of a move or a summary, as the app writes them."""

    def renamed(field: str, value: Any) -> Any:
        if field in _NAME_FIELDS:
            return value and rename(value)
        if field in _NAME_LISTS:
            return list(map(rename, value))
        return _renamed_keys(value, rename) if field in _BY_NAME else value

    return {field: renamed(field, value) for field, value in source.items()}


def renamed_setup(record: Record, rename: Renaming) -> Record:
    options = dict(record.options)
    if "computers" in options:
        options["computers"] = _renamed_keys(options["computers"], rename)
    return replace(record, players=tuple(map(rename, record.players)), options=options)


def renamed_record(record: Record, rename: Renaming) -> Record:
    moves = [renamed_fields(move.to_json(), rename) for move, _ in record.steps()]
    return replace(renamed_setup(record, rename), moves=moves)


def _renamed_keys(by_name: Json, rename: Renaming) -> Json:
    return {rename(name): value for name, value in by_name.items()}
