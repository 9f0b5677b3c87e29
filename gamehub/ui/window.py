"""The one window: it switches screens, stacks dialogs and holds the store."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from gamehub import text
from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.store import Store
from gamehub.ui.keeper import Keeper
from gamehub.ui.kit import theme
from gamehub.ui.kit.held_keys import HeldKeys
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.widgets import Action
from gamehub.ui.pages.home import Home

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent, QShowEvent

    from gamehub.model.storage.unsaved import UnsavedPlay
    from gamehub.ui.kit.dialog import Dialog


_TITLE_BAR = 40


def _system_language() -> str:
    if sys.platform == "linux":  # The same answer, without the cost of loading QLocale.
        return text.environment_language()
    from PySide6.QtCore import QLocale

    return text.closest_language(QLocale.system().uiLanguages())


class Window(QMainWindow):
    """`language` overrides the saved choice and the system's."""

    def __init__(self, folder: Path, language: str | None = None) -> None:
        super().__init__()
        self.store = Store(folder)
        self.keeper = Keeper(self.store.database)
        self.dialogs: list[Dialog] = []
        self.unsaved: UnsavedPlay | None = None
        self.last_folder: Path | None = None
        self._language = language
        self._held_keys = HeldKeys(self)
        self.setWindowTitle("GameHub")
        self.setCentralWidget(QWidget())
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 450)
        room = self.screen().availableSize()
        self.resize(min(1280, room.width()), min(720, room.height() - _TITLE_BAR))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_settings)

        self.current: Screen = Screen(self)
        trouble = None
        try:
            self.store.database.open()
        except StoreError as error:
            trouble = error
        self._read_settings()
        if self.store.settings.get("full_screen", False):
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.go_home()
        if trouble:
            self.store_failed(trouble, self.store.database.open, self.start_over)

    # Screens and dialogs

    @property
    def top(self) -> Stage:
        return self.dialogs[-1] if self.dialogs else self.current

    def go_home(self) -> None:
        self.show_screen(Home(self))

    def start_over(self) -> None:
        """After the store has been swapped for another."""
        self._read_settings()
        self.go_home()

    def show_screen(self, screen: Screen) -> None:
        old, self.current = self.current, screen
        old.leaving()
        for dialog in [dialog for dialog in self.dialogs if not dialog.insists]:
            self.close_dialog(dialog)
        old.hide()
        old.deleteLater()
        screen.lower()
        self._present(screen)

    def open_dialog(self, dialog: Dialog) -> None:
        self.top.keep_focus()
        self.dialogs.append(dialog)
        dialog.raise_()
        self._present(dialog)
        self.announce(dialog.accessibleName())

    def close_dialog(self, dialog: Dialog) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)
            self.top.setEnabled(True)
            self.top.take_focus()
            dialog.hide()
            dialog.deleteLater()

    def _present(self, stage: Stage) -> None:
        stage.setGeometry(self.rect())
        stage.refresh()
        stage.show()
        for layer in (self.current, *self.dialogs):
            layer.setEnabled(layer is self.top)
        self.top.take_focus()

    def tell(self, title: str, body: str) -> None:
        from gamehub.ui.kit.dialog import Message

        self.open_dialog(Message(self, title, body))

    def announce(self, sentence: str) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, sentence))

    # Saving

    def attempt(
        self,
        change: Action,
        then: Action | None = None,
        refused: Callable[[Refusal], object] | None = None,
    ) -> None:
        """For a change to the store that must not be lost. `then` runs only once it is made."""
        try:
            change()
        except StoreError as error:
            self.store_failed(error, change, then, refused)
        except Refusal as why:
            if refused is None:
                self.tell(text.tr("common.not_possible"), text.explain(why))
            else:
                refused(why)
        else:
            if then is not None:
                then()

    def attempt_outside(self, change: Action, then: Action) -> None:
        """As `attempt`, for a file of the user's: its troubles are not the store's."""
        try:
            change()
        except Refusal as why:
            self.tell(text.tr("common.not_possible"), text.explain(why))
        else:
            then()

    def store_failed(
        self,
        error: StoreError,
        change: Action,
        then: Action | None = None,
        refused: Callable[[Refusal], object] | None = None,
    ) -> None:
        from gamehub.ui.trouble import store_failed

        store_failed(self, error, change, lambda retry: self.attempt(retry, then, refused))

    def save_again(self) -> None:
        from gamehub.ui.trouble import offer_saving_again

        offer_saving_again(self)

    # Settings

    def set(self, key: str, value: object) -> None:
        self.attempt(lambda: self.store.settings.set(key, value), self.apply_settings)

    def speak(self, language: str) -> None:
        self._language = None
        self.set("language", language)

    @property
    def chosen_language(self) -> str:
        """Empty where the system's is followed."""
        return self._language or self.store.settings.get("language", "")

    def apply_settings(self) -> None:
        self._read_settings()
        self.rebuild()

    def rebuild(self) -> None:
        for stage in (self.current, *self.dialogs):
            stage.refresh()

    def _read_settings(self) -> None:
        settings = self.store.settings
        chosen = self.chosen_language
        if chosen not in text.LANGUAGES:
            chosen = _system_language()
        text.set_language(chosen)
        system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        look = settings.get("theme", "system")
        theme.dark = system_dark if look == "system" else look == "dark"
        theme.still = settings.get("less_motion", False)
        QApplication.setPalette(theme.palette())

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        with suppress(StoreError):  # Not worth stopping a game for.
            self.store.settings.set("full_screen", self.isFullScreen())
        self.rebuild()

    def set_full_screen(self, full: bool) -> None:
        if full != self.isFullScreen():
            self.toggle_full_screen()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        QApplication.alert(self)  # Where the system refuses the focus, it flashes instead.

    # Events

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._held_keys)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for stage in (self.current, *self.dialogs):
            stage.setGeometry(self.rect())

    def changeEvent(self, event: QEvent) -> None:
        away = event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow()
        hidden = event.type() == QEvent.Type.WindowStateChange and self.isMinimized()
        if (away or hidden) and self.isVisible() and self.current.private:
            self.current.cover()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.unsaved and not self.store.database.saved and self.store.database.changed:
            from gamehub.ui.trouble import saved_before_closing

            if self.current.private:
                self.current.cover()
            if not saved_before_closing(self):
                event.ignore()
                return
        self.current.leaving()
        for dialog in self.dialogs[:]:
            self.close_dialog(dialog)
        self.hide()
        self.keeper.finish()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        files = any(url.isLocalFile() for url in event.mimeData().urls())
        if files and not (self.dialogs or self.current.private):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        from gamehub.ui.pages.data import open_dropped

        event.acceptProposedAction()
        urls = event.mimeData().urls()
        open_dropped(self, next(Path(url.toLocalFile()) for url in urls if url.isLocalFile()))
