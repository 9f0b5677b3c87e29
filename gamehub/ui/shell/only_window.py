"""One window for each data folder: a second launch brings the first one forward."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, QTimer

from gamehub.model.files import OWNER_ONLY, make_folder

_PATIENCE_SECONDS = 10
_LOOK_AGAIN_MILLISECONDS = 300


class OnlyWindow:
    """A data folder's lock. A later launch writes to a knock file, which its holder empties."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._knock = folder, folder / "window.knock"
        self._lock = self._new_lock()

    def _new_lock(self) -> QLockFile:
        lock = QLockFile(str(self._folder / "window.lock"))
        # The system's own lock guards a live owner: this only clears one that a crash left empty.
        lock.setStaleLockTime(1000)
        return lock

    def _is_taken(self) -> bool:
        failed = QLockFile.LockError.LockFailedError
        return not self._lock.tryLock(0) and self._lock.error() == failed

    def claim(self) -> bool:
        """Takes the lock, waiting for a window that is closing. False if another window has it."""
        try:
            make_folder(self._folder, private=True)
            if not self._is_taken():
                return True
            self._knock.write_text(str(os.getpid()))
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while self._knock.stat().st_size and time.monotonic() < deadline:
                if not self._is_taken():
                    return True
                time.sleep(0.03)
        except OSError:
            return True  # The window will say what is wrong with the folder.
        return False

    def answer_knocks(self, window: QObject, come_forward: Callable[[], object]) -> None:
        watcher = QFileSystemWatcher(window)

        def watch() -> None:
            try:
                self._knock.touch(OWNER_ONLY)
                watcher.addPath(str(self._knock))
                os.truncate(self._knock, 0)  # Whoever knocked so far has this new window.
            except FileNotFoundError:
                QTimer.singleShot(_LOOK_AGAIN_MILLISECONDS, window, come_back)
            except OSError:
                pass

        def come_back() -> None:
            """Locks and watches again, after the folder was deleted or replaced."""
            if self._lock.isLocked():
                self._lock_again()
                watch()

        def answer() -> None:
            if not watcher.files():
                QTimer.singleShot(_LOOK_AGAIN_MILLISECONDS, window, come_back)
            with suppress(OSError):
                if self._lock.isLocked() and self._knock.stat().st_size:
                    come_forward()
                    os.truncate(self._knock, 0)

        watcher.fileChanged.connect(answer)
        watch()

    def _lock_again(self) -> None:
        """Takes the lock anew, if it is free: unlocking deletes whatever file has its name."""
        trial = self._new_lock()
        if trial.tryLock(0):
            trial.unlock()
            with suppress(OSError):
                Path(trial.fileName()).touch()
            self._lock.unlock()
            self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()
