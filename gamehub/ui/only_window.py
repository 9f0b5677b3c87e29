"""One window for each data folder: a second launch brings the first one forward."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject

_PATIENCE_SECONDS = 10


class OnlyWindow:
    """A newcomer writes to the knock file, and the window that answers empties it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._knock = folder, folder / "window.knock"
        self._lock = QLockFile(str(folder / "window.lock"))
        # The system's own lock guards a live owner: this only clears one that a crash left empty.
        self._lock.setStaleLockTime(1000)

    def _is_taken(self) -> bool:
        failed = QLockFile.LockError.LockFailedError
        return not self._lock.tryLock(0) and self._lock.error() == failed

    def claim(self) -> bool:
        """False if another window has it. One that is closing is waited for."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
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
        def answer() -> None:
            with suppress(OSError):
                if self._lock.isLocked() and self._knock.stat().st_size:
                    come_forward()
                    os.truncate(self._knock, 0)

        with suppress(OSError):
            self._knock.touch()
            QFileSystemWatcher([str(self._knock)], window).fileChanged.connect(answer)
            os.truncate(self._knock, 0)  # Whoever knocked so far has this new window.

    def release(self) -> None:
        self._lock.unlock()
