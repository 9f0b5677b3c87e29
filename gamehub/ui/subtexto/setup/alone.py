"""Setting up Subtexto alone, with the robots: nothing has to be filled in."""

from dataclasses import replace
from typing import Self

from gamehub.model.engine.fields import Json
from gamehub.model.subtexto.robots.options import ROUNDS, SEATS, RobotOptions
from gamehub.text import tr
from gamehub.ui.setup.alone import Alone
from gamehub.ui.setup.options import Rows
from gamehub.ui.setup.screen import WHO, Setup
from gamehub.ui.setup.ways import Way
from gamehub.ui.shell.app import App
from gamehub.ui.subtexto.setup import robots


class RobotsSetup(Setup[RobotOptions]):
    game, memory = "subtexto", robots.MEMORY
    rules_page = "robots.rules"
    least_players = SEATS[0]
    offers_phones = False

    def __init__(self, app: App, carried: Self | None = None) -> None:
        super().__init__(app, carried)
        self.seats.typed = self.seats.typed or "".join(self.seats.names[:1])

    def last_table(self) -> list[str]:
        return self.preparation.last_players(self.memory, computers=False)

    def read_options(self, source: Json | None) -> RobotOptions:
        return RobotOptions.from_json(source or {})

    @property
    def table_sizes(self) -> range:
        return SEATS

    def what_question(self) -> str:
        return "setup.which_level"

    def title(self) -> str:
        return tr("home.alone")

    def explanation(self) -> str:
        return tr("setup.robots_alone_line")

    def build_who(self, left_free: float = 0) -> None:
        self._name = Alone(self, self.seats, self.game, self.start)
        self._name.build(WHO)

    def what(self) -> list[Way]:
        options = self.options
        return robots.levels(options.level, lambda to: self.change(replace(options, level=to)))

    def summary(self) -> list[str]:
        return [tr("setup.n_rounds", n=ROUNDS), robots.language_said(self.options.words)]

    def option_rows(self, rows: Rows) -> None:
        robots.language_row(self, rows)

    def seated(self) -> bool:
        if name := self._name.checked():
            self.seats.become(self.app.store.players.looks([name]))
        return bool(name)
