"""The families and classes that people, matches and standings belong to.

Players call one a group, which in the code is a variant of a game.
"""

import os
from collections.abc import Iterable
from operator import attrgetter

from gamehub.model.people.names import LIST_NAME_LIMIT, checked_name, name_key
from gamehub.model.refusals import Illegal
from gamehub.model.storage.database import Database
from gamehub.model.storage.errors import Damaged
from gamehub.model.storage.tables.rows import CIRCLES, CircleRow


class Circles:
    """There is always at least one circle. The one that the data begins with has no name."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[CircleRow]:
        return sorted(self._database.read(CIRCLES), key=lambda circle: name_key(circle.name))

    @property
    def several(self) -> bool:
        return len(self._database.read(CIRCLES)) > 1

    @property
    def current(self) -> CircleRow:
        if not (circles := self._database.read(CIRCLES)):
            raise Damaged
        return max(circles, key=attrgetter("chosen"))

    def choose(self, circle_id: str) -> None:
        with self._database.transaction():
            if (current := self.current).id != circle_id:
                self._change(circle_id, chosen=current.chosen + 1)

    def create(self, text: str, reserved: Iterable[str] = ()) -> str:
        """Adds an empty circle, and gives its id. Its name may not be among the `reserved`."""
        with self._database.transaction():
            return self._add(self._free_name(text, reserved))

    def rename(self, circle_id: str, text: str, reserved: Iterable[str] = ()) -> None:
        with self._database.transaction():
            self._change(circle_id, name=self._free_name(text, reserved, circle_id))

    def called(self, name: str) -> str:
        """The id of the circle of that name, made if need be. An unused first one is renamed."""
        with self._database.transaction():
            circles = self.all()
            for circle in circles:
                if name_key(circle.name) == name_key(name):
                    return circle.id
            name = name and checked_name(name, LIST_NAME_LIMIT)
            if (
                circles[1:]
                or circles[0].name
                or self._database.rows("SELECT 1 FROM players LIMIT 1")
            ):
                return self._add(name)
            self._change(circles[0].id, name=name)
            return circles[0].id

    def _free_name(self, text: str, reserved: Iterable[str], own: str | None = None) -> str:
        name = checked_name(text, LIST_NAME_LIMIT)
        for other in (*reserved, *(circle.name for circle in self.all() if circle.id != own)):
            if name_key(other) == name_key(name):
                raise Illegal("circles.name_taken", name=other)
        return name

    def _add(self, name: str) -> str:
        circle = CircleRow(os.urandom(6).hex(), name)
        self._database.put(CIRCLES, [circle])
        return circle.id

    def _change(self, circle_id: str, **fields: object) -> None:
        for circle in self._database.read(CIRCLES, "WHERE id = ?", circle_id):
            self._database.change(CIRCLES, circle, **fields)


class InCircle:
    """A table as one circle sees it: the one given, or else whichever is current at the time."""

    def __init__(self, database: Database, circle: str | None = None) -> None:
        self._database, self._given = database, circle

    @property
    def circle(self) -> str:
        return Circles(self._database).current.id if self._given is None else self._given
