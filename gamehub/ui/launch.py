"""Starts the application, once for each data folder."""

import gc
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QTimer
from PySide6.QtWidgets import QApplication

from gamehub.locations import RESOURCES
from gamehub.ui.ink.pointer import keep_every_sample
from gamehub.ui.window import Window

_KNOCK = "window.knock"
_AFTER_FIRST_PAINT = 200  # Milliseconds.


def prepare(application: QApplication) -> None:
    application.setApplicationName("GameHub")
    application.setDesktopFileName("gamehub")
    application.setCursorFlashTime(0)  # A blinking cursor would keep a timer running.
    keep_every_sample()


def _set_icon(window: Window) -> None:
    from PySide6.QtGui import QIcon

    window.setWindowIcon(QIcon(str(RESOURCES / "icons" / "gamehub.png")))


def launch(folder: Path, language: str | None = None) -> int:
    with suppress(OSError):  # The window will say what is wrong with the folder.
        folder.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(folder / "window.lock"))
    # The system's own lock guards a live owner, so this only clears one that a crash left empty.
    lock.setStaleLockTime(1000)
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        with suppress(OSError):
            (folder / _KNOCK).write_text(str(os.getpid()))
            return 0

    # As an argument, since setStyle would make PySide build all of QStyle's enums first.
    application = QApplication([*sys.argv[:1], "-style", "fusion"])
    prepare(application)
    window = Window(folder, language)

    def report(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            window.close()
            return
        from gamehub.ui.trouble import unexpected

        # Later, since the error may have come in the middle of painting.
        QTimer.singleShot(0, window, lambda: unexpected(window, error))

    sys.excepthook = report
    window.show()
    QTimer.singleShot(_AFTER_FIRST_PAINT, window, lambda: _set_icon(window))
    with suppress(OSError):
        (folder / _KNOCK).touch()
        watcher = QFileSystemWatcher([str(folder / _KNOCK)], window)
        watcher.fileChanged.connect(window.come_forward)
    gc.freeze()
    gc.enable()
    status = application.exec()
    lock.unlock()
    return status
