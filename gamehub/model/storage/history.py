"""The list of saved matches. It reads summaries, so it needs neither the moves nor the rules."""

import json
from typing import NamedTuple

from gamehub.model.letters import name_key
from gamehub.model.storage.database import Database


class Summary(NamedTuple):
    """As of the last round that the table has seen scored."""

    number: int
    game: str
    date: float
    over: bool
    variant: str
    scores: dict[str, int]
    places: dict[str, int]
    winners: list[str]
    completed: int
    rounds: int | None


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _summaries(self, condition: str, *values: object) -> list[Summary]:
        query = f"SELECT number, game, date, over, summary FROM matches {condition}"
        return [
            Summary(number, game, date, bool(over), **json.loads(summary))
            for number, game, date, over, summary in self._database.rows(query, *values)
        ]

    def newest(self, count: int, skip: int = 0) -> list[Summary]:
        return self._summaries("ORDER BY date DESC, number DESC LIMIT ? OFFSET ?", count, skip)

    def unfinished(self, count: int, skip: int = 0) -> list[Summary]:
        condition = "WHERE NOT over ORDER BY date DESC, number DESC LIMIT ? OFFSET ?"
        return self._summaries(condition, count, skip)

    def of_player(self, name: str, count: int = -1, skip: int = 0) -> list[Summary]:
        condition = """WHERE number IN (SELECT match FROM seats WHERE player = ?)
            ORDER BY date DESC, number DESC LIMIT ? OFFSET ?"""
        return self._summaries(condition, name_key(name), count, skip)

    def numbers(self) -> list[int]:
        return [number for (number,) in self._database.rows("SELECT number FROM matches")]

    def delete(self, number: int) -> None:
        self._database.write("DELETE FROM matches WHERE number = ?", number)
