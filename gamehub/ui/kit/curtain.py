"""The screen between one player's eyes and the next's."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.match_screen import MatchScreen
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import COLOURS, token
from gamehub.ui.kit.widgets import Action

if TYPE_CHECKING:
    from gamehub.ui.table.host import Host

# Clicks and keys meant for the screen before must not lift the curtain.
GUARD_SECONDS = 0.5
_WHITE = "#FFFFFF"
_NIGHT = "#22263A"
_WIDE = Box(140, 0, 1000, 720)


class Curtain(MatchScreen):
    """Its button is where no screen has its own main one."""

    def __init__(self, host: Host, lifted: Action) -> None:
        super().__init__(host)
        self._lifted = lifted
        self._since = time.monotonic()

    def _compose(self, above: str, large: str, below: str, button: str) -> None:
        self.match_bar("")
        self.label(_WIDE.band(240, 46), above, 30, _WHITE)
        self.label(_WIDE.band(284, 116), large, 88, _WHITE, HEAVY, name="large")
        self.label(_WIDE.band(404, 40), below, 23, _WHITE, PLAIN)
        box = Box(440, 476, 400, 72)
        self.button(box, "lift", self._lift, button, kind="white", size=26, radius=36)
        self.app.announce(f"{above} {large}")

    def _lift(self) -> None:
        if time.monotonic() - self._since >= GUARD_SECONDS:
            self._lifted()


class PlayerCurtain(Curtain):
    """`task` is the key of what they will do. Any of the `others` may take the turn instead."""

    def __init__(
        self,
        host: Host,
        name: str,
        task: str,
        lifted: Action,
        others: Sequence[str] = (),
        instead: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(host, lifted)
        self.name, self._task, self._others, self._instead = name, task, others, instead
        self.backdrop = COLOURS[host.looks[name]]

    def build(self) -> None:
        looks = self.host.looks
        self.label(_WIDE.band(672, 34), self.host.progress(), 19, _WHITE, PLAIN, name="progress")
        self.picture(Box(580, 100, 120, 120), partial(token, look=looks[self.name], ink=_WHITE))
        below = f"{tr(self._task)} {tr('match.no_peeking')}"
        self._compose(tr("match.pass_to"), self.name, below, tr("match.i_am", name=self.name))
        if self._others and self._instead:
            self.label(_WIDE.band(574, 32), tr("match.somebody_else"), 18, _WHITE, PLAIN)
            boxes = Box(32, 610, 1216, 46).row(len(self._others), 190)
            for box, name in zip(boxes, self._others, strict=True):
                choose = partial(self._instead, name)
                manner = {"kind": "outline", "look": looks[name], "size": 18}
                self.button(box, f"player:{name}", choose, name, **manner)


class TableCurtain(Curtain):
    """Calls everybody. `call` starts the keys of its texts, and `extras` are further buttons."""

    backdrop = _NIGHT

    def __init__(
        self, host: Host, call: str, lifted: Action, extras: Mapping[str, Action] | None = None
    ) -> None:
        super().__init__(host, lifted)
        self._call, self._extras = call, extras or {}

    def build(self) -> None:
        seated = [self.host.looks[name] for name in self.host.view().players]

        def paint_everybody(painter: QPainter, box: Box) -> None:
            for cell, look in zip(box.row(len(seated), 60, 18), seated, strict=True):
                token(painter, cell, look, _WHITE)

        self.picture(_WIDE.band(146, 60), paint_everybody)
        texts = (tr(f"{self._call}_{part}") for part in ("above", "large", "below", "button"))
        self._compose(*texts)
        boxes = Box(32, 610, 1216, 46).row(len(self._extras), 260)
        for box, (name, action) in zip(boxes, self._extras.items(), strict=True):
            self.button(box, name, action, kind="outline", size=18)
