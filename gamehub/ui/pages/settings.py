"""The settings, and what can be done with the saved data."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from gamehub import __version__, text
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.widgets import Action
from gamehub.ui.pages import data

if TYPE_CHECKING:
    from gamehub.ui.window import Window

# Each setting's values. The first is the default.
_SETTINGS: dict[str, tuple[Any, ...]] = {
    "theme": ("system", "light", "dark"),
    "less_motion": (False, True),
    "gentle": (False, True),
    "click_to_draw": (False, True),
}


class SettingsPage(Screen):
    """With a way `back` to a match, it leaves the saved data alone."""

    def __init__(self, app: Window, back: Action | None = None) -> None:
        super().__init__(app)
        self._back = back

    def back(self) -> None:
        (self._back or self.app.go_home)()

    def build(self) -> None:
        app, settings = self.app, self.app.store.settings
        card = Box(240 if self._back else 32, 76, 800, 544)
        self.card(card)
        rows = iter(card.inset(28, 30).grid(1, len(_SETTINGS) + 2, 26))

        def row(
            key: str, labels: dict[Any, str], chosen: object, choose: Callable[[Any], object]
        ) -> None:
            box = next(rows)
            self.label(box.part(0, 190), tr(f"settings.{key}"), 21, align=LEFT)
            self.choices(box.part(200), key, labels, chosen, choose, 19)

        languages = {"": tr("settings.theme_system"), **text.LANGUAGES}
        row("language", languages, app.chosen_language, app.speak)
        for key, values in _SETTINGS.items():
            labels = {value: tr(f"settings.{key}_{value}".lower()) for value in values}
            row(key, labels, settings.get(key, values[0]), partial(app.set, key))
        sizes = {False: tr("settings.window"), True: tr("settings.full_screen")}
        row("size", sizes, app.isFullScreen(), app.set_full_screen)
        if not self._back:
            self._data(Box(856, 76, 392, 544))
        about = tr("settings.about", version=__version__, folder=app.store.database.folder)
        self.note(Box(32, 632, 1216, 64), about, 17)
        self.top_bar(tr("home.settings"))

    def _data(self, column: Box) -> None:
        actions = {
            "data.back_up": data.back_up,
            "data.restore": data.restore,
            "data.open_match": data.open_game_file,
            "data.export_scores": data.export_scores,
        }
        self.label(column.band(0, 40), tr("settings.data"), 22, align=LEFT)
        for box, (name, action) in zip(
            column.band(48, 400).grid(1, 4), actions.items(), strict=True
        ):
            self.button(
                box, name, partial(action, self.app), detail=tr(f"{name}_detail"), radius=16
            )
