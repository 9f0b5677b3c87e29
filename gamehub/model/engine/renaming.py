"""Renames players in a match's set-up, moves and summary."""

from collections.abc import Callable, Container, Iterable
from dataclasses import replace
from typing import Any

from gamehub.model.engine.fields import Json
from gamehub.model.engine.record import Record
from gamehub.model.games import GAMES

Renaming = Callable[[str], str]

_IN_ANY_MOVE = frozenset({"by", "name", "after", "asked_by"})
_IN_A_SUMMARY = frozenset({"scores", "places", "winners"})


def renamed_moves(game: str, moves: Iterable[Json], rename: Renaming) -> list[Json]:
    fields = _IN_ANY_MOVE | GAMES[game].name_fields
    return [_renamed_fields(move, fields, rename) for move in moves]


def renamed_summary(summary: Json, rename: Renaming) -> Json:
    return _renamed_fields(summary, _IN_A_SUMMARY, rename)


def renamed_setup(record: Record, rename: Renaming) -> Record:
    options = _renamed_fields(record.options, {"computers"}, rename)
    if teams := options.get("teams"):
        options["teams"] = {rename(team): list(map(rename, teams[team])) for team in teams}
    return replace(record, players=tuple(map(rename, record.players)), options=options)


def renamed_record(record: Record, rename: Renaming) -> Record:
    moves = renamed_moves(record.game, (move.to_json() for move, _ in record.steps()), rename)
    return replace(renamed_setup(record, rename), moves=moves)


def _renamed_fields(source: Json, fields: Container[str], rename: Renaming) -> Json:
    """Renames in those fields, each a name, a list of names, or a value for each name."""

    def renamed(value: Any) -> Any:
        if isinstance(value, dict):
            return {rename(name): inner for name, inner in value.items()}
        return list(map(rename, value)) if isinstance(value, list) else value and rename(value)

    return {field: renamed(value) if field in fields else value for field, value in source.items()}
