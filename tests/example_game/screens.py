"""Nim for the window."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.engine.fields import Json
from gamehub.model.engine.options import GameOptions, chosen_rounds
from gamehub.text import tr
from gamehub.ui.ending.screen import Ending
from gamehub.ui.kit.box import BODY, FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import panel
from gamehub.ui.setup.options import Rows
from gamehub.ui.setup.screen import Setup
from gamehub.ui.shell.game import GameUi, RulesPage
from gamehub.ui.table import changes
from gamehub.ui.table.screen import GameScreens, MatchScreen
from tests.example_game.flow import TakeSticks, Taking
from tests.example_game.rules import ROUNDS, SEATS, STICKS, TAKES


def paint_sticks(painter: QPainter, box: Box, count: int = STICKS) -> None:
    for stick in box.row(count, 24, 30):
        panel(painter, stick, "wood", None)


class NimSetup(Setup[GameOptions]):
    game = memory = "nim"
    rules_page = "about_nim.rules"
    least_players = SEATS[0]
    offers_phones = False

    def read_options(self, source: Json | None) -> GameOptions:
        return GameOptions(rounds=chosen_rounds(source or {}))

    @property
    def table_sizes(self) -> range:
        return SEATS

    @property
    def _rounds(self) -> int:
        return self.options.rounds or ROUNDS

    def summary(self) -> list[str]:
        return [tr("setup.n_rounds", n=self._rounds)]

    def option_rows(self, rows: Rows) -> None:
        rows.rounds(
            lambda: self._rounds, ROUNDS, lambda n: self.change(replace(self.options, rounds=n))
        )


class Pile(MatchScreen[Taking]):
    def build(self) -> None:
        whose = says("about_nim.turn", name=lambda: self.scene.waiting[0])
        self.label(BODY.band(0, 70), whose, 40, name="status")
        self.picture(
            BODY.band(110, 320),
            lambda painter, box: paint_sticks(painter, box, self.scene.sticks),
            says("about_nim.left", n=lambda: self.scene.sticks),
            "pile",
        )
        for box, count in zip(FOOT.row(len(TAKES), 280), TAKES, strict=True):
            take = partial(self.ask, TakeSticks(count))
            self.button(box, f"take:{count}", take, says("about_nim.take", n=count))
        self.match_bar(self.game_title)


SCREENS = GameScreens(
    screen_for=lambda scene: Pile if isinstance(scene, Taking) else Ending,
    rules_page=lambda scene: NimSetup.rules_page,
    ask_who_leaves=changes.ask_who_leaves,
)

NIM = GameUi(
    paint_emblem=lambda painter, box, preferences: paint_sticks(painter, box),
    set_up=NimSetup,
    screens=lambda: SCREENS,
    rules=lambda: [RulesPage(NimSetup.rules_page)],
)
