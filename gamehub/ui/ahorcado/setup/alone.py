"""Setting up to play alone, or against the computer: nothing has to be filled in."""

from dataclasses import replace
from functools import partial
from typing import ClassVar, Self

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.options import (
    COMPUTER_LEVELS,
    AhorcadoOptions,
    Computer,
    HintRule,
    Moderator,
    Variant,
)
from gamehub.model.engine.fields import Json
from gamehub.text import tr
from gamehub.ui.ahorcado.setup import folded, pictures
from gamehub.ui.ahorcado.setup.rivals import rival_name
from gamehub.ui.ahorcado.setup.screen import AhorcadoSetup
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.setup.alone import Alone
from gamehub.ui.setup.options import Rows
from gamehub.ui.setup.screen import ON_WHAT, WHO
from gamehub.ui.setup.ways import Way, place_ways
from gamehub.ui.shell.app import App


class AloneSetup(AhorcadoSetup):
    memory = "alone"
    offers_phones = False
    variants = (Variant.CLASSIC, Variant.NO_VOWELS, Variant.BETTING)
    own_defaults: ClassVar[Json] = {"hint_rule": HintRule.AFTER_MISSES.value}

    def __init__(self, app: App, carried: Self | None = None) -> None:
        super().__init__(app, carried)
        self._hint_rule_chosen = True  # It is among the options that are remembered.
        self.seats.typed = self.seats.typed or "".join(self.people[:1])
        self.seats.become({})

    def last_table(self) -> list[str]:
        return self.preparation.last_players(self.memory, computers=False)

    def read_options(self, source: Json | None) -> AhorcadoOptions:
        return super().read_options(
            source or self.own_defaults | {"moderator": Moderator.APP.value}
        )

    def what_question(self) -> str:
        return "setup.how"

    def title(self) -> str:
        return tr("home.alone")

    def explanation(self) -> str:
        return tr("setup.rival_line" if self._level else "setup.alone_line")

    def option_rows(self, rows: Rows) -> None:
        folded.shared_rows(self, rows)

    @property
    def _level(self) -> int:
        """The rival's level, or 0 with no rival."""
        return next((rival.level for rival in self.options.computers), 0)

    @property
    def has_a_rival(self) -> bool:
        return bool(self._level)

    def build_who(self, left_free: float = 0) -> None:
        self._name = Alone(self, self.seats, self.game, self.start)
        self._name.build(WHO)

    def build_on_what(self) -> None:
        place_ways(self, ON_WHAT, "setup.against_whom", self._rivals)
        self.build_for_children()

    def _rivals(self) -> list[Way]:
        def way(level: int) -> Way:
            rivals = (Computer("", level),) if level else ()
            moderator = Moderator.PLAYER if level else Moderator.APP
            options = replace(self.options, computers=rivals, moderator=moderator)
            texts = tr(f"setup.rival_{level}"), tr(f"setup.rival_{level}_line")
            picture = partial(pictures.rival, level=level) if level else self._paint_streak
            return Way(
                f"rival:{level}",
                picture,
                *texts,
                level == self._level,
                partial(self.change, options),
            )

        return [*map(way, (0, *COMPUTER_LEVELS))]

    def _paint_streak(self, painter: QPainter) -> None:
        best = self.app.store.players.best_streak(self._name.typed)
        write(painter, Box(-70, 10, 340, 80), tr("setup.best_streak", n=best), 40, "action", HEAVY)

    def seated(self) -> bool:
        if (name := self._name.checked()) is None:
            return False
        players, names = self.app.store.players, [name]
        if self._level:  # It moderates first, so that the child starts by guessing.
            names.insert(0, rival_name(self._level, players, names))
            self.options = replace(self.options, computers=(Computer(names[0], self._level),))
        self.seats.become(players.looks(names))
        self.follow_the_table()
        return True
