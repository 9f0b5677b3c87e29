"""A page that the class must not see."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import icon, panel
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App, Page

_CURTAIN = Box(32, 76, 1216, 612)
_TEXT = _CURTAIN.inset(160, 0)
_NIGHT, _WHITE = "#2A3F9E", "#FFFFFF"


class PrivatePage(Page):
    """Behind a curtain, unless the room has a second screen to look at. Its title always shows."""

    def __init__(self, app: App, back: Action) -> None:
        super().__init__(app)
        self._back, self._lifted = back, False

    def title(self) -> str:
        raise NotImplementedError

    def build_private(self) -> None:
        raise NotImplementedError

    @property
    def private(self) -> bool:
        return self._lifted or self.app.has_second_screen

    def back(self) -> None:
        self._back()

    def cover(self) -> None:
        self._lifted = False
        self.sync()

    def sync(self, focus: QWidget | None = None) -> None:
        # Or it would stay on show when the second screen is given up.
        self._lifted &= not self.app.has_second_screen
        self.waits_for_calm = not self.private
        super().sync(focus)

    def build(self) -> None:
        with self.when(lambda: self.private):
            self.build_private()
        with self.when(lambda: not self.private):
            self.picture(_CURTAIN, _paint_curtain, shows=bool)
            large = says("teacher.curtain")
            self.label(_TEXT.band(190, 90), large, 64, _WHITE, HEAVY, name="large")
            self.label(_TEXT.band(290, 76), says("teacher.curtain_how"), 23, _WHITE, PLAIN)
            box, show = Box(440, 476, 400, 72), says("teacher.lift")
            self.button(box, "lift", self._lift, show, kind="white", size=26, radius=48)
        self.top_bar(self.title)

    def _lift(self) -> None:
        self._lifted = True
        self.sync()


def _paint_curtain(painter: QPainter, box: Box) -> None:
    panel(painter, box, _NIGHT, None, 28)
    display = box.band(76, 104)
    icon(painter, display, "display", _WHITE)
    icon(painter, display.band(24, 38), "cross", _WHITE)
