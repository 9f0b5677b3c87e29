"""A banner that tells the whole table what was done at a player's asking."""

from PySide6.QtCore import Qt, QTimer

from gamehub.session.scenes import Notice
from gamehub.session.session import Session
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.stage import Stage
from gamehub.ui.show.lights import GOLD, INK

_MILLISECONDS_ON_SHOW = 6000
_BANNER = Box(290, 8, 700, 56)


class Banner(Stage):
    """It lies over the screen's title, takes no input, and goes by itself."""

    def __init__(self, app: Shell, notice: Notice) -> None:
        super().__init__(app)
        told = tr(f"notice.{notice.move}", name=notice.about)
        self._text = f"{told} {tr('notice.asked_by', name=notice.asked_by)}"
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(app.surface.rect())
        self.sync()
        self.show()
        app.announce(self._text)
        QTimer.singleShot(_MILLISECONDS_ON_SHOW, self, self.deleteLater)

    def build(self) -> None:
        self.card(_BANNER, GOLD, None)
        self.label(_BANNER.inset(16, 2), self._text, 22, INK, name="notice")


def show_notices(app: Shell, session: Session) -> None:
    """Shows a banner for each decision that a player asks for from now on, in that match."""
    for earlier in app.surface.findChildren(Banner):
        earlier.hide()
    last = session.scene().notice

    def heard(event: object) -> None:
        nonlocal last
        notice = session.scene().notice
        if notice and notice != last and notice.asked_by:
            Banner(app, notice)
        last = notice

    session.listen(heard)
