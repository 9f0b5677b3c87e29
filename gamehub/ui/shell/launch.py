"""Starts the application, once for each data folder."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from gamehub.locations import RESOURCES
from gamehub.ui.ink.pointer import keep_every_sample
from gamehub.ui.shell.only_window import OnlyWindow
from gamehub.ui.shell.window import Window

_AFTER_FIRST_PAINT = 200  # Milliseconds.


def prepare(application: QApplication) -> None:
    application.setApplicationName("GameHub")
    application.setDesktopFileName("gamehub")
    application.setCursorFlashTime(0)  # A blinking cursor would keep a timer running.
    # Qt falls back on the face whose name matches our variable font's, "ExtraLight". In Linux's
    # usual family that face has no Hebrew or Arabic, so a family without one goes first.
    QFont.insertSubstitution("Nunito", "DejaVu Sans Condensed")
    keep_every_sample()
    sys.setswitchinterval(0.00002)  # Or each call to the painter waits 5 ms for a busy worker.


def _set_icon(window: Window) -> None:
    from PySide6.QtGui import QIcon

    window.setWindowIcon(QIcon(str(RESOURCES / "icons" / "gamehub.png")))


def launch(folder: Path, make_window: Callable[[], Window]) -> int:
    only = OnlyWindow(folder)
    if not only.claim():
        return 0

    if (
        sys.platform == "win32"
    ):  # DirectWrite paints every weight of a variable font as its thinnest.
        os.environ.setdefault("QT_QPA_PLATFORM", "windows:fontengine=freetype")
    # As an argument, since setStyle would make PySide build all of QStyle's enums first.
    application = QApplication([*sys.argv[:1], "-style", "fusion"])
    prepare(application)
    window = make_window()

    def report(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            window.close()
            return
        # Later, since the error may have come in the middle of painting.
        QTimer.singleShot(0, window, lambda: window.saving.troubles.unexpected(error))

    def after_first_paint() -> None:
        _set_icon(window)
        only.answer_knocks(window, window.come_forward)
        window.saving.look_for_damage()

    sys.excepthook = report
    window.show()
    later = QTimer(window, singleShot=True)
    later.timeout.connect(after_first_paint)
    later.start(_AFTER_FIRST_PAINT)
    window.saving.backups.before_the_last = only.release
    gc.freeze()
    gc.enable()
    status = application.exec()
    only.release()
    return status
