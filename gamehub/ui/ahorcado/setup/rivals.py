"""Choosing a computer rival."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.options import COMPUTER_LEVELS
from gamehub.model.people.names import name_key
from gamehub.model.storage.tables.players import Players
from gamehub.text import tr
from gamehub.ui.ahorcado.art.robot import paint_robot
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Dialog
from gamehub.ui.kit.paint import TOP, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import HEAVY, PLAIN

_NAMES = {1: "Tuerca", 2: "Robi", 3: "Chispa"}


def rival_name(level: int, players: Players, seated: Sequence[str]) -> str:
    """A name for a rival: never that of a person who has played, whose history it would share."""
    taken = {name_key(name) for name in (*seated, *players.recent_first())}
    names = (f"{_NAMES[level]} {n}" if n > 1 else _NAMES[level] for n in count(1))
    return next(name for name in names if name_key(name) not in taken)


def paint_rival_card(level: int, painter: QPainter, box: Box) -> None:
    words = box.inset(12, 0).band(box.h - 96, 90)
    paint_robot(painter, box.inset(16, 0).band(12, box.h - 114), level)
    write(painter, words.band(0, 34), tr(f"setup.rival_{level}"), 24, weight=HEAVY)
    write(painter, words.band(36, 54), tr(f"setup.rival_{level}_line"), 18, "soft", PLAIN, TOP)


class PickRival(Dialog):
    def __init__(self, app: Shell, picked: Callable[[int], object]) -> None:
        super().__init__(app)
        self._picked = picked

    def build(self) -> None:
        body = self.frame(tr("setup.which_rival"), 840, 250, CANCEL)
        for box, level in zip(body.grid(3, 1, 14), COMPUTER_LEVELS, strict=True):
            pick = partial(self.dismiss, partial(self._picked, level))
            label = tr(f"setup.rival_{level}")
            self.button(box, f"rival:{level}", pick, label, art=partial(paint_rival_card, level))
        self.answers()
