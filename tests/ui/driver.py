"""Uses the real window as a person does: every click and key goes in through the system's door."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QWidget

from gamehub.entry.window import make_window
from gamehub.ui.ending.screen import Ending
from gamehub.ui.kit import paint
from gamehub.ui.kit.work import Working
from tests.session.table import Watch

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
Key = Qt.Key


def settle():
    for _ in range(2):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextmanager
def watching_text():
    """Collects (text, size asked for, size that fitted) for all that is painted meanwhile."""
    seen, fit = [], paint.fit

    def noting(text, w, h, size, weight):
        fitted = fit(text, w, h, size, weight)
        seen.append((text, size, fitted[0]))
        return fitted

    paint.fit = noting
    try:
        yield seen
    finally:
        paint.fit = fit


class Driver:
    """Widgets are found by object name, on the topmost dialog or else the screen.

    The window's clock stands still but for `wait`. A `patient` driver waits for any long work
    to end. Unless it is `hasty`, it lets the screen come to rest before each press: only the
    rule for taps sees that time pass.
    """

    patient, hasty = True, False
    _looked = 0.0

    def __init__(self, folder, language="es", size=(1024, 600)):
        self.folder, self.language, self.size = folder, language, size
        self.watch = Watch()
        self.open()

    @classmethod
    def of(cls, window):
        """For a window that the app opened itself."""
        driver = cls.__new__(cls)
        driver.window, driver.watch = window, Watch()
        window.clock, driver._looked = driver.watch, window.clock()
        return driver

    def open(self):
        self.window = make_window(self.folder, self.language, self.watch)
        self.window.resize(*self.size)
        self.window.show()
        self.activate()

    def activate(self):
        self.window.taps.clock = lambda: self.watch.now + self._looked
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()

    def close(self):
        if not self.window.close():
            self.click("store.discard")
        self.window.deleteLater()
        settle()

    def reopen(self):
        self.close()
        self.open()

    @property
    def store(self):
        return self.window.store

    @property
    def top(self):
        return self.window.navigation.top

    @property
    def dialogs(self):
        return self.window.navigation.dialogs

    @property
    def session(self):
        return self.window.go.playing.session

    def prefer(self, **preferences):
        self.window.prefer(self.window.preferences._replace(**preferences))
        self.settle()

    def settle(self):
        settle()
        deadline = time.monotonic() + 120
        while self.patient and any(isinstance(dialog, Working) for dialog in self.dialogs):
            assert time.monotonic() < deadline, "The work never ended"
            time.sleep(0.002)
            settle()
        self._look_first()

    def wait(self, seconds):
        """On the window's clock."""
        self.watch.now += seconds
        if match := getattr(self.window.current, "match", None):
            match.tick()
        self.settle()

    def _look_first(self):
        if not self.hasty:
            self._looked += 1

    @property
    def screen(self):
        return "Ending" if isinstance(self.top, Ending) else type(self.top).__name__

    def widgets(self):
        children = self.top.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [child for child in children if child.isVisible()]

    def has(self, name):
        return any(widget.objectName() == name for widget in self.widgets())

    def find(self, name):
        found = [widget for widget in self.widgets() if widget.objectName() == name]
        assert found, f"no {name} on {self.screen}: {[w.objectName() for w in self.widgets()]}"
        return found[-1]

    def text(self, name):
        widget = self.find(name)
        return widget.accessibleName() or widget.text()

    def painted(self):
        with watching_text() as seen:
            self.window.grab()
        return seen

    def everything_told(self, painted=None):
        """All that the window paints or gives to a screen reader, under any dialog too."""
        told = [text for text, _, _ in (self.painted() if painted is None else painted)]
        for widget in self.window.findChildren(QWidget):
            if widget.isVisible():
                told += [widget.accessibleName(), widget.accessibleDescription()]
                if isinstance(widget, QLineEdit):
                    told.append(widget.displayText())
        return "\n".join(filter(None, told))

    def spot(self, name, x=0.5, y=0.5):
        widget = self.find(name)
        inside = QPoint(int(widget.width() * x), int(widget.height() * y))
        return widget.mapTo(self.window, inside)

    def click_at(self, spot):
        self._look_first()
        QTest.mouseMove(self.window.windowHandle(), spot)
        QTest.mouseClick(self.window.windowHandle(), LEFT, NO_KEYS, spot)
        self.settle()

    def click(self, *names):
        for name in names:
            assert self.find(name).isEnabled(), f"{name} is disabled"
            self.click_at(self.spot(name))

    def double_click(self, name):
        self._look_first()
        QTest.mouseDClick(self.window.windowHandle(), LEFT, NO_KEYS, self.spot(name))
        self.settle()

    @contextmanager
    def holding(self, name):
        self._look_first()
        spot = self.spot(name)
        QTest.mousePress(self.window.windowHandle(), LEFT, NO_KEYS, spot)
        self.settle()
        yield
        QTest.mouseRelease(self.window.windowHandle(), LEFT, NO_KEYS, spot)
        self.settle()

    def drag(self, name, *path):
        """Through points given as fractions of the widget."""
        self._look_first()
        spots, handle = [self.spot(name, *at) for at in path], self.window.windowHandle()
        QTest.mouseMove(handle, spots[0])
        QTest.mousePress(handle, LEFT, NO_KEYS, spots[0])
        for spot in spots[1:]:
            QTest.mouseMove(handle, spot)
        QTest.mouseRelease(handle, LEFT, NO_KEYS, spots[-1])
        self.settle()

    def drag_onto(self, name, other):
        source, target = self.find(name), self.spot(other)
        at = source.mapFrom(self.window, target)
        self.drag(name, (0.5, 0.5), (at.x() / source.width(), at.y() / source.height()))

    def press(self, key, modifiers=NO_KEYS):
        self._look_first()
        time.sleep(0.003)  # Or it would pass for the repeat of a held key.
        QTest.keyClick(self.window.windowHandle(), key, modifiers)
        self.settle()

    def type(self, text, *, quickly=False):
        for character in text:
            if not (quickly or isinstance(QApplication.focusWidget(), QLineEdit)):
                self.watch.now += 1
            key = ord(character.upper()[0])
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, key, NO_KEYS, character)
                QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()

    def fill(self, name, text):
        self.click(name)
        self.press(Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        self.press(Key.Key_Backspace)
        self.type(text)

    def paste(self, name, text):
        self.click(name)
        QApplication.clipboard().setText(text)
        self.press(Key.Key_V, Qt.KeyboardModifier.ControlModifier)

    def choose_file(self, path):
        """Answers the file chooser that is open."""
        [chooser] = [c for c in self.window.findChildren(QFileDialog) if c.isVisible()]
        field = chooser.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Key.Key_Return)
        self.settle()
        self.activate()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        middle, copy = self.window.rect().center(), Qt.DropAction.CopyAction
        handle = self.window.windowHandle()
        QApplication.sendEvent(handle, QDragEnterEvent(middle, copy, data, LEFT, NO_KEYS))
        QApplication.sendEvent(handle, QDropEvent(QPointF(middle), copy, data, LEFT, NO_KEYS))
        self.settle()
