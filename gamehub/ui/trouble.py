"""What the table is told when the disk, the saved data or the app itself goes wrong."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gamehub import __version__
from gamehub.model.storage import backups
from gamehub.model.storage.errors import Damaged, StoreError, TooNew
from gamehub.model.storage.unsaved import UnsavedPlay
from gamehub.text import explain, tr
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.wording import moment

if TYPE_CHECKING:
    from gamehub.ui.window import Window

LOG = "errors.log"
_LOG_BYTES = 200_000


class _Mishap(Message):
    pass


def store_failed(
    app: Window, error: StoreError, change: Action, attempt: Callable[[Action], object]
) -> None:
    database = app.store.database
    if isinstance(error, Damaged):
        _offer_recovery(app)
        return
    # Where it was the opening that failed, there is nothing to do again in memory.
    opening = change == database.open

    def play_unsaved() -> None:
        app.unsaved = UnsavedPlay(app.store)
        app.rebuild()
        attempt((lambda: None) if opening else change)

    unsaved = Answer("store.play_unsaved", play_unsaved)
    if isinstance(error, TooNew):
        title, body = tr("store.too_new_title"), explain(error)
        answers = (unsaved, Answer("store.quit", app.close, "main"))
    else:
        title = tr("store.not_saved")
        key, now = "store.not_opened_body" if opening else "store.not_saved_body", datetime.now()
        body = tr(key, cause=explain(error), folder=database.folder, time=f"{now:%H:%M:%S}")
        answers = (unsaved, Answer("store.retry", partial(attempt, change), "main"))
    app.open_dialog(Message(app, title, body, *answers, insists=True))


def _save_again(app: Window) -> None:
    if app.unsaved is not None:
        app.unsaved.save()
        app.unsaved = None


def saved_before_closing(app: Window) -> bool:
    """Tries the disk once more. If it still refuses, the table is asked."""
    try:
        _save_again(app)
    except StoreError as error:

        def discard() -> None:
            app.unsaved = None
            app.close()

        answers = Answer("store.discard", discard, "danger"), Answer("common.cancel", None, "main")
        body = tr("store.closing_body", cause=explain(error))
        app.open_dialog(Message(app, tr("store.closing"), body, *answers))
        return False
    return True


def offer_saving_again(app: Window) -> None:
    def save() -> None:
        try:
            _save_again(app)
        except StoreError as error:
            app.tell(tr("store.not_saved"), explain(error))
        else:
            app.rebuild()

    retry = Answer("store.retry", save, "main")
    app.open_dialog(Message(app, tr("store.unsaved"), tr("store.unsaved_body"), CANCEL, retry))


def _offer_recovery(app: Window) -> None:
    database = app.store.database
    app.keeper.wait()
    app.current.leaving()
    database.close()
    app.go_home()
    good = backups.newest_good(database.folder)

    def recover(backup: Path | None) -> None:
        try:
            aside = backups.set_aside(database.folder)
            if backup is None:
                database.open()
            else:
                database.restore(backup)
        except StoreError as error:
            app.store_failed(error, database.open, app.start_over)
        else:
            app.start_over()
            app.tell(tr("store.recovered"), tr("store.set_aside", folder=aside))

    afresh = Answer("store.start_afresh", partial(recover, None), "plain" if good else "main")
    if good is None:
        body, answers = tr("store.no_backup"), [afresh]
    else:
        body = tr("store.backup_offer", date=moment(good.stat().st_mtime))
        answers = [afresh, Answer("store.use_backup", partial(recover, good), "main")]
    app.open_dialog(Message(app, tr("store.damaged_title"), body, *answers, insists=True))


def unexpected(app: Window, error: BaseException) -> None:
    log = app.store.database.folder / LOG
    _write_log(log, error)
    if any(isinstance(dialog, _Mishap) for dialog in app.dialogs):
        return  # An error in painting comes again with each repaint.
    if isinstance(error, Damaged):
        _offer_recovery(app)
        return
    if app.current.private:
        with suppress(Exception):
            app.current.cover()
    go_on = Answer("store.go_on", lambda: app.current.recover(), "main")
    home = Answer("match.go_home", app.go_home)
    body = tr("store.mishap_body", log=log)
    app.open_dialog(_Mishap(app, tr("store.mishap"), body, home, go_on, insists=True))


def _write_log(log: Path, error: BaseException) -> None:
    """Only where it happened and its type: an error's message could quote a secret."""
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
