"""Makes the rotating backups without holding up the window."""

from threading import Thread

from gamehub.model.storage import backups
from gamehub.model.storage.database import Database


class Keeper:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread: Thread | None = None

    def back_up(self) -> None:
        """Unless nothing has changed since the last one, or that one is still being made."""
        busy = self._thread is not None and self._thread.is_alive()
        if self._database.saved and self._database.changed and not busy:
            self._database.changed = False
            self._thread = Thread(target=backups.rotate, args=(self._database.folder,))
            self._thread.start()

    def wait(self) -> None:
        if self._thread is not None:
            self._thread.join()

    def finish(self) -> None:
        self.wait()
        self.back_up()
        self.wait()
        self._database.close()
