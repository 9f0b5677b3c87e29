"""The people who have played, their looks and their standings."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gamehub.model.letters import name_key
from gamehub.model.storage.database import Database
from gamehub.model.storage.rows import LOOKS as LOOKS
from gamehub.model.storage.rows import MATCHES, PLAYERS, SEATS, PlayerRow, standings_of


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

    def _row(self, name: str) -> PlayerRow | None:
        return next(iter(self._database.read(PLAYERS, "WHERE key = ?", name_key(name))), None)

    def recent_first(self) -> list[str]:
        everybody = self._database.read(PLAYERS, "ORDER BY last_seen DESC, key")
        return [player.name for player in everybody if not player.removed]

    def spelling(self, name: str) -> str | None:
        known = self._row(name)
        return known.name if known else None

    def look(self, name: str) -> int:
        """Away from any table."""
        return self.looks([name])[name]

    def looks(self, names: Iterable[str]) -> dict[str, int]:
        """Each player's own look, or a free one where somebody earlier at the table has it."""
        wanted = {name: self._row(name) for name in names}
        given: dict[str, int] = {}
        for name, known in wanted.items():
            if known and known.look not in given.values():
                given[name] = known.look
        for name in wanted:
            if name not in given:
                given[name] = free_look(given.values())
        return {name: given[name] for name in wanted}

    def choose_looks(self, looks: Mapping[str, int]) -> None:
        with self._database.transaction():
            for name, look in looks.items():
                known = self._row(name) or PlayerRow(name_key(name), name, look)
                self._database.put(PLAYERS, [known._replace(look=look)])

    def saw(self, names: Iterable[str], date: float) -> None:
        with self._database.transaction():
            for name, look in self.looks(names).items():
                known = self._row(name) or PlayerRow(name_key(name), name, look)
                self._database.put(PLAYERS, [known._replace(last_seen=max(known.last_seen, date))])

    def welcome(self, names: Iterable[str]) -> None:
        """Somebody who sits down under a removed player's stand-in name must not stay hidden."""
        with self._database.transaction():
            for known in map(self._row, names):
                if known and known.removed:
                    self._database.change(PLAYERS, known, removed=0)

    def _named(self, totals: Iterable[tuple[str, str, int, int]]) -> list[Standing]:
        names = {row.key: row.name for row in self._database.read(PLAYERS) if not row.removed}
        return [
            Standing(names[key], game, *counts) for game, key, *counts in totals if key in names
        ]

    def standings(self) -> list[Standing]:
        """Over finished matches; within each game, most wins first."""
        with self._database.reading() as connection:
            totals = standings_of(connection)
        return self._named(sorted(totals, key=lambda row: (row[0], -row[3], row[2], row[1])))

    def standings_since(self, moment: float) -> list[Standing]:
        """Over the matches that ended in this window since then."""
        played, won = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for match in self._database.read(MATCHES, "WHERE ended_here >= ?", moment):
            for seat in self._database.read(SEATS, "WHERE match = ?", match.number):
                played[seat.player, seat.game] += 1
                won[seat.player, seat.game] += seat.won
        return self._named(
            (game, key, played[key, game], won[key, game]) for key, game in sorted(played)
        )

    def best_streak(self, name: str) -> int:
        condition = "WHERE player = ? ORDER BY streak DESC LIMIT 1"
        return sum(seat.streak for seat in self._database.read(SEATS, condition, name_key(name)))
