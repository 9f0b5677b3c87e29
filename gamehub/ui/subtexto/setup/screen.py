"""Setting up a match of Subtexto."""

from dataclasses import replace
from functools import partial

from gamehub.model.engine.fields import Json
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
from gamehub.text import tr
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.live import says
from gamehub.ui.kit.widgets import Action
from gamehub.ui.setup.options import SHORT_MATCH, Rows
from gamehub.ui.setup.screen import Setup
from gamehub.ui.setup.ways import Way
from gamehub.ui.subtexto.practice.round import introduce_practice
from gamehub.ui.subtexto.setup import pictures

_PICTURES = {
    Mode.OPEN_VOTE: pictures.open_vote,
    Mode.SCREEN: pictures.secret_vote,
    Mode.PAPER: pictures.paper,
}


class SubtextoSetup(Setup[SubtextoOptions]):
    game = memory = "subtexto"
    rules_page = "rules.subtexto"
    least_players = ANY_SIZE[0]

    def read_options(self, source: Json | None) -> SubtextoOptions:
        """The saved options, or for a first match those of a quick one."""
        if source is None:
            return SubtextoOptions(mode=Mode.OPEN_VOTE, rounds=SHORT_MATCH)
        return replace(SubtextoOptions.from_json(source), any_size=False)

    @property
    def table_sizes(self) -> range:
        return ANY_SIZE

    @property
    def _players(self) -> int:
        seated = len(self.seats.names)
        return seated if seated in ANY_SIZE else SEATS[0]

    @property
    def _rounds(self) -> int:
        return self.options.rounds_for(self._players)

    @property
    def words_needed(self) -> tuple[int, int]:
        a_round = (self._players - 1) * words_each(self._players)
        return a_round, a_round * self._rounds

    def for_match(self, players: tuple[str, ...]) -> SubtextoOptions:
        return replace(self.options, mode=Mode.SCREEN) if self.with_phones else self.options

    def ways(self) -> list[Way]:
        def way(mode: Mode) -> Way:
            def choose() -> None:
                self.use_phones(False, lambda: self.change(replace(self.options, mode=mode)))

            return Way(
                f"mode:{mode}",
                _PICTURES[mode],
                says(f"setup.{mode}"),
                says("setup.minutes", n=partial(self._minutes, mode)),
                lambda: self.options.mode is mode and not self.with_phones,
                choose,
            )

        return [way(mode) for mode in _PICTURES]

    def _minutes(self, mode: Mode) -> int:
        return (
            replace(self.options, mode=mode)
            .pace(self._players, on_phones=False)
            .minutes(self._rounds)
        )

    def phones_way(self) -> Way:
        """The phones' card. All play at once, so its length does not depend on how many."""
        minutes = says("setup.minutes", n=lambda: max(5, 5 * round(self._rounds * 3.3 / 5)))
        return super().phones_way()._replace(length=minutes)

    def explanation(self) -> str:
        return tr("setup.phones_line" if self.with_phones else f"setup.{self.options.mode}_line")

    def summary(self) -> list[str]:
        options = self.options
        timer = [f"{options.timer} s"] if options.timer else []
        words = [self.words_chosen()] if options.words.lists or options.words.language else []
        number, name = tr(f"setup.level_{options.level}").split(maxsplit=1)
        level = tr("setup.level_is", number=number, name=name)
        return [tr("setup.n_rounds", n=self._rounds), level, *timer, *words]

    def option_rows(self, rows: Rows) -> None:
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
            {seconds: f"{seconds} s" if seconds else tr("setup.no_timer") for seconds in TIMERS},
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

    def go_ahead(self) -> None:
        app, settings = self.app, self.app.store.settings
        if settings.get("practised", False):
            super().go_ahead()
            return

        def answer(key: str, then: Action, kind: str) -> Answer:
            offered = partial(settings.set, "practised", True)
            return Answer(key, partial(app.attempt, offered, then), kind)

        skip = answer("practice.skip", self.go_ahead, "plain")
        practise = answer(
            "practice.start", partial(introduce_practice, app, self.come_back), "main"
        )
        question = tr("practice.offer"), tr("practice.offer_body")
        app.open_dialog(Message(app, *question, skip, practise))
