"""Setting up a match of Subtexto."""

from functools import partial

from gamehub.model.fields import Json
from gamehub.model.subtexto.options import (
    LEVELS,
    MODES,
    SEATS,
    TIMERS,
    USUAL_ROUNDS,
    SubtextoOptions,
)
from gamehub.text import tr
from gamehub.ui import routes
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.table.setup import COLUMN, Setup


class SubtextoSetup(Setup[SubtextoOptions]):
    game = memory = "subtexto"
    most_players = SEATS[-1]

    def read_options(self, source: Json) -> SubtextoOptions:
        return SubtextoOptions.from_json(source)

    @property
    def seats(self) -> range:
        return SEATS

    @property
    def _players(self) -> int:
        return max(len(self.seating.names), SEATS[0])

    @property
    def words_needed(self) -> tuple[int, int]:
        a_round = self._players - 1
        return a_round, a_round * self.options.rounds_for(self._players)

    def build_options(self) -> None:
        options = self.options
        self.label(COLUMN.band(0, 32), tr("subtexto.level"), 22, align=LEFT)
        levels = {level: tr(f"subtexto.level_{level}") for level in LEVELS}
        self.choose("level", COLUMN.band(38, 52), levels, 17)
        self.note(COLUMN.band(94, 40), tr(f"subtexto.level_{options.level}_line"), align=LEFT)
        self.label(COLUMN.band(146, 32), tr("setup.how"), 22, align=LEFT)
        self.choose("mode", COLUMN.band(184, 52), {mode: tr(f"subtexto.{mode}") for mode in MODES})
        self.note(COLUMN.band(240, 54), tr(f"subtexto.{options.mode}_line"), align=LEFT)
        timers = {
            seconds: f"{seconds} s" if seconds else tr("subtexto.no_timer") for seconds in TIMERS
        }
        self.choose("timer", self.titled(312, "subtexto.timer"), timers, 17)
        self.words_row(372)
        self.rounds_row(432, USUAL_ROUNDS[self._players])
        self.estimate(494, tr("setup.minutes", n=options.minutes_for(self._players)))

    def begin(self) -> None:
        app, settings = self.app, self.app.store.settings
        if settings.get("practised", False):
            super().begin()
            return

        def answer(key: str, then: partial[None], kind: str) -> Answer:
            offered = partial(settings.set, "practised", True)
            return Answer(key, partial(app.attempt, offered, then), kind)

        skip = answer("practice.skip", partial(self.begin), "plain")
        practise = answer("practice.start", partial(routes.practise, app, self.come_back), "main")
        app.open_dialog(
            Message(app, tr("practice.offer"), tr("practice.offer_body"), skip, practise)
        )


SETUP = SubtextoSetup
