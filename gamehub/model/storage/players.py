"""The people who have played, their looks and their standings."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gamehub.model.letters import name_key
from gamehub.model.storage.database import Database

LOOKS = 12


class Standing(NamedTuple):
    player: str
    game: str
    played: int
    won: int


def free_look(taken: Iterable[int]) -> int:
    used = list(taken)
    return min(range(LOOKS), key=used.count)


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def recent_first(self) -> list[str]:
        query = "SELECT name FROM players WHERE NOT removed ORDER BY last_seen DESC, key"
        return [name for (name,) in self._database.rows(query)]

    def spelling(self, name: str) -> str | None:
        known: str | None = self._database.value(
            "SELECT name FROM players WHERE key = ?", name_key(name)
        )
        return known

    def look(self, name: str) -> int:
        """Away from any table."""
        return self.looks([name])[name]

    def looks(self, names: Iterable[str]) -> dict[str, int]:
        """Each player's own look, or a free one where somebody earlier at the table has it."""
        query = "SELECT look FROM players WHERE key = ?"
        wanted = {name: self._database.value(query, name_key(name)) for name in names}
        given: dict[str, int] = {}
        for name, look in wanted.items():
            if look is not None and look not in given.values():
                given[name] = look
        for name in wanted:
            if name not in given:
                given[name] = free_look(given.values())
        return {name: given[name] for name in wanted}

    def choose_looks(self, looks: Mapping[str, int]) -> None:
        self._database.write_many(
            """INSERT INTO players (key, name, look) VALUES (?, ?, ?)
            ON CONFLICT (key) DO UPDATE SET look = excluded.look""",
            [(name_key(name), name, look) for name, look in looks.items()],
        )

    def saw(self, names: Iterable[str], date: float) -> None:
        self._database.write_many(
            """INSERT INTO players (key, name, look, last_seen) VALUES (?, ?, ?, ?)
            ON CONFLICT (key) DO UPDATE SET last_seen = max(last_seen, excluded.last_seen)""",
            [(name_key(name), name, look, date) for name, look in self.looks(names).items()],
        )

    def welcome(self, names: Iterable[str]) -> None:
        """Somebody who sits down under a removed player's stand-in name must not stay hidden."""
        query = "UPDATE players SET removed = 0 WHERE key = ? AND removed"
        self._database.write_many(query, [(name_key(name),) for name in names])

    def standings(self) -> list[Standing]:
        """Over finished matches; within each game, most wins first."""
        rows = self._database.rows(
            """SELECT name, game, played, won FROM standings JOIN players ON key = player
            WHERE NOT removed ORDER BY game, won DESC, played, key"""
        )
        return [Standing(*row) for row in rows]

    def standings_since(self, moment: float) -> list[Standing]:
        """Over the matches that ended in this window since then."""
        rows = self._database.rows(
            """SELECT name, seats.game, count(*), sum(won) FROM matches
            JOIN seats ON match = number JOIN players ON key = player
            WHERE ended_here >= ? AND NOT removed GROUP BY key, seats.game""",
            moment,
        )
        return [Standing(*row) for row in rows]

    def best_streak(self, name: str) -> int:
        query = "SELECT max(streak) FROM seats WHERE player = ?"
        return self._database.value(query, name_key(name)) or 0
