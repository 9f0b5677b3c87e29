"""Who is going to play, in what order and as which character."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from gamehub.model.people.names import checked_name, name_key, new_name
from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage.tables.players import Players


class Seats:
    """The players of a set-up. Kept apart from its screen, so they survive a visit to the rules."""

    def __init__(self, players: Players, names: Iterable[str], most: int) -> None:
        self.players, self.most = players, most
        self.names = list(names)[:most]
        self.looks = players.looks(self.names)
        self.typed = ""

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

    def add_every(self, names: Sequence[str]) -> None:
        """Adds those who are not on the list: all of them, or on a Refusal none."""
        if len({name_key(checked_name(name)) for name in (*names, *self.names)}) > self.most:
            raise Illegal("refusal.table_full", n=self.most)
        self.add_all(names)

    @property
    def with_looks(self) -> dict[str, int]:
        return {name: self.looks[name] for name in self.names}

    def become(self, looks: Mapping[str, int]) -> None:
        self.names, self.looks = list(looks), dict(looks)

    def remove(self, name: str) -> None:
        self.names.remove(name)
        del self.looks[name]

    def move(self, name: str, to: int) -> None:
        self.names.remove(name)
        self.names.insert(max(0, to), name)

    def start_with(self, name: str) -> None:
        """Turns the table, so that everybody keeps their neighbours."""
        first = self.names.index(name)
        self.names = [*self.names[first:], *self.names[:first]]

    def give_look(self, name: str, look: int) -> None:
        """Gives the player that look. Whoever had it gets theirs in exchange."""
        for other in self.looks:
            if self.looks[other] == look:
                self.looks[other] = self.looks[name]
        self.looks[name] = look
