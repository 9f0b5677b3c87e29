"""A circle's people, their looks and their standings."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from gamehub.model.people.names import name_key
from gamehub.model.storage.tables.circles import InCircle
from gamehub.model.storage.tables.rows import (
    LOOK_COLOURS,
    LOOKS,
    MATCHES,
    ONE_PLAYER,
    PLAYERS,
    SEATS,
    PlayerRow,
    standings_of,
)

# In seconds. Not the calendar day, since an evening goes on past midnight.
_EVENING = 12 * 3600


class Standing(NamedTuple):
    player: str
    game: str
    played: int
    won: int


def free_look(taken: Iterable[int], own: int | None = None, kept: Iterable[int] = ()) -> int:
    """The least `taken` look: somebody's `own`, or else of its colour, and not a `kept` one."""
    used, spoken_for = Counter(taken), Counter(kept)

    def drawbacks(look: int) -> tuple[int, ...]:
        other_colour = own is not None and (look - own) % LOOK_COLOURS != 0
        return used[look], look != own, other_colour, spoken_for[look]

    return min(range(LOOKS), key=drawbacks)


class Players(InCircle):
    def _row(self, name: str) -> PlayerRow | None:
        found = self._database.read(PLAYERS, ONE_PLAYER, self.circle, name_key(name))
        return next(iter(found), None)

    def _row_or_new(self, name: str, look: int) -> PlayerRow:
        return self._row(name) or PlayerRow(name_key(name), name, look, circle=self.circle)

    def _present(self) -> list[PlayerRow]:
        condition = "WHERE circle = ? ORDER BY last_seen DESC, key"
        everybody = self._database.read(PLAYERS, condition, self.circle)
        return [player for player in everybody if not player.removed]

    def add(self, names: Iterable[str]) -> None:
        """Adds those who are not in the circle yet, each with the look that is least used."""
        with self._database.transaction():
            taken = [player.look for player in self._present()]
            for name in names:
                player = self._row_or_new(name, free_look(taken))
                self._database.put(PLAYERS, [player._replace(removed=0)])
                taken.append(player.look)

    def recent_first(self) -> list[str]:
        return [player.name for player in self._present()]

    def spelling(self, name: str) -> str | None:
        known = self._row(name)
        return known.name if known else None

    def look(self, name: str) -> int:
        """A player's own look, with nobody else at the table."""
        return self.looks([name])[name]

    def look_beside(self, name: str, taken: Iterable[int]) -> int:
        """The look of somebody who joins a table. It leaves those who are absent their own."""
        known, kept = self._row(name), (player.look for player in self._present())
        return free_look(taken, known.look if known else None, kept)

    def looks(self, names: Iterable[str]) -> dict[str, int]:
        """Each player's own look, or a free one where somebody earlier at the table has it."""
        wanted = {name: self._row(name) for name in names}
        given: dict[str, int] = {}
        for name, known in wanted.items():
            if known and known.look not in given.values():
                given[name] = known.look
        for name, known in wanted.items():
            if name not in given:
                given[name] = free_look(given.values(), known.look if known else None)
        return {name: given[name] for name in wanted}

    def seat_looks(
        self, seats: Iterable[str], members_of: Callable[[str], Sequence[str]]
    ) -> dict[str, int]:
        """As `looks`. A team has that of its first member."""
        faces = {seat: members_of(seat)[0] for seat in seats}
        looks = self.looks(faces.values())
        return {seat: looks[name] for seat, name in faces.items()}

    def choose_looks(self, looks: Mapping[str, int]) -> None:
        with self._database.transaction():
            for name, look in looks.items():
                self._database.put(PLAYERS, [self._row_or_new(name, look)._replace(look=look)])

    def mark_seen(self, names: Iterable[str], date: float) -> None:
        with self._database.transaction():
            for name, look in self.looks(names).items():
                known = self._row_or_new(name, look)
                self._database.put(PLAYERS, [known._replace(last_seen=max(known.last_seen, date))])

    def unhide(self, names: Iterable[str]) -> None:
        """Shows again any removed player's stand-in name that somebody sits down under."""
        with self._database.transaction():
            for known in map(self._row, names):
                if known and known.removed:
                    self._database.change(PLAYERS, known, removed=0)

    def _named(self, totals: Iterable[tuple[str, str, int, int]]) -> list[Standing]:
        names = {row.key: row.name for row in self._present()}
        return [
            Standing(names[key], game, *counts) for game, key, *counts in totals if key in names
        ]

    def standings(self) -> list[Standing]:
        """The totals of finished matches that could be won; within each game, most wins first."""
        with self._database.reading() as connection:
            own = self.circle
            totals = [row[1:] for row in standings_of(connection) if row[0] == own]
        return self._named(sorted(totals, key=lambda row: (row[0], -row[3], row[2], row[1])))

    def today(self) -> list[Standing]:
        """The totals of this evening's matches of any game, imports aside; most wins first."""
        now, played, won = time.time(), Counter[str](), Counter[str]()
        recent = "WHERE circle = ? AND ended_here BETWEEN ? AND ?"
        evening = now - _EVENING, now + _EVENING
        for match in self._database.read(MATCHES, recent, self.circle, *evening):
            for seat in self._database.read(SEATS, "WHERE match = ? AND played", match.number):
                played[seat.player] += 1
                won[seat.player] += seat.won
        keys = sorted(played, key=lambda key: (-won[key], played[key], key))
        return self._named(("", key, played[key], won[key]) for key in keys)

    def best_streak(self, name: str) -> int:
        condition = "WHERE circle = ? AND player = ? ORDER BY streak DESC LIMIT 1"
        best = self._database.read(SEATS, condition, self.circle, name_key(name))
        return sum(seat.streak for seat in best)
