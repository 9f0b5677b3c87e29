"""What any screen or dialog may ask of the window that it is in."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from gamehub.model.refusals import Refusal
from gamehub.ui.kit.activity import Activity
from gamehub.ui.kit.layer import Layer
from gamehub.ui.kit.taps import Taps
from gamehub.ui.kit.theme import Theme
from gamehub.ui.kit.widgets import Action
from gamehub.ui.sound.sounds import Sound

if TYPE_CHECKING:  # Not needed at launch.
    from gamehub.ui.kit.right_of_way import RightOfWay

Refused = Callable[[Refusal], object]


class Preferences(NamedTuple):
    """What the table has chosen, each a setting of that name. No `language` is the system's."""

    language: str = ""
    theme: Theme = Theme.SYSTEM
    less_motion: bool = False
    gentle: bool = False
    click_to_draw: bool = False
    full_screen: bool = False
    muted: bool = False
    volume: int = 70


class Shell(Protocol):
    last_folder: Path | None
    clock: Callable[[], float]
    activity: Activity
    taps: Taps

    @property
    def surface(self) -> QWidget:
        """The parent of every layer."""

    @property
    def preferences(self) -> Preferences: ...

    @property
    def saving_works(self) -> bool: ...

    @property
    def right_of_way(self) -> "RightOfWay": ...

    @property
    def is_second_screen(self) -> bool:
        """Whether this is the window on the second display, which is only looked at."""

    @property
    def has_second_screen(self) -> bool:
        """Whether the stage is on a second display now. Screens are synced when that changes."""

    @property
    def has_spare_display(self) -> bool: ...

    def toggle_second_screen(self) -> None: ...

    def prefer(self, preferences: Preferences) -> None: ...

    def go_home(self) -> None: ...

    def open_dialog(self, dialog: Layer) -> None: ...

    def close_dialog(self, dialog: Layer) -> None: ...

    def tell(self, title: str, body: str) -> None: ...

    def announce(self, sentence: str) -> None:
        """Has a screen reader say the sentence."""

    def sound(self, sound: Sound) -> None: ...

    def sync(self) -> None:
        """Brings the screen and its dialogs up to date."""

    def attempt(
        self, change: Action, then: Action | None = None, refused: Refused | None = None
    ) -> None:
        """Makes a change to the store, with a retry if it is not saved. Then it runs `then`."""

    def attempt_outside(self, change: Action, then: Action) -> None:
        """As `attempt`, for a user's file: a failure is only shown."""

    def offer_saving_again(self) -> None: ...
