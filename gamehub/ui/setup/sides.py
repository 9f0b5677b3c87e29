"""How a set-up's people are split into sides, each of which takes one seat."""

import random
from collections.abc import Mapping, Sequence

from gamehub.model.engine.teams import Team, split_evenly
from gamehub.model.people.names import name_key, new_name
from gamehub.ui.setup.team_names import usual_team_name


class Sides:
    """It keeps what the table has arranged while people come and go.

    `wanted` is how many sides the table has asked for, where it has a choice.
    """

    def __init__(self) -> None:
        self.members: list[list[str]] = []
        self.wanted: int | None = None
        self._titles: dict[int, str] = {}
        self._set_aside: dict[int, tuple[list[list[str]], dict[int, str]]] = {}

    def restore(self, seats: Mapping[str, Sequence[str]], looks: Mapping[str, int]) -> None:
        """Takes over a match's seats, each with its people, and any name that a table gave."""
        self.members = [list(people) for people in seats.values()]
        for at, (name, people) in enumerate(seats.items()):
            if name != usual_team_name(people, looks.get(people[0], 0), ()) and name not in people:
                self._titles[at] = name

    def fit(self, people: Sequence[str], count: int) -> None:
        """Has `count` sides of these people. A newcomer joins the smallest."""
        if count != len(self.members):  # The table may come back to as many as it had.
            self._set_aside[len(self.members)] = self.members, self._titles
            self.members, self._titles = self._set_aside.get(count, ([], {}))
        kept = [[name for name in side if name in people] for side in self.members]
        placed = {name for side in kept for name in side}
        if len(kept) == count > 0:
            for name in (name for name in people if name not in placed):
                min(kept, key=len).append(name)
        if len(kept) != count or not all(kept):
            kept, self._titles = split_evenly(people, count), {}
        self.members = kept

    def shuffle(self) -> None:
        """Gives other sides than before, where there are any."""
        people, before = [name for side in self.members for name in side], self._as_sets()
        for _ in range(20):
            self.members = split_evenly(random.sample(people, len(people)), len(self.members))
            if self._as_sets() != before:
                return

    def _as_sets(self) -> set[frozenset[str]]:
        return set(map(frozenset, self.members))

    def side_of(self, name: str) -> int:
        return next(at for at, side in enumerate(self.members) if name in side)

    def move(self, name: str, to: int) -> None:
        """The last of a side changes places with somebody, so that no side is empty."""
        own, other = self.members[self.side_of(name)], self.members[to % len(self.members)]
        if own is not other:
            own.remove(name)
            if not own:
                own.append(other.pop())
            other.append(name)

    def rename(self, at: int, text: str, looks: Mapping[str, int]) -> None:
        others = [name for side, name in enumerate(self.names(looks)) if side != at]
        self._titles[at] = new_name(text, (*others, *looks))

    def names(self, looks: Mapping[str, int]) -> list[str]:
        """Each side's name. `looks` has everybody at the table, robots too."""
        people = set(map(name_key, looks))
        titles = {at: name for at, name in self._titles.items() if name_key(name) not in people}
        names: list[str] = []
        for at, side in enumerate(self.members):
            taken = (*names, *titles.values(), *looks)
            usual = usual_team_name(side, looks[side[0]], taken) if side[1:] else side[0]
            names.append(titles.get(at, usual))
        return names

    def teams(self, looks: Mapping[str, int]) -> tuple[Team, ...]:
        """The sides that are not just one person under their own name."""
        named = zip(self.names(looks), self.members, strict=True)
        return tuple(Team(name, (*side,)) for name, side in named if [name] != side)
