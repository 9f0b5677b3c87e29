"""Setting up to play alone, or against the computer: nothing has to be filled in."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.options import (
    COMPUTER_LEVELS,
    AhorcadoOptions,
    Computer,
    Moderator,
    Variant,
)
from gamehub.model.engine.fields import Json
from gamehub.model.people.names import checked_name
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.ahorcado.setup.rivals import paint_rival_card, rival_name
from gamehub.ui.ahorcado.setup.screen import AhorcadoSetup
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, TOP, write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.setup.options import Rows
from gamehub.ui.setup.screen import LOWER


class AloneSetup(AhorcadoSetup):
    memory = "alone"
    offers_phones = False
    variants = (Variant.CLASSIC, Variant.NO_VOWELS, Variant.BETTING)

    def last_table(self) -> list[str]:
        return self.preparation.last_players(self.memory, computers=False)

    def read_options(self, source: Json | None) -> AhorcadoOptions:
        return super().read_options(source or {"moderator": Moderator.APP.value})

    def title(self) -> str:
        return tr("home.alone")

    def length(self, variant: Variant) -> str:
        return tr("setup.each_word")

    def options_box(self) -> Box:
        return FOOT.part(162, 762)

    def option_rows(self, rows: Rows) -> None:
        self.shared_rows(rows)

    @property
    def _level(self) -> int:
        """The rival's level, or 0 with no rival."""
        return next((rival.level for rival in self.options.computers), 0)

    def build_lower(self) -> None:
        row = LOWER.band(0, 52)
        self.label(row.part(0, 170), says("setup.your_name"), 24, align=LEFT)
        hint = says("setup.me")
        self._name = self.field(row.part(172, 300), "setup.your_name", self.start, hint=hint)
        self._name.setText(self.seats.typed or "".join(self.seats.names[:1]))
        self._name.textChanged.connect(self._typed)
        self.problem(row.part(490), lambda: self.seating.problem(), LEFT)
        for level, box in enumerate(LOWER.band(66, 242).grid(len(COMPUTER_LEVELS) + 1, 1, 12)):
            self._rival(box, level)

    def _typed(self, text: str) -> None:
        self.seats.typed = text
        self.sync()

    def _rival(self, box: Box, level: int) -> None:
        def choose() -> None:
            rivals = (Computer("", level),) if level else ()
            moderator = Moderator.PLAYER if level else Moderator.APP
            self.change(replace(self.options, computers=rivals, moderator=moderator))

        self.button(
            box,
            f"rival:{level}",
            choose,
            says(f"setup.rival_{level}"),
            radius=22,
            chosen=lambda: level == self._level,
            described="" if level else self._best,
            art=partial(paint_rival_card, level) if level else self._paint_alone,
        )

    def _best(self) -> str:
        return tr("setup.best_streak", n=self.app.store.players.best_streak(self._typed_name))

    def _paint_alone(self, painter: QPainter, box: Box) -> None:
        words = box.inset(12, 0).band(box.h - 96, 90)
        write(painter, box.inset(20, 0).band(12, box.h - 114), self._best(), 30, "action", HEAVY)
        write(painter, words.band(0, 34), tr("setup.rival_0"), 24, weight=HEAVY)
        write(painter, words.band(36, 54), tr("setup.rival_0_line"), 18, "soft", PLAIN, TOP)

    @property
    def _typed_name(self) -> str:
        return self._name.text().strip() or tr("setup.me")

    def seated(self) -> bool:
        players = self.app.store.players
        try:
            name = checked_name(self._typed_name)
        except Refusal as why:
            self.seating.problem = partial(explain, why)
            self.sync(self._name)
            return False
        names = [players.spelling(name) or name]
        if self._level:  # It moderates first, so that the child starts by guessing.
            names.insert(0, rival_name(self._level, players, names))
            self.options = replace(self.options, computers=(Computer(names[0], self._level),))
        self.seats.become(players.looks(names))
        return True
