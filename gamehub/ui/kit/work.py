"""Long work, on a thread of its own, with a progress bar and a way to cancel it."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event, Thread, current_thread
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPainter

from gamehub.model.refusals import Refusal
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.kit.layer import Layer
from gamehub.ui.kit.paint import panel
from gamehub.ui.kit.shell import Refused, Shell

_Result = TypeVar("_Result")
# Is told how much is done, out of a total that is 1 unless given. It raises Cancelled.
Report = Callable[..., None]
# Shorter work shows no bar, which would only flash.
QUIET_MILLISECONDS = 150
_FRAME_MILLISECONDS = 60
_USUAL_THRESHOLDS = gc.get_threshold()


class Cancelled(Refusal):
    def __init__(self) -> None:
        super().__init__("common.cancelled")


def in_background(
    app: Shell,
    title: str,
    work: Callable[[Report], _Result],
    done: Callable[[_Result], object],
    refused: Refused | None = None,
    *,
    outside: bool = False,
    cancellable: bool = True,
) -> None:
    """Runs `work` on a thread, behind a progress dialog, and gives its result to `done`.

    `work` must touch no widget, nor the window's connection to the store. Phones wait for it until
    it calls `let_go_of_store`. Nothing follows if it is cancelled. Errors are handled as by
    `attempt`, or for a file `outside` the store as by `attempt_outside`.
    """

    def again() -> None:
        in_background(app, title, work, done, refused, outside=outside, cancellable=cancellable)

    def failed(error: BaseException) -> None:
        unraised = [error]

        def raise_once_then_retry() -> None:
            if unraised:
                raise unraised.pop()
            again()

        if outside and refused and isinstance(error, Refusal):
            refused(error)
        elif outside:
            app.attempt_outside(raise_once_then_retry, lambda: None)
        else:
            app.attempt(raise_once_then_retry, refused=refused)

    app.open_dialog(Working(app, title, work, done, failed, cancellable))


class _Worker(Thread):
    holds_store = True


def let_go_of_store() -> None:
    """Says that this worker needs no more of the saved data, so play may go on beside it.

    The screen that asked for the work may then be gone by the time it is done.
    """
    if isinstance(worker := current_thread(), _Worker):
        worker.holds_store = False


def store_is_held(dialogs: Iterable[Layer]) -> bool:
    """Whether a worker is using the store. Nothing else may use it meanwhile."""
    return any(isinstance(dialog, Working) and dialog.holds_store for dialog in dialogs)


@contextmanager
def _no_full_collections() -> Iterator[None]:
    """Puts off full garbage collections, each of which would hold up the window."""
    gc.set_threshold(*_USUAL_THRESHOLDS[:2], 10**6)
    try:
        yield
    finally:
        gc.set_threshold(*_USUAL_THRESHOLDS)


class Working(Dialog, Generic[_Result]):
    """The progress dialog. It blocks input at once, but shows only if the work proves long."""

    insists = True
    working = True
    opens_unseen = True
    _ended, _paused = Signal(), Signal()

    def __init__(
        self,
        app: Shell,
        title: str,
        work: Callable[[Report], _Result],
        done: Callable[[_Result], object],
        failed: Callable[[BaseException], object],
        cancellable: bool = True,
    ) -> None:
        super().__init__(app)
        self._cancellable = cancellable
        self._title, self._work, self._done, self._failed = title, work, done, failed
        self._share, self._long, self._frame_due = 0.0, False, False
        self._cancelled = Event()
        self._right_of_way = app.right_of_way
        self._outcome: Callable[[], object] | None = None
        self._thread = _Worker(target=self._run, name="work")
        self._frames = QTimer(self)
        self._frames.timeout.connect(self._ask_for_a_frame)
        self._paused.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def holds_store(self) -> bool:
        return self._thread.holds_store

    def build(self) -> None:
        with self.when(lambda: self._long):
            body = self.frame(self._title, 620, 96)
            self.picture(body.band(0, 26), self._paint_bar, self._title, "bar")
            row = body.band(42, 54)
            self.label(row.inset(160, 0), lambda: f"{self._share:.0%}", ink="soft", name="percent")
            if self._cancellable:  # Aside, or a late click would dismiss the result unread.
                self.button(row.part(-156), "common.cancel", self.back)
        self._frames.start(QUIET_MILLISECONDS)
        self._right_of_way.start(self._thread)

    def back(self) -> None:
        if self._cancellable:
            self._cancelled.set()

    def leaving(self) -> None:
        """Cancels the work and waits for it, since it may be inside a transaction."""
        self._cancelled.set()
        self._right_of_way.release()
        self._thread.join()
        self._frames.stop()
        self._outcome = None

    def _report(self, done: float, total: float = 1) -> None:
        self._share = min(1, done / total) if total else 1
        if self._frame_due:
            self._frame_due = False
            self._right_of_way.offer()
            self._paused.emit()
        self._right_of_way.give_way()
        if self._cancelled.is_set():
            raise Cancelled

    def _run(self) -> None:
        self._right_of_way.give_way()
        try:
            with _no_full_collections():
                result = self._work(self._report)
        except Cancelled:
            pass
        except BaseException as error:
            self._outcome = partial(self._failed, error)
        else:
            self._outcome = partial(self._done, result)
        self._ended.emit()

    def _finish(self) -> None:
        self._right_of_way.take()
        self.dismiss(self._outcome)

    def _ask_for_a_frame(self) -> None:
        """Has the bar painted when the work next pauses, or else a frame late."""
        self._frames.start(_FRAME_MILLISECONDS)
        if self._frame_due:
            self._show_progress()
        self._frame_due = True

    def _show_progress(self) -> None:
        if not self._long:
            self._long, self.opens_unseen = True, False
            self.setGeometry(self.app.surface.rect())
        self.sync()
        self._right_of_way.take()  # Last, or the turn would end before the paint it is for.

    def _paint_bar(self, painter: QPainter, box: Box) -> None:
        panel(painter, box)
        panel(painter, box.part(0, max(box.h, box.w * self._share)), "action", None)
