"""Playing in memory while the disk refuses, and going back to the disk with nothing lost."""

from contextlib import closing

from gamehub.model.storage.records import Records
from gamehub.model.storage.store import Store


def _ids(store: Store) -> set[str]:
    query = "SELECT id FROM matches UNION SELECT id FROM lists"
    return {identity for (identity,) in store.database.rows(query)}


class UnsavedPlay:
    def __init__(self, store: Store) -> None:
        self._store = store
        store.database.go_unsaved()
        store.database.changed = False
        # So that what is deleted meanwhile does not come back from the disk.
        self._known = _ids(store)

    def save(self) -> None:
        """The disk may hold more: what a command has added since, or all that could not be read."""
        store, disk = self._store, Store.opened(self._store.database.folder)
        known = self._known | _ids(store)
        with closing(disk.database):
            for number, identity in disk.database.rows("SELECT number, id FROM matches"):
                if identity not in known and (record := Records(disk.database).load(number)):
                    Records(store.database).add(record)
            for own in disk.lists.all():
                if own.id not in known:
                    store.lists.adopt(own, disk.lists.entries(own.id))
        store.database.save_again()
