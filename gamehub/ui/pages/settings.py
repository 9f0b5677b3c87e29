"""The settings, and what can be done with the saved data."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gamehub import __version__, text
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import Theme
from gamehub.ui.kit.widgets import Action
from gamehub.ui.pages import data
from gamehub.ui.shell.app import App, Page
from gamehub.ui.sound.sounds import Sound

# The values that each preference may take.
_CHOICES: dict[str, tuple[object, ...]] = {
    "theme": tuple(Theme),
    "volume": (0, 20, 45, 70, 100),
    "less_motion": (False, True),
    "gentle": (False, True),
    "click_to_draw": (False, True),
    "full_screen": (False, True),
}


def _labels(name: str) -> dict[Any, str]:
    if name == "language":
        return {"": tr("settings.theme_system"), **text.LANGUAGES}
    return {value: tr(f"settings.{name}_{value}".lower()) for value in _CHOICES[name]}


class SettingsPage(Page):
    """The settings screen. With a way `back` to a match, it hides the saved data's buttons."""

    def __init__(self, app: App, back: Action | None = None) -> None:
        super().__init__(app)
        self._back = back

    @property
    def may_have_work(self) -> bool:
        return self._back is not None

    def back(self) -> None:
        (self._back or self.app.go_home)()

    def build(self) -> None:
        card, names = Box(240 if self._back else 32, 76, 800, 544), ("language", *_CHOICES)
        self.card(card)
        for box, name in zip(card.inset(28, 26).grid(1, len(names), 18), names, strict=True):
            self.label(box.part(0, 190), says(f"settings.{name}"), 21, align=LEFT)
            chosen, choose = partial(self._chosen, name), partial(self._choose, name)
            self.choices(box.part(200), name, partial(_labels, name), chosen, choose, 19)
        if not self._back:
            self._data(Box(856, 76, 392, 544))
        about = says("settings.about", version=__version__, folder=self.app.store.database.folder)
        self.note(Box(32, 632, 1216, 64), about, 17)
        self.top_bar(says("home.settings"))

    def _chosen(self, name: str) -> object:
        chosen = self.app.preferences
        return 0 if name == "volume" and chosen.muted else getattr(chosen, name)

    def _choose(self, name: str, value: Any) -> None:
        chosen = self.app.preferences
        if name == "volume":  # Silence is the mute button's, so that it can bring the sound back.
            self.app.prefer(chosen._replace(volume=value or chosen.volume, muted=not value))
            self.app.sound(Sound.HIT)
        else:
            self.app.prefer(chosen._replace(**{name: value}))

    def _data(self, column: Box) -> None:
        actions: dict[str, Callable[[App], object]] = {
            "data.back_up": data.back_up,
            "data.restore": data.restore,
            "data.open_match": data.open_game_file,
            "data.export_scores": data.export_scores,
        }
        self.label(column.band(0, 40), says("settings.data"), 22, align=LEFT)
        boxes = column.band(48, 400).grid(1, 4)
        for box, (name, action) in zip(boxes, actions.items(), strict=True):
            self.button(
                box, name, partial(action, self.app), detail=says(f"{name}_detail"), radius=16
            )
