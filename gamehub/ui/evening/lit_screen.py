"""A screen with a show on it, for the laptop and for the second display alike."""

from collections.abc import Callable

from PySide6.QtGui import QMouseEvent

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Shell
from gamehub.ui.show.lights import NIGHT
from gamehub.ui.show.view import ShowView, Staging

_SPOKEN_ONLY = Box(0, 0, 2, 2)


class LitScreen(Screen):
    """A click brings its show to rest."""

    backdrop = NIGHT

    def light(self, staging: Callable[[], Staging], act: Callable[[], object] = str) -> None:
        """Places the show. It starts again with each `act`, and not for another language."""
        self.view = view = ShowView(self.app.sound)
        staged: list[object] = [None, None]

        def stage() -> None:
            if (now := staging()) != staged[0]:
                view.play(now, from_the_start=act() != staged[1])
                staged[:] = now, act()

        self.place(None, view, "show", stage)

    def speak(self, said: Callable[[], str]) -> None:
        """Gives a screen reader the show's facts, since it is only pixels."""
        self.picture(_SPOKEN_ONLY, lambda *_: None, self.announced(said), "status", shows=str)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.view.finish()


class ForTheRoom(LitScreen):
    """On the second display: what a laptop's screen puts on it by `furnish`."""

    def __init__(self, app: Shell, furnish: Callable[[LitScreen], None]) -> None:
        super().__init__(app)
        self._furnish = furnish

    def build(self) -> None:
        self._furnish(self)
