"""What the table is told when the disk refuses, or the app itself goes wrong."""

import traceback
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from gamehub import __version__
from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import Damaged, StoreError
from gamehub.model.storage.tables.rows import LEDGER
from gamehub.text import explain, tr
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.work import Working, in_background, store_is_held
from gamehub.ui.saving.recovery import Recovery
from gamehub.ui.shell.app import App
from gamehub.ui.shell.navigation import Navigation

LOG = "errors.log"
_LOG_BYTES = 200_000
_LOOK_AGAIN_MILLISECONDS = 100


class ErrorMessage(Message):
    pass


class NotSaved(Message):
    """Offers to make a failed change `again`. `saves` is the store's count when it failed."""

    def __init__(
        self, app: App, body: str, play_unsaved: Action, again: Action, saves: int | None
    ) -> None:
        answers = Answer("store.play_unsaved", play_unsaved), Answer("store.retry", again, "main")
        super().__init__(app, tr("store.not_saved"), body, *answers, insists=True)
        self.again, self.saves = again, saves


class Troubles:
    def __init__(self, app: App, navigation: Navigation, close: Action) -> None:
        self._app, self._navigation, self._close = app, navigation, close
        self._database = app.store.database
        self.recovery = Recovery(app, close)
        self._watch = QTimer(app.surface, interval=_LOOK_AGAIN_MILLISECONDS)
        self._watch.timeout.connect(self._retry_once_saving_works)

    def _ask(self, title: str, body: str, *answers: Answer) -> None:
        self._app.open_dialog(Message(self._app, title, body, *answers))

    def _showing(self, kind: type) -> bool:
        return any(isinstance(dialog, kind) for dialog in self._navigation.dialogs)

    def not_saved(self, error: StoreError, again: Action) -> None:
        if isinstance(error, Damaged):
            if not self._showing(Working):
                self.recovery.recover()
            return

        def play_unsaved() -> None:
            self._database.go_unsaved()
            self._app.sync()
            again()

        body = self.recovery.with_cause("store.not_saved_body", error)
        self._app.open_dialog(NotSaved(self._app, body, play_unsaved, again, self._saves()))
        self._watch.start()

    def _saves(self) -> int | None:
        try:
            return sum(ledger.saves for ledger in self._database.read(LEDGER))
        except StoreError:
            return None

    def _retry_once_saving_works(self) -> None:
        """Retries the oldest failed change, so that moves keep their order, once any save works.

        It makes no trial save, which could hang on a database that is held.
        """
        dialogs = self._navigation.dialogs
        waiting = [dialog for dialog in dialogs if isinstance(dialog, NotSaved)]
        if not waiting:
            self._watch.stop()
        elif not store_is_held(dialogs) and self._saves() not in (None, waiting[0].saves):
            waiting[0].dismiss(waiting[0].again)

    def _copy_elsewhere(self, then: Action | None = None) -> Answer:
        from gamehub.ui.pages.data import back_up

        return Answer("store.copy_elsewhere", partial(back_up, self._app, then))

    def saved_before_closing(self) -> bool:
        def close_anyway() -> None:
            self._database.changed = False
            self._close()

        try:
            self._database.save_again()
        except StoreError as error:
            self._ask(
                tr("store.closing"),
                tr("store.closing_body", cause=explain(error)),
                Answer("store.discard", close_anyway, "danger"),
                self._copy_elsewhere(close_anyway),
                CANCEL._replace(kind="main"),
            )
            return False
        return True

    def offer_saving_again(self, why_not: Refusal | None = None) -> None:
        app = self._app

        def saved(_: None) -> None:
            app.sync()
            app.back_up_soon()
            self.recovery.tell_news()

        def save() -> None:
            work, refused = self._database.save_again, self.offer_saving_again
            in_background(app, tr("data.saving"), work, saved, refused, outside=True)

        if why_not is None:
            title, body = tr("store.unsaved"), tr("store.unsaved_body")
        else:
            title = tr("store.not_saved")
            body = self.recovery.with_cause("store.still_unsaved", why_not)
        self._ask(title, body, CANCEL, self._copy_elsewhere(), Answer("store.retry", save, "main"))

    def unexpected(self, error: BaseException) -> None:
        app = self._app
        if isinstance(error, Damaged):
            self.not_saved(error, app.sync)
            return
        if isinstance(error, StoreError):  # The disk failed under a mere reading.
            title, body = tr("common.not_possible"), explain(error)
        else:
            _write_log(log := self._database.folder / LOG, error)
            title, body = tr("store.mishap"), tr("store.mishap_body", log=log)
        if self._showing(ErrorMessage):
            return  # An error in painting comes again with each repaint.
        if app.current.private:
            with suppress(Exception):
                app.current.cover()
        go_on = Answer("store.go_on", lambda: app.current.recover(), "main")
        home = Answer("match.go_home", app.go_home)
        app.open_dialog(ErrorMessage(app, title, body, home, go_on, insists=True))


def _write_log(log: Path, error: BaseException) -> None:
    """Logs only an error's type and where it happened: its message could quote a secret."""
    lines = [f"{datetime.now():%Y-%m-%d %H:%M:%S} GameHub {__version__}"]
    cause: BaseException | None = error
    while cause is not None and len(lines) < 200:
        for frame, line in traceback.walk_tb(cause.__traceback__):
            lines.append(f"  {frame.f_globals.get('__name__')}:{line} {frame.f_code.co_qualname}")
        lines.append(type(cause).__qualname__)
        cause = cause.__cause__ or cause.__context__
    with suppress(OSError):
        if log.exists() and log.stat().st_size > _LOG_BYTES:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8") as file:
            file.write("\n".join(lines) + "\n\n")
