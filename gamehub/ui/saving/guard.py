"""The window's hold on the saved data: opening it, changing it, and closing with nothing lost."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.text import explain, tr
from gamehub.ui.kit.shell import Refused
from gamehub.ui.kit.widgets import Action
from gamehub.ui.pages.home import Home
from gamehub.ui.saving.backups import AutomaticBackups
from gamehub.ui.shell.app import App
from gamehub.ui.shell.navigation import Navigation

if TYPE_CHECKING:
    from gamehub.ui.saving.troubles import Troubles

_SHOWN_AT_HOME = 8


class Saving:
    def __init__(self, app: App, navigation: Navigation, close: Action) -> None:
        self._app, self._navigation, self._close = app, navigation, close
        self._database = app.store.database
        self.backups = AutomaticBackups(self._database, app)

    @cached_property
    def troubles(self) -> Troubles:
        from gamehub.ui.saving.troubles import Troubles

        return Troubles(self._app, self._navigation, self._close)

    def open_store(self) -> Action | None:
        """Opens the store, empty if that fails. Gives an action that tells of any trouble."""
        try:
            self._database.open()
            self._app.store.history.unfinished(_SHOWN_AT_HOME)
        except StoreError as error:
            self._database.close()
            return partial(self.troubles.recovery.not_opened, error)
        return self.troubles.recovery.tell_news if self._database.notices else None

    def look_for_damage(self) -> None:
        """Checks a database too large to check at opening. Only an idle home screen is told."""

        def found() -> None:
            if isinstance(self._app.current, Home) and not self._navigation.dialogs:
                self.troubles.recovery.recover()

        with suppress(StoreError):
            if self._database.saved and self._database.is_large:
                self.backups.check(partial(QTimer.singleShot, 0, self._app.surface, found))

    def attempt(
        self, change: Action, then: Action | None = None, refused: Refused | None = None
    ) -> None:
        try:
            change()
        except StoreError as error:
            self.troubles.not_saved(error, partial(self.attempt, change, then, refused))
            return
        except Refusal as why:
            (refused or self._tell)(why)
        else:
            if then is not None:
                then()
        if self._database.notices:
            self.troubles.recovery.tell_news()

    def attempt_outside(self, change: Action, then: Action) -> None:
        try:
            change()
        except Refusal as why:
            self._tell(why)
        else:
            then()

    def _tell(self, why: Refusal) -> None:
        self._app.tell(tr("common.not_possible"), explain(why))

    def may_close(self) -> bool:
        """Whether the window may close. Unsaved play is tried again, and then asked about."""
        database = self._database
        if any(getattr(dialog, "working", False) for dialog in self._navigation.dialogs):
            self._navigation.close_everything()  # It may be using the database.
        with suppress(StoreError):
            database.keep_in_place()
        return database.saved or not database.changed or self.troubles.saved_before_closing()
