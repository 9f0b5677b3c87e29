"""Everything that is saved, in one place."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gamehub.model.storage.database import Database
from gamehub.model.storage.tables.circles import Circles
from gamehub.model.storage.tables.history import History
from gamehub.model.storage.tables.players import Players, Standing
from gamehub.model.storage.tables.rows import CircleRow
from gamehub.model.storage.tables.settings import Settings

if TYPE_CHECKING:  # Nothing about words is loaded at launch.
    from gamehub.model.storage.tables.lists import Lists
    from gamehub.model.storage.tables.used_words import UsedWords


class Store:
    """The settings, players, history and words. In memory until its database is opened.

    `players` and `history` are those of the current circle.
    """

    def __init__(self, folder: Path, database: Database | None = None) -> None:
        self.database = database or Database(folder)
        self.circles = Circles(self.database)
        self.settings = Settings(self.database)
        self.players = Players(self.database)
        self.history = History(self.database)

    @cached_property
    def lists(self) -> Lists:
        from gamehub.model.storage.tables.lists import Lists

        return Lists(self.database)

    @cached_property
    def used_words(self) -> UsedWords:
        from gamehub.model.storage.tables.used_words import UsedWords

        return UsedWords(self.database)

    def standings_by_circle(self) -> list[tuple[CircleRow, Standing]]:
        return [
            (circle, standing)
            for circle in self.circles.all()
            for standing in Players(self.database, circle.id).standings()
        ]

    @classmethod
    def opened(cls, folder: Path) -> Store:
        store = cls(folder)
        store.database.open()
        return store

    @contextmanager
    def for_worker(self) -> Iterator[Store]:
        """A store for the thread that enters this, for long work. This one stays readable."""
        with self.database.for_worker() as database:
            yield Store(database.folder, database)
