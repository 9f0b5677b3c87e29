"""A match as the second display has it: the table's scene, and no way to ask for anything."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from gamehub.model.evening.billing import Billing
from gamehub.session.events import Event
from gamehub.session.requests import Request
from gamehub.session.scenes import Finished, Scene
from gamehub.session.session import Session
from gamehub.session.todays_pictures import TodaysPictures
from gamehub.ui.ending.screen import Ending
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Refused, Shell
from gamehub.ui.kit.widgets import Action
from gamehub.ui.phones.notices import Banner
from gamehub.ui.second_screen.wall import Hung
from gamehub.ui.shell.app import App
from gamehub.ui.shell.playing import kind_of_screen
from gamehub.ui.table.screen import GameScreens, MatchScreen


def _for_the_room(scene: Scene) -> Scene:
    """The table's scene with nothing that may be asked."""
    return replace(scene, may=frozenset())


class WatchedMatch:
    """The `OpenMatch` of the second display's screens."""

    practising = phones_on = False

    def __init__(
        self,
        app: Shell,
        session: Session,
        game: GameScreens,
        pictures: TodaysPictures,
        present: Callable[[Screen], object],
        billing: Billing | None,
    ) -> None:
        self.app, self.game, self.billing = app, game, billing
        self._session, self._pictures, self._present = session, pictures, present
        self.scene = _for_the_room(session.scene())
        self._screen: MatchScreen[Any] | None = None
        self.close = session.listen(self._heard)

    def is_of(self, session: Session) -> bool:
        return session is self._session

    def todays_drawings(self) -> list[Hung]:
        return [Hung(one.author, one.word, one.drawing) for one in self._pictures.latest()]

    def show(self, *, fresh: bool = True) -> None:
        """Unless it is `fresh`, a podium is shown at rest."""
        screen, scene = self._screen, self.scene
        kind = kind_of_screen(self.game, scene)
        if screen and type(screen) is kind and kind.made_for(screen.scene) == kind.made_for(scene):
            screen.show_scene(scene)
            return
        if issubclass(kind, Ending) and isinstance(scene, Finished):
            # Only its buttons and its tally use the app as more than a shell, and it has neither.
            app = cast(App, self.app)
            self._screen = kind(self, scene, app, self._session.number, self.show, fresh=fresh)
        else:
            self._screen = kind(self, scene)
        self._present(self._screen)

    def _heard(self, event: Event) -> None:
        before, self.scene = self.scene.notice, _for_the_room(self._session.scene())
        self.show()
        if self._screen:
            self._screen.heard(event)
        if (notice := self.scene.notice) and notice != before and notice.asked_by:
            Banner(self.app, notice)

    # What only the laptop does

    def ask(
        self,
        request: Request,
        *,
        seat: str | None = None,
        deal: int | None = None,
        then: Action | None = None,
        refused: Refused | None = None,
    ) -> None: ...

    def may(self, request: type[Request], seat: str | None = None) -> bool:
        return False

    def open_menu(self) -> None: ...

    def show_phones(self) -> None: ...

    def known_players(self) -> list[str]:
        return []

    def reopen(self) -> None: ...
