"""Playing in memory while the disk refuses, and going back to the disk with nothing lost."""

from gamehub.model.storage.progress import Progress, unwatched
from gamehub.model.storage.store import Store


class UnsavedPlay:
    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._database.go_unsaved()

    def save(self, progress: Progress = unwatched) -> None:
        self._database.save_again(progress)
