"""Who is here today, and on which phone.

It has a file of its own, so that no match, backup or export holds a token, a code or a key.
"""

import re
import time
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct, field

from gamehub.model.files import replacing
from gamehub.model.people.names import name_key

ROOM_FILE = "room.json"
IDLE_SECONDS = 12 * 3600
# In place of a host's name: no phone is to be the host.
LAPTOP_ALONE = ""
_MOST_TOLD = 200
_KEY_BYTES = 32


def _unaccented(name: str) -> str:
    return re.sub("[\u0300-\u0302\u0308]", "", unicodedata.normalize("NFD", name_key(name)))


class Person(Struct):
    """`token` is their phone's, if they have one.

    A name is `settled` once the laptop has given it or a match has seated it: the phone cannot
    change it then. Whoever has `left` a match is not expected at the next until they ask.
    One with `members` is a team: those people, on one phone and under one name.
    """

    look: int
    token: str = ""
    settled: bool = False
    left: bool = False
    members: dict[str, "Person"] = {}


class Wait(Struct):
    """A phone waits for consent to play as `name`, or to take `mates`, and shows this `number`."""

    name: str
    number: int
    mates: tuple[str, ...] = ()


class RoomRecord(Struct):
    """`people` are in the order that their phones came, and `line_up` is in seating order.

    `waits` and `told`, which is a key in resources/text, go by token. `host` is the laptop's pick.
    `network` is the one that the table agreed to, and `lobby` the game that it is gathering for.
    """

    code: str = ""
    key: Annotated[bytes, Meta(min_length=_KEY_BYTES, max_length=_KEY_BYTES)] = bytes(_KEY_BYTES)
    network: str = ""
    last_used: float = field(default_factory=time.time)
    people: dict[str, Person] = {}
    line_up: list[str] = []
    waits: dict[str, Wait] = {}
    told: dict[str, str] = {}
    watchers: list[str] = []
    host: str | None = None
    locked: bool = False
    lobby: str = ""
    matches_with_drawings: list[int] = []

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        """The saved room, unless it has ended. One that cannot be read has ended too."""
        with suppress(OSError, ValueError):
            record = msgspec.json.decode((folder / ROOM_FILE).read_bytes(), type=cls)
            if not record.is_idle:
                return record
        cls.delete(folder)
        return None

    def save(self, folder: Path) -> None:
        """A failing disk is passed over: at worst, phones ask for their seats after a restart."""
        with suppress(OSError), replacing(folder / ROOM_FILE, private=True) as partial:
            partial.write_bytes(msgspec.json.encode(self))

    @staticmethod
    def delete(folder: Path) -> None:
        with suppress(OSError):
            (folder / ROOM_FILE).unlink()

    @property
    def is_idle(self) -> bool:
        return abs(time.time() - self.last_used) >= IDLE_SECONDS

    @property
    def expected_seats(self) -> dict[str, int]:
        """Who would play the next match, and their looks: the line-up, then those who sat out."""
        here = (name for name in (*self.line_up, *self.people) if name in self.people)
        return {name: self.people[name].look for name in here if not self.people[name].left}

    @property
    def expected(self) -> dict[str, int]:
        return self.people_in(self.expected_seats)

    def people_in(self, looks: dict[str, int]) -> dict[str, int]:
        """Those seats with each team's members in its place. The first has the team's look."""
        people: dict[str, int] = {}
        for seat, look in looks.items():
            members = self.people[seat].members if seat in self.people else {}
            people |= {name: one.look for name, one in members.items()}
            people[next(iter(members), seat)] = look
        return people

    @property
    def members(self) -> dict[str, str]:
        """Everybody who is in a team, with its name."""
        return {name: team for team, one in self.people.items() for name in one.members}

    @property
    def headcount(self) -> int:
        return sum(len(one.members) or 1 for one in self.people.values())

    def team_of(self, name: str) -> str | None:
        teams = (team for one, team in self.members.items() if name_key(one) == name_key(name))
        return next(teams, None)

    def find(self, name: str) -> str | None:
        """The room's spelling of a name."""
        if name in self.people:
            return name
        return next((known for known in self.people if name_key(known) == name_key(name)), None)

    def find_alike(self, name: str) -> str | None:
        """As `find`, or else a name that differs only by its accents, which children leave out.

        It finds those in teams too.
        """
        here = (*self.people, *self.members)
        same = (known for known in here if name_key(known) == name_key(name))
        alike = (known for known in here if _unaccented(known) == _unaccented(name))
        return next(same, None) or next(alike, None)

    def owner(self, token: str) -> str | None:
        return next((name for name, one in self.people.items() if one.token == token), None)

    def token(self, name: str) -> str:
        return self.people[name].token if name in self.people else ""

    def tell(self, token: str, why: str) -> None:
        if token:
            self.told = dict([*self.told.items(), (token, why)][-_MOST_TOLD:])

    def drop_waits(self, lapsed: Callable[[Wait], bool]) -> None:
        for token, wait in [*self.waits.items()]:
            if lapsed(wait):
                del self.waits[token]
                self.tell(token, "phone.turned_down")

    def forget_those_with_no_phone(self, names: Iterable[str]) -> None:
        for name in list(names):
            if name in self.people and not self.token(name):
                self.remove(name)

    def bind(self, name: str, token: str) -> None:
        """Makes this the one phone of that person."""
        if old := self.token(name):
            self.waits.pop(old, None)
            self.tell(old, "phone.shut_out")
        else:
            self.people[name] = self.people.pop(name)
        self.people[name].token = token
        self.drop_waits(lambda wait: name in wait.mates)
        self.waits.pop(token, None)
        self.told.pop(token, None)
        self.watchers = [other for other in self.watchers if other != token]

    def remove(self, name: str) -> None:
        self.tell(self.token(name), "phone.removed")
        self.people.pop(name, None)
        self.line_up = [other for other in self.line_up if other != name]
        self.waits = {token: wait for token, wait in self.waits.items() if wait.name != name}
        self.drop_waits(lambda wait: name in wait.mates)
        self.host = None if self.host == name else self.host

    def rename(self, old: str, new: str | None) -> None:
        """With no `new` name, removes them. Of two who are merged, one with a phone stays."""
        known, other = self.find(old) or old, self.find(new) if new else None
        if new is None or (other and other != known and self.token(other)):
            self.remove(known)
            return
        renamed = {known: new}
        people = (
            (name, one) for name, one in self.people.items() if name == known or name != other
        )
        if known in self.people:
            self.people[known].settled = True
            self.people = {renamed.get(name, name): one for name, one in people}
        self.line_up = list(dict.fromkeys(renamed.get(name, name) for name in self.line_up))
        for wait in self.waits.values():
            wait.name = renamed.get(wait.name, wait.name)
        self.host = new if self.host == known else self.host
