"""Makes the automatic backups without holding up the window."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread

from gamehub.model.storage.database import Database
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.progress import Progress
from gamehub.ui.kit.shell import Shell


class AutomaticBackups:
    def __init__(self, database: Database, window: Shell) -> None:
        self._database, self._window = database, window
        self._thread: Thread | None = None
        self.before_the_last: Callable[[], object] = lambda: None

    def back_up(self) -> None:
        """Starts a backup, unless nothing has changed or the last one is still being made."""
        database, busy = self._database, self._thread is not None and self._thread.is_alive()
        if database.saved and database.changed and not busy:
            from gamehub.model.storage.safety.backups import rotate

            with suppress(StoreError):  # The next move will meet it again, and tell the table.
                database.keep_in_place()
                database.changed = False
                self._start("backup", partial(rotate, database.folder))

    def check(self, damaged: Callable[[], object]) -> None:
        """Looks for damage in the background, and calls `damaged` on that thread."""
        from gamehub.model.storage.safety.backups import find_damage

        self.wait()
        folder = self._database.folder
        self._start("check", lambda progress: find_damage(folder, progress) and damaged())

    def _start(self, name: str, work: Callable[[Progress], object]) -> None:
        right_of_way = self._window.right_of_way

        def run() -> None:
            right_of_way.give_way()
            work(right_of_way.give_way)

        self._thread = Thread(target=run, name=name)
        right_of_way.start(self._thread)

    def wait(self) -> None:
        if self._thread is not None:
            self._window.right_of_way.release()
            self._thread.join()

    def finish(self) -> None:
        """Makes the closing backup, and closes the database."""
        self.before_the_last()
        self.wait()
        self.back_up()
        self.wait()
        self._database.close()
