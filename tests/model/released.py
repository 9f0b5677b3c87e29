"""Opening a database that a release stored."""

import shutil

from gamehub.model.storage.store import Store

WAYS_IN = ["as the database", "as a backup"]


def opened(database, way, folder):
    """For a fixture to yield from: a store in `folder` that took the file in by that `way`."""
    folder.mkdir()
    store = Store(folder)
    if way == "as a backup":
        store.database.restore(database)
    else:
        shutil.copy(database, folder)
        store.database.open()
    yield store
    store.database.close()
