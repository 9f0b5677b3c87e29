"""Who is going to play, in what order and as which character."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from gamehub.model.people.names import new_name
from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage.tables.players import Players


class Seats:
    """The players of a set-up. Kept apart from its screen, so they survive a visit to the rules."""

    def __init__(self, players: Players, names: Iterable[str], most: int) -> None:
        self.players, self.most = players, most
        self.names = list(names)[:most]
        self.looks = players.looks(self.names)
        self.first: str | None = None
        self.typed = ""

    @property
    def from_first(self) -> tuple[str, ...]:
        start = self.names.index(self.first) if self.first in self.names else 0
        return (*self.names[start:], *self.names[:start])

    def add(self, text: str) -> str:
        name = new_name(text, self.names)
        if len(self.names) >= self.most:
            raise Illegal("refusal.table_full", n=self.most)
        name = self.players.spelling(name) or name
        self.looks[name] = self.players.look_beside(name, self.looks.values())
        self.names.append(name)
        return name

    def add_all(self, names: Iterable[str]) -> None:
        """Adds those who are not on the list, while there is room."""
        for name in names:
            with suppress(Refusal):
                self.add(name)

    @property
    def with_looks(self) -> dict[str, int]:
        return {name: self.looks[name] for name in self.from_first}

    def become(self, looks: Mapping[str, int]) -> None:
        if tuple(looks) != self.from_first:
            self.names, self.first = list(looks), None
        self.looks = dict(looks)

    def remove(self, name: str) -> None:
        self.names.remove(name)
        del self.looks[name]
        if name == self.first:
            self.first = None

    def move(self, name: str, by: int) -> None:
        seat = self.names.index(name)
        self.names.insert(seat + by, self.names.pop(seat))

    def give_look(self, name: str, look: int) -> None:
        """Gives the player that look. Whoever had it gets theirs in exchange."""
        for other in self.looks:
            if self.looks[other] == look:
                self.looks[other] = self.looks[name]
        self.looks[name] = look
