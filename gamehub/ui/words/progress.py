"""A progress bar with a cancel button, for work that turns out to be long."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtGui import QPainter

from gamehub.model.refusals import Refusal
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading.result import Progress
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Dialog
from gamehub.ui.kit.paint import panel

if TYPE_CHECKING:
    from gamehub.ui.window import Window

# Shorter work shows no bar, which would only flash.
QUIET_SECONDS = 0.08
FRAME_SECONDS = 0.03
_STEP = 1000


class Cancelled(Refusal):
    def __init__(self) -> None:
        super().__init__("lists.cancelled")


class Working(Dialog):
    def __init__(self, app: Window, title: str) -> None:
        super().__init__(app)
        self._title, self._done = title, 0.0
        self.busy, self.quitting = True, False

    def build(self) -> None:
        body = self.frame(self._title, 620, 70, CANCEL)
        self._bar = self.picture(body.band(0, 26), self._paint_bar, self._title, "bar")
        self._percent = self.label(body.band(34, 32), "", ink="soft", name="percent")
        self.answers()

    def advance(self, done: float) -> None:
        self._done = done
        self._percent.setText(f"{done:.0%}")
        self._bar.update()

    def _paint_bar(self, painter: QPainter, box: Box) -> None:
        panel(painter, box)
        panel(painter, box.part(0, max(box.h, box.w * self._done)), "action", None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Closing the window waits for the work to unwind: it may be inside a transaction."""
        if event.type() != QEvent.Type.Close or not self.busy:
            return False
        event.ignore()
        self.dismiss()
        self.quitting = True
        return True


@contextmanager
def progress_bar(app: Window, title: str) -> Iterator[Progress]:
    """Gives a function to report to, which keeps the window alive and raises `Cancelled`.

    The work stays on the window's thread, as the store's connection must.
    """
    dialog: Working | None = None
    due = time.monotonic() + QUIET_SECONDS

    def report(done: float) -> None:
        nonlocal dialog, due
        if time.monotonic() < due:
            return
        if dialog is None:
            dialog = Working(app, title)
            app.installEventFilter(dialog)
            app.open_dialog(dialog)
        dialog.advance(done)
        QCoreApplication.processEvents()
        if dialog not in app.dialogs:
            raise Cancelled
        due = time.monotonic() + FRAME_SECONDS

    try:
        yield report
    finally:
        if dialog is not None:
            dialog.busy = False
            app.close_dialog(dialog)
            if dialog.quitting:
                QTimer.singleShot(0, app, app.close)


def paced(entries: Sequence[Entry], report: Progress) -> Iterator[Entry]:
    for first in range(0, len(entries), _STEP):
        report(first / len(entries))
        yield from entries[first : first + _STEP]
