"""Setting up a match of Subtexto."""

from dataclasses import replace
from functools import partial
from typing import ClassVar, Self

from gamehub.model.engine.fields import Json
from gamehub.model.engine.options import SHORT_MATCH, WordChoice
from gamehub.model.refusals import Refusal
from gamehub.model.subtexto.options import (
    ANY_SIZE,
    LEVELS,
    SEATS,
    TIMERS,
    Mode,
    SubtextoOptions,
    usual_rounds,
    words_each,
)
from gamehub.model.subtexto.robots.options import LEVELS as ROBOT_LEVELS
from gamehub.model.subtexto.robots.options import ROUNDS, RobotOptions
from gamehub.model.subtexto.robots.options import SEATS as FOR_ROBOTS
from gamehub.text import explain, tr
from gamehub.ui.kit.live import says
from gamehub.ui.setup import ways
from gamehub.ui.setup.options import Rows
from gamehub.ui.setup.screen import Setup
from gamehub.ui.setup.ways import MANY, Way, pace_said
from gamehub.ui.shell.app import App
from gamehub.ui.subtexto.practice.round import offer_practice
from gamehub.ui.subtexto.setup import pictures, robots

_PICTURES = {
    Mode.OPEN_VOTE: pictures.open_vote,
    Mode.SCREEN: ways.passing,
    Mode.PAPER: pictures.paper,
}


class SubtextoSetup(Setup[SubtextoOptions]):
    game = memory = "subtexto"
    rules_page = "rules.subtexto"
    empty_note = "setup.empty_subtexto"
    least_players = FOR_ROBOTS[0]
    own_defaults: ClassVar[Json] = {"timer": 60}

    def __init__(self, app: App, carried: Self | None = None) -> None:
        super().__init__(app, carried)
        self._robots_level: int = carried._robots_level if carried else robots.last_level(app.store)

    def read_options(self, source: Json | None) -> SubtextoOptions:
        """The saved options, or for a first match those of a quick one."""
        first = self.own_defaults | {"mode": Mode.OPEN_VOTE.value, "rounds": SHORT_MATCH}
        return replace(SubtextoOptions.from_json(source or first), any_size=False)

    @property
    def table_sizes(self) -> range:
        return range(FOR_ROBOTS.start, ANY_SIZE.stop)

    @property
    def _with_robots(self) -> bool:
        """A lone name on phones is most likely the host's, who waits for the others."""
        seated = len(self.seats.names)
        return seated in FOR_ROBOTS and not (self.with_phones and seated == 1)

    @property
    def _robot_options(self) -> RobotOptions:
        return RobotOptions(self._robots_level, words=WordChoice(self.options.words.language))

    def _choose_level(self, level: int) -> None:
        self._robots_level = level
        robots.remember(self.app.store, self._robot_options)
        self.app.sync()

    def seating_problem(self, why: Refusal) -> str:
        return explain(why) if self.seats.names else tr("setup.nobody")

    @property
    def _players(self) -> int:
        seated = len(self.seats.names)
        return seated if seated in ANY_SIZE else SEATS[0]

    @property
    def _rounds(self) -> int:
        return self.options.rounds_for(self._players)

    @property
    def words_needed(self) -> tuple[int, int]:
        if self._with_robots:
            return 0, 0
        a_round = (self._players - 1) * words_each(self._players)
        return a_round, a_round * self._rounds

    def for_match(self, players: tuple[str, ...]) -> SubtextoOptions:
        if len(players) in FOR_ROBOTS:
            return self._robot_options
        return replace(self.options, mode=Mode.SCREEN) if self.with_phones else self.options

    def what_question(self) -> str:
        return "setup.which_level" if self._with_robots else "setup.how_many"

    def what(self) -> list[Way]:
        def length(name: str, rounds: int, picture: ways.WayPicture) -> Way:
            printed = rounds == usual_rounds(self._players)
            choose = partial(self.change, replace(self.options, rounds=None if printed else rounds))
            texts = tr(f"setup.{name}"), tr(f"setup.{name}_line", n=rounds)
            return Way(f"length:{name}", picture, *texts, self._rounds == rounds, choose)

        if self._with_robots:
            return robots.levels(self._robots_level, self._choose_level)
        full = length("usual", usual_rounds(self._players), pictures.full)
        return [length("short", SHORT_MATCH, pictures.short), full]

    def on_what(self) -> list[Way]:
        seated = len(self.seats.names)
        in_a_room = self.app.phones is not None and self.app.phones.on
        quickest = Mode.OPEN_VOTE if seated < MANY else Mode.PAPER

        def pace(mode: Mode, *, on_phones: bool = False) -> str:
            options = replace(self.options, mode=mode)
            return pace_said(options.pace(self._players, on_phones=on_phones), self._rounds)

        def way(mode: Mode) -> Way:
            def choose() -> None:
                self.use_phones(False, lambda: self.change(replace(self.options, mode=mode)))

            chosen = self.options.mode is mode and not self.with_phones
            best = mode is quickest and seated in ANY_SIZE and not in_a_room
            texts = tr(f"setup.{mode}"), pace(mode)
            return Way(f"mode:{mode}", _PICTURES[mode], *texts, chosen, choose, best)

        phones = Way(
            *("way:phones", ways.phones, tr("setup.phones"), pace(Mode.SCREEN, on_phones=True)),
            *(self.with_phones, partial(self.use_phones, True), in_a_room),
        )
        if not self._with_robots:
            return [*map(way, _PICTURES), *[phones] * self.may_use_phones]
        here, there = (
            pace_said(self._robot_options.pace(seated, on_phones=on_phones), ROUNDS)
            for on_phones in (False, True)
        )
        laptop = Way(
            *("way:laptop", ways.passing, tr("setup.way_laptop"), here),
            *(not self.with_phones, partial(self.use_phones, False)),
        )
        return [laptop, *[phones._replace(detail=there)] * self.may_use_phones]

    def explanation(self) -> str:
        if len(self.seats.names) in FOR_ROBOTS:
            return tr("setup.robots_on_phones" if self.with_phones else "setup.robots_line")
        return tr("setup.phones_line" if self.with_phones else f"setup.{self.options.mode}_line")

    def summary(self) -> list[str]:
        options = self.options
        if self._with_robots:
            return [tr("setup.n_rounds", n=ROUNDS), robots.language_said(options.words)]
        timer = [tr("setup.clock_of", n=options.timer) if options.timer else tr("setup.no_clock")]
        words = [self.words_chosen()] if options.words.lists or options.words.language else []
        number, name = tr(f"setup.level_{options.level}").split(maxsplit=1)
        level = tr("setup.level_is", number=number, name=name)
        return [tr("setup.n_rounds", n=self._rounds), level, *timer, *words]

    def option_rows(self, rows: Rows) -> None:
        if self._with_robots and not self.with_phones:  # On phones more may come.
            robots.language_row(self, rows)
            return
        rows.rounds(
            lambda: self._rounds,
            usual_rounds(self._players),
            lambda rounds: self.change(replace(self.options, rounds=rounds)),
        )
        rows.choice(
            "level",
            "setup.level",
            {level: tr(f"setup.level_{level}") for level in LEVELS},
            lambda: self.options.level,
            lambda level: self.change(replace(self.options, level=level)),
        )
        rows.note(says(lambda: f"setup.level_{self.options.level}_line"))
        rows.choice(
            "timer",
            "setup.timer",
            {seconds: f"{seconds} s" if seconds else tr("setup.no_clock") for seconds in TIMERS},
            lambda: self.options.timer,
            lambda timer: self.change(replace(self.options, timer=timer)),
        )
        rows.words(tr("setup.words"), self.words_chosen, self.pick_words)
        rows.choice(
            "show_hints",
            "setup.show_hints",
            {False: tr("setup.on-request"), True: tr("setup.under_the_word")},
            lambda: self.options.show_hints,
            lambda show: self.change(replace(self.options, show_hints=show)),
        )
        if self.with_phones:
            names = {level: tr(f"setup.robots_{level}") for level in ROBOT_LEVELS}
            rows.choice(
                "robots", "robots.rules", names, lambda: self._robots_level, self._choose_level
            )

    def go_ahead(self) -> None:
        if self._with_robots:
            super().go_ahead()
        else:
            offer_practice(self.app, super().go_ahead, self.come_back, self.come_back)
