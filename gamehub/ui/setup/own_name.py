"""Who is playing, for somebody alone: a name that need not be typed, and their character."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.people.names import checked_name
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.kit.widgets import Action
from gamehub.ui.setup.seats import Seats


class OwnName:
    def __init__(self, stage: Stage, seats: Seats, entered: Action) -> None:
        self._stage, self._seats, self._entered = stage, seats, entered
        self._problem: Callable[[], str] = str

    def build(self, area: Box) -> None:
        stage, row = self._stage, area.band((area.h - 56) / 2, 56)

        def paint(painter: QPainter, box: Box) -> None:
            token(painter, box, self._seats.players.look(self.typed), mood=Mood.HAPPY)

        stage.label(row.part(0, 170), says("setup.your_name"), 24, align=LEFT)
        box, hint = row.part(172, 340), says("setup.me")
        self._field = stage.field(box, "setup.your_name", self._entered, 24, hint)
        self._field.setText(self._seats.typed)
        self._field.textChanged.connect(self._changed)
        stage.picture(row.part(526, 110).centred(110, 110), paint)
        stage.problem(row.part(650), lambda: self._problem(), LEFT)

    def _changed(self, text: str) -> None:
        self._seats.typed, self._problem = text, str
        self._stage.sync()

    @property
    def typed(self) -> str:
        return self._seats.typed.strip() or tr("setup.me")

    def checked(self) -> str | None:
        """The name as the group spells it, or None once the screen says what is wrong with it."""
        try:
            name = checked_name(self.typed)
        except Refusal as why:
            self._problem = partial(explain, why)
            self._stage.sync(self._field)
            return None
        return self._seats.players.spelling(name) or name
