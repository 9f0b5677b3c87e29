"""The list of saved matches. It reads summaries, so it needs neither the moves nor the rules."""

import json
from typing import NamedTuple

from gamehub.model.letters import name_key
from gamehub.model.storage.database import Database
from gamehub.model.storage.rows import MATCHES, MatchRow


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


def _summary(row: MatchRow) -> Summary:
    return Summary(row.number, row.game, row.date, bool(row.over), **json.loads(row.summary))


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _summaries(self, condition: str, *values: object) -> list[Summary]:
        return list(map(_summary, self._database.read(MATCHES, condition, *values)))

    def newest(self, count: int, skip: int = 0) -> list[Summary]:
        return self._summaries("ORDER BY date DESC, number DESC LIMIT ? OFFSET ?", count, skip)

    def unfinished(self, count: int, skip: int = 0) -> list[Summary]:
        condition = "WHERE NOT over ORDER BY date DESC, number DESC LIMIT ? OFFSET ?"
        return self._summaries(condition, count, skip)

    def of_player(self, name: str, count: int = -1, skip: int = 0) -> list[Summary]:
        condition = """WHERE EXISTS (SELECT 1 FROM seats WHERE match = number AND player = ?)
            ORDER BY date DESC, number DESC LIMIT ? OFFSET ?"""
        return self._summaries(condition, name_key(name), count, skip)

    def of_list(self, list_id: str) -> list[Summary]:
        """The matches that were set up to take words from it, newest first."""
        condition = "WHERE instr(options, ?) ORDER BY date DESC, number DESC"
        return self._summaries(condition, json.dumps(list_id))

    def numbers(self) -> list[int]:
        return [number for (number,) in self._database.rows("SELECT number FROM matches")]

    def delete(self, number: int) -> None:
        identity = self._database.value("SELECT id FROM matches WHERE number = ?", number)
        self._database.write("DELETE FROM matches WHERE number = ?", number)
        self._database.dropped.add(identity)
