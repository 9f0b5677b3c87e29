"""Everything that is saved, in one place."""

from pathlib import Path

from gamehub.model.storage.database import Database
from gamehub.model.storage.history import History
from gamehub.model.storage.lists import Lists
from gamehub.model.storage.players import Players
from gamehub.model.storage.settings import Settings


class Store:
    """In memory until its database is opened."""

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.settings = Settings(self.database)
        self.players = Players(self.database)
        self.history = History(self.database)
        self.lists = Lists(self.database)

    @classmethod
    def opened(cls, folder: Path) -> "Store":
        store = cls(folder)
        store.database.open()
        return store
