"""The one window. It holds the store, and passes each job to the part that does it."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from gamehub.model.storage.store import Store
from gamehub.ui.kit.activity import Activity
from gamehub.ui.kit.layer import Layer
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Preferences, Refused
from gamehub.ui.kit.taps import Taps
from gamehub.ui.kit.widgets import Action
from gamehub.ui.saving.guard import Saving
from gamehub.ui.shell import preferences
from gamehub.ui.shell.app import Phones
from gamehub.ui.shell.navigation import Navigation
from gamehub.ui.shell.privacy import Privacy
from gamehub.ui.shell.routes import Router
from gamehub.ui.sound.sounds import Sound

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent, QShowEvent

    from gamehub.session.session import Session
    from gamehub.ui.kit.right_of_way import RightOfWay
    from gamehub.ui.second_screen.displays import SecondScreen
    from gamehub.ui.second_screen.stage_window import StageWindow
    from gamehub.ui.sound.speaker import Speaker


class Window(QMainWindow):
    """The main window, and every page's `App`. `language` overrides the saved and system ones."""

    is_second_screen = False

    def __init__(
        self, folder: Path, language: str | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__()
        self.store, self.clock = Store(folder), clock
        self.phones: Phones | None = None
        self._second_screen: SecondScreen | None = None
        self.last_folder: Path | None = None
        self.surface = QWidget()
        self.preferences = Preferences()
        self._language = language
        self.taps = Taps(self, lambda: self.navigation.top, clock)
        self.activity = Activity(self, lambda: self.clock())
        self.setWindowTitle("GameHub")
        self.setCentralWidget(self.surface)
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 450)

        self.navigation = Navigation(self, Screen(self), self.taps)
        self.privacy = Privacy(self, self.navigation)
        self.saving = Saving(self, self.navigation, self.close)
        self.go = Router(self)
        tell_of_failure = self.saving.open_store()
        preferences.restore_place(self.store.settings, self)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_preferences)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._look_for_a_second_display)
        self._read_preferences()
        self.go_home()
        if tell_of_failure:
            tell_of_failure()

    def watch_sessions(self, watcher: Callable[[Session | None], object]) -> None:
        """Tells `watcher` of each match that is opened, and of None when it is left."""
        self.go.watchers.append(watcher)

    # Navigation

    @property
    def current(self) -> Screen:
        return self.navigation.current

    def go_home(self) -> None:
        self.go.home()

    def show_screen(self, screen: Screen) -> None:
        self.navigation.show_screen(screen)
        if self.stage:
            self.stage.follow()
        self._dialogs_changed()

    def open_dialog(self, dialog: Layer) -> None:
        self.navigation.open_dialog(dialog)
        self.announce(dialog.accessibleName())
        self._dialogs_changed()

    def close_dialog(self, dialog: Layer) -> None:
        self.navigation.close_dialog(dialog)
        self._dialogs_changed()

    def _dialogs_changed(self) -> None:
        if self.stage:
            self.stage.follow_dialog(next(iter(self.navigation.dialogs), None))

    def sync(self) -> None:
        for layer in self.navigation.layers:
            layer.sync()
        if self.stage:
            self.stage.sync()

    def tell(self, title: str, body: str) -> None:
        from gamehub.ui.kit.dialog import Message

        self.open_dialog(Message(self, title, body))

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        QApplication.alert(self)  # Where the system refuses the focus, it flashes instead.

    # The room

    def announce(self, sentence: str) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        if sentence and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, sentence))

    @cached_property
    def speaker(self) -> Speaker:
        from gamehub.ui.sound.speaker import Speaker

        return Speaker(self.preferences.volume / 100, self.preferences.muted)

    def sound(self, sound: Sound) -> None:
        self.speaker.play(sound)

    # The second display

    @property
    def stage(self) -> StageWindow | None:
        return self._second_screen.stage if self._second_screen else None

    @property
    def has_second_screen(self) -> bool:
        return self.stage is not None

    @property
    def has_spare_display(self) -> bool:
        return self._second_screen is not None and self._second_screen.available

    def toggle_second_screen(self) -> None:
        if self._second_screen:
            self._second_screen.toggle()

    def _look_for_a_second_display(self) -> None:
        if self._second_screen is None and self.windowHandle() and QGuiApplication.screens()[1:]:
            from gamehub.ui.second_screen.displays import SecondScreen

            self._second_screen = SecondScreen(self, self._make_stage)
            self._second_screen.lost.connect(self.privacy.cover)
            self._second_screen.changed.connect(self._displays_changed)
            self.sync()

    def _make_stage(self) -> StageWindow:
        from gamehub.ui.second_screen.stage_window import StageWindow

        return StageWindow(self, lambda: self.go.playing)

    def _displays_changed(self) -> None:
        if self.go.playing:
            self.go.playing.choose_screen_again()
        self.sync()

    # Saving

    @cached_property
    def right_of_way(self) -> RightOfWay:
        from gamehub.ui.kit.right_of_way import RightOfWay

        return RightOfWay(self)

    @property
    def saving_works(self) -> bool:
        return self.store.database.saved

    def attempt(
        self, change: Action, then: Action | None = None, refused: Refused | None = None
    ) -> None:
        with self.activity.own_doing():
            self.saving.attempt(change, then, refused)

    def attempt_outside(self, change: Action, then: Action) -> None:
        self.saving.attempt_outside(change, then)

    def offer_saving_again(self) -> None:
        self.saving.troubles.offer_saving_again()

    def back_up_soon(self) -> None:
        self.saving.backups.back_up()

    def wait_for_backup(self) -> None:
        self.saving.backups.wait()

    def start_over(self) -> None:
        self._read_preferences()
        self.go_home()
        if self.phones is not None:  # The room's people and matches were of the old data.
            self.phones.turn_off()

    # Preferences

    def prefer(self, chosen: Preferences) -> None:
        if chosen.language != self.preferences.language:
            self._language = None
        preferences.save_changes(self.store.settings, self.preferences, chosen)
        self.preferences = chosen
        self._apply_preferences()

    def _read_preferences(self) -> None:
        saved = preferences.read_preferences(self.store.settings)
        self.preferences = saved._replace(language=self._language or saved.language)
        preferences.apply(self.preferences, self)

    def _apply_preferences(self) -> None:
        chosen = self.preferences
        preferences.apply(chosen, self)
        self.speaker.volume, self.speaker.muted = chosen.volume / 100, chosen.muted
        for layer in self.navigation.layers:
            layer.restyle()
        if self.stage:
            self.stage.current.restyle()

    # Events

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self.taps)
        self.activity.watch(self.windowHandle())
        self._look_for_a_second_display()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.navigation.fit()

    def changeEvent(self, event: QEvent) -> None:
        if not self.isVisible():
            return
        self.privacy.window_changed(event)
        if event.type() == QEvent.Type.WindowStateChange:  # The system has its own ways to do it.
            self.preferences = self.preferences._replace(full_screen=self.isFullScreen())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.privacy.cover()
        if not self.saving.may_close():
            event.ignore()
            return
        if self._second_screen:
            self._second_screen.close()
        self.navigation.close_everything()
        self.go.leave_match()
        if self.phones is not None:
            self.phones.close()
        if self.saving_works:
            preferences.remember_place(self.store.settings, self)
        self.hide()
        self.speaker.close()
        self.saving.backups.finish()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.privacy.takes_files and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if files and self.privacy.takes_files:
            event.acceptProposedAction()
            self.go.open_file(files[0])
