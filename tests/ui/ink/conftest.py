from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QInputDevice, QKeyEvent, QPainter, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from gamehub.model.ink.sketch import Sketch
from gamehub.ui.ink.canvas import Canvas
from gamehub.ui.ink.render import paint_drawing

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


class Desk(QWidget):
    """A canvas beside two buttons. Input goes in through the window, as the system's does.

    Positions are the canvas's own pixels.
    """

    def __init__(self):
        super().__init__()
        self.resize(560, 380)
        self.buttons = [QPushButton("Tool", self) for _ in range(2)]
        for row, button in enumerate(self.buttons):
            button.setGeometry(460, 20 + 50 * row, 80, 40)
        self.canvas = None
        self.hand_over()

    def hand_over(self, steps=()):
        if self.canvas:
            self.canvas.hide()
            self.canvas.deleteLater()
        self.steps = list(steps)
        self.canvas = Canvas(Sketch(steps, self.steps.append), self)
        self.canvas.setGeometry(20, 20, 400, 300)
        self.canvas.show()

    @property
    def strokes(self):
        return self.canvas.sketch.drawing.strokes

    def spot(self, at):
        return self.canvas.pos() + QPoint(round(at[0]), round(at[1]))

    def press(self, at, button=LEFT):
        self.move_to(at)
        QTest.mousePress(self.windowHandle(), button, NO_KEYS, self.spot(at))

    def release(self, at, button=LEFT):
        QTest.mouseRelease(self.windowHandle(), button, NO_KEYS, self.spot(at))

    def move_to(self, *path, keys=NO_KEYS):
        for at in path:
            move = QTest.MouseAction.MouseMove
            QTest.mouseEvent(move, self.windowHandle(), NO_BUTTON, keys, self.spot(at))
            QApplication.processEvents()

    def drag(self, *path):
        self.press(path[0])
        self.move_to(*path[1:])
        self.release(path[-1])

    def double_click(self, at):
        QTest.mouseDClick(self.windowHandle(), LEFT, NO_KEYS, self.spot(at))

    def key(self, key, keys=NO_KEYS, *, down=True):
        """One key event and no other: QTest would press and release the modifiers too."""
        kind = QKeyEvent.Type.KeyPress if down else QKeyEvent.Type.KeyRelease
        QApplication.sendEvent(self.windowHandle(), QKeyEvent(kind, key, keys))

    def pen(self, kind, at, pressure, *, end=QPointingDevice.PointerType.Pen):
        device = QPointingDevice(
            "pen", 9, QInputDevice.DeviceType.Stylus, end, QInputDevice.Capability.Pressure, 1, 1
        )
        kind = getattr(QTabletEvent.Type, f"Tablet{kind}")
        button = NO_BUTTON if kind == QTabletEvent.Type.TabletMove else LEFT
        held = NO_BUTTON if kind == QTabletEvent.Type.TabletRelease else LEFT
        spot = QPointF(self.spot(at))
        event = QTabletEvent(
            kind,
            device,
            spot,
            self.mapToGlobal(spot),
            pressure,
            0,
            0,
            0,
            0,
            0,
            NO_KEYS,
            button,
            held,
        )
        QApplication.sendEvent(self.windowHandle(), event)

    def shown(self):
        """What is on the screen, and so only what the canvas has asked to have repainted."""
        for _ in range(3):  # One pass may only ask for the paint.
            QApplication.processEvents()
        screen = self.screen().grabWindow(self.winId(), *self.canvas.geometry().getRect())
        image = screen.toImage().convertToFormat(QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(1)
        return image

    def painted(self):
        image = QImage(self.canvas.size() * self.devicePixelRatioF(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            paint_drawing(painter, self.canvas.sketch.drawing, QRectF(image.rect()))
        return image

    def inked(self, *spots):
        image = self.shown()
        return [image.pixelColor(round(x), round(y)).lightness() < 200 for x, y in spots]

    @staticmethod
    def line(*corners, step=5):
        path = [corners[0]]
        for (x0, y0), (x1, y1) in pairwise(corners):
            count = max(abs(x1 - x0), abs(y1 - y0)) // step
            path += [
                (x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count)
                for n in range(1, count + 1)
            ]
        return path


@pytest.fixture
def desk(qtbot):
    desk = Desk()
    qtbot.addWidget(desk)
    with qtbot.waitActive(desk):
        desk.show()
        desk.activateWindow()
    desk.buttons[0].setFocus()
    return desk
