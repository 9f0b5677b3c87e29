"""The window on the second display: a `Shell` for its screens, in which nothing can be done."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from gamehub.session.todays_pictures import TodaysPictures
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.kit.layer import Layer
from gamehub.ui.kit.right_of_way import RightOfWay
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Preferences, Refused
from gamehub.ui.kit.taps import Taps
from gamehub.ui.kit.widgets import Action
from gamehub.ui.second_screen.title_card import TitleCard
from gamehub.ui.second_screen.watched_match import WatchedMatch
from gamehub.ui.shell.app import App
from gamehub.ui.shell.playing import Playing
from gamehub.ui.sound.sounds import Sound

_KIND = Qt.WindowType
# It never takes the keyboard from the laptop, and no other window comes up over it.
_FLAGS = _KIND.FramelessWindowHint | _KIND.WindowDoesNotAcceptFocus | _KIND.WindowStaysOnTopHint


class StageWindow(QWidget):
    """Shows the open match, or else what the laptop's page has for the room, or the title card."""

    dismissed = Signal()  # By the system's own way to close a window.
    is_second_screen = has_second_screen = saving_works = True
    has_spare_display = False
    last_folder: Path | None = None

    def __init__(self, laptop: App, playing: Callable[[], Playing | None]) -> None:
        super().__init__(None, _KIND.Window | _FLAGS)
        self._laptop, self._playing = laptop, playing
        self.clock, self.activity = laptop.clock, laptop.activity
        self.taps = Taps(self, lambda: self.current, self.clock)
        self.area = QRect()
        self.current = Screen(self)
        self._match: WatchedMatch | None = None
        self._page: Screen | None = None
        self._dialog: Layer | None = None
        self._cover: Layer | None = None
        self.setWindowTitle("GameHub 2")
        self.setWindowIcon(laptop.surface.windowIcon())
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)

    def fill(self, display: QScreen) -> None:
        self.area = display.geometry()
        self.setScreen(display)
        self.setGeometry(self.area)
        self.setWindowState(Qt.WindowState.WindowFullScreen)  # `showFullScreen` takes the focus.
        self.follow()
        self.show()

    def take_down(self) -> None:
        self.follow_dialog(None)
        self._leave_match()
        self.current.leaving()
        self.hide()
        self.deleteLater()

    def follow(self) -> None:
        """Chooses what to show. Called whenever the laptop has gone to another screen."""
        playing = self._playing()
        if playing is None:
            self._leave_match()
            self._follow_page(self._laptop.current)
        elif self._match is None or not self._match.is_of(playing.session):
            self._leave_match()
            self._page = None
            session = playing.session
            pictures = TodaysPictures(self._laptop.store, session.number)
            self._match = WatchedMatch(
                self, session, playing.game, pictures, self._show_screen, playing.billing
            )
            self._match.show(fresh=self.isVisible())

    def follow_dialog(self, dialog: Layer | None) -> None:
        """Called with the laptop's lowest dialog, whenever its dialogs have changed."""
        if dialog is self._dialog:
            return
        if self._cover is not None:
            self._cover.leaving()
            self._cover.hide()
            self._cover.deleteLater()
        self._dialog = dialog
        self._cover = dialog.for_second_screen(self) if isinstance(dialog, Dialog) else None
        if self._cover is not None:
            self._cover.setGeometry(self.rect())
            self._cover.sync()
            self._cover.show()

    def _follow_page(self, page: Screen) -> None:
        if page is not self._page:
            self._page, screen = page, page.for_second_screen(self)
            if screen or not isinstance(self.current, TitleCard):
                self._show_screen(screen or TitleCard(self))

    def _leave_match(self) -> None:
        if self._match is not None:
            self._match.close()
            self._match = None

    def _show_screen(self, screen: Screen) -> None:
        old, self.current = self.current, screen
        old.leaving()
        old.hide()
        old.deleteLater()
        screen.setEnabled(False)
        screen.lower()
        screen.paint_backdrop()
        screen.setGeometry(self.rect())
        screen.sync()
        screen.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.current.setGeometry(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.dismissed.emit()

    # What its screens may read

    @property
    def surface(self) -> QWidget:
        return self

    @property
    def preferences(self) -> Preferences:
        return self._laptop.preferences

    @property
    def right_of_way(self) -> RightOfWay:
        return self._laptop.right_of_way

    def sync(self) -> None:
        self.current.sync()

    # What only the laptop does

    def prefer(self, preferences: Preferences) -> None: ...

    def toggle_second_screen(self) -> None: ...

    def go_home(self) -> None: ...

    def open_dialog(self, dialog: Layer) -> None:
        dialog.hide()
        dialog.deleteLater()

    def close_dialog(self, dialog: Layer) -> None: ...

    def tell(self, title: str, body: str) -> None: ...

    def announce(self, sentence: str) -> None: ...

    def sound(self, sound: Sound) -> None: ...

    def attempt(
        self, change: Action, then: Action | None = None, refused: Refused | None = None
    ) -> None: ...

    def attempt_outside(self, change: Action, then: Action) -> None: ...

    def offer_saving_again(self) -> None: ...
