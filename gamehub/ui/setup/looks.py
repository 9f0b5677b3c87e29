"""Picking a player's character."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.storage.tables.rows import LOOKS
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Dialog
from gamehub.ui.kit.paint import panel, shortened, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.tokens import COLOURS, Mood, look_name, token


class PickLook(Dialog):
    """Every character, in a column for each colour. One that is taken bears its player's name."""

    def __init__(
        self,
        app: Shell,
        name: str,
        looks: Mapping[str, int],
        picked: Callable[[int], object],
        also: Sequence[Answer] = (),
    ) -> None:
        super().__init__(app)
        self._name, self._own, self._picked, self._also = name, looks[name], picked, also
        self._others = {look: other for other, look in looks.items() if other != name}

    def build(self) -> None:
        body = self.frame(tr("setup.character", name=self._name), 1180, 500, *self._also, CANCEL)
        for look, box in enumerate(body.grid(len(COLOURS), LOOKS // len(COLOURS), 4)):
            label = look_name(look)
            if look in self._others:
                label = tr("setup.character_taken", character=label, name=self._others[look])
            self.button(
                box,
                f"look:{look}",
                partial(self.dismiss, partial(self._picked, look)),
                label,
                kind="plain" if look == self._own else "quiet",
                chosen=look == self._own,
                art=partial(self._paint, look),
                radius=16,
            )
        self.answers()

    def _paint(self, look: int, painter: QPainter, box: Box) -> None:
        taken = look in self._others
        painter.setOpacity(0.4 if taken else 1)
        token(painter, box.inset(4), look, mood=Mood.HAPPY if look == self._own else Mood.CALM)
        painter.setOpacity(1)
        if taken:
            tag = box.band(box.h - 24, 24)
            panel(painter, tag, "ink", None, 12)
            write(painter, tag, shortened(self._others[look], tag.w - 10, 16), 16, "paper")
