"""What somebody alone is asked in any game: a name, which need not be typed, and which game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.people.names import checked_name
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.kit.widgets import Action, Art
from gamehub.ui.kit.wording import game_title
from gamehub.ui.setup.seats import Seats
from gamehub.ui.setup.ways import Way, place_ways
from gamehub.ui.shell.app import Page


class Alone:
    def __init__(self, stage: Page, seats: Seats, game: str, entered: Action) -> None:
        self._stage, self._seats, self._game, self._entered = stage, seats, game, entered
        self._problem: Callable[[], str] = str

    def build(self, area: Box) -> None:
        stage, row = self._stage, area.band(2, 54)

        def paint(painter: QPainter, box: Box) -> None:
            token(painter, box, self._seats.players.look(self.typed), mood=Mood.HAPPY)

        stage.label(row.part(0, 170), says("setup.your_name"), 24, align=LEFT)
        box, hint = row.part(172, 340), says("setup.me")
        self._field = stage.field(box, "setup.your_name", self._entered, 24, hint)
        self._field.setText(self._seats.typed)
        self._field.textChanged.connect(self._changed)
        stage.picture(row.part(524, 60), paint)
        stage.problem(row.part(600), lambda: self._problem(), LEFT)
        place_ways(stage, area.band(area.h - 148, 146), "setup.what", self._games)

    def _games(self) -> list[Way]:
        app = self._stage.app

        def way(game: str, emblem: Art) -> Way:
            def paint(painter: QPainter) -> None:
                painter.scale(0.5, 0.5)
                emblem(painter, Box(0, 0, 400, 200))

            texts = game_title(game), tr(f"about_{game}.alone")
            choose = partial(app.go.play_alone, game, self._seats.typed)
            return Way(f"game:{game}", paint, *texts, game == self._game, choose)

        return [way(game, emblem) for game, emblem in app.go.games_for_one().items()]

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
