"""Setting up a match of Ahorcado."""

from dataclasses import replace
from functools import partial

from gamehub.model.ahorcado.options import (
    ROUNDS_TOGETHER,
    AhorcadoOptions,
    Computer,
    Figure,
    HintRule,
    Moderator,
    Variant,
)
from gamehub.model.engine.fields import Json
from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM, MOST_SEATED
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.ahorcado.setup import pictures
from gamehub.ui.ahorcado.setup.rivals import PickRival, rival_name
from gamehub.ui.ahorcado.together.extra_time import ask_who_needs_longer
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.setup.options import Rows
from gamehub.ui.setup.screen import Setup
from gamehub.ui.setup.ways import Way

_MINUTES_A_ROUND = 3
_CLOCKS, _USUAL_CLOCK = (None, 30, 60, 90, 120), 60
_PICTURES = {
    Variant.CLASSIC: pictures.classic,
    Variant.NO_VOWELS: pictures.no_vowels,
    Variant.BETTING: pictures.betting,
    Variant.GROUP: pictures.group,
}


class AhorcadoSetup(Setup[AhorcadoOptions]):
    game = memory = "ahorcado"
    rules_page = "rules.ahorcado"
    least_players = 2
    has_topics = True
    most_seats = MOST_IN_A_ROOM
    variants = tuple(Variant)

    def read_options(self, source: Json | None) -> AhorcadoOptions:
        options = AhorcadoOptions.from_json(source or {})
        count = len(self.seats.names)
        if count > MOST_SEATED and not options.together:
            return self.together(options)
        crowd = count > 2 and not options.has_rounds
        return replace(options, variant=Variant.GROUP) if crowd else options

    def together(self, options: AhorcadoOptions) -> AhorcadoOptions:
        """The options as they are when the table first chooses to guess at once."""
        variant = Variant.CLASSIC if options.variant is Variant.GROUP else options.variant
        usual = replace(options, variant=variant, moderator=Moderator.APP, seconds=_USUAL_CLOCK)
        return replace(usual, together=True, bonus=not options.is_lesson, rounds=None)

    def by_turns(self, options: AhorcadoOptions) -> AhorcadoOptions:
        if not options.together:
            return options
        moderator = Moderator.APP if options.is_lesson else Moderator.PLAYER
        plain = replace(options, together=False, bonus=True, seconds=None, rounds=None)
        return replace(plain, moderator=moderator)

    @property
    def all_at_once(self) -> bool:
        return self.options.together

    @property
    def table_sizes(self) -> range:
        return self.options.seats

    @property
    def _usual_rounds(self) -> int:
        options = self.options
        if options.together and options.app_moderates:
            return ROUNDS_TOGETHER
        return max(len(self.seats.names), replace(options, variant=Variant.GROUP).seats[0])

    @property
    def _rounds(self) -> int:
        return self.options.rounds or self._usual_rounds

    @property
    def _whole_list(self) -> bool:
        return self.options.whole_list and self.options.app_moderates

    @property
    def words_needed(self) -> tuple[int, int]:
        options = self.options
        if not options.app_moderates:
            return 0, 0
        return 1, self._rounds if options.has_rounds and not self._whole_list else 1

    @property
    def _all_play_now(self) -> bool:
        """One clock, or a bonus for speed, is not fair to people who take turns at the laptop."""
        people = {*self.seats.names} - {rival.name for rival in self.options.computers}
        return self.with_phones or len(people) == 1

    def for_match(self, players: tuple[str, ...]) -> AhorcadoOptions:
        options = self.options
        counted = options.has_rounds and not self._whole_list
        computers = tuple(rival for rival in options.computers if rival.name in players)
        timed = self._all_play_now
        return replace(
            options,
            computers=computers,
            seconds=options.seconds if timed else None,
            bonus=options.bonus and (timed or not options.together),
            whole_list=self._whole_list,
            rounds=options.rounds if counted else None,
        )

    def seating_problem(self, why: Refusal) -> str:
        count, options = len(self.seats.names), self.options
        if count > MOST_SEATED and not options.together:
            return f"{explain(why)} {tr('setup.try_together')}"
        if count > self.table_sizes[-1] and not options.has_rounds:
            return f"{explain(why)} {tr('setup.try_group')}"
        if count == self.table_sizes[0] - 1 > 0 and not options.app_moderates:
            return f"{explain(why)} {tr('setup.try_rival')}"
        return explain(why)

    # The screen

    def ways(self) -> list[Way]:
        def way(variant: Variant) -> Way:
            return Way(
                f"variant:{variant}",
                _PICTURES[variant],
                says(f"setup.{variant}"),
                partial(self.length, variant),
                lambda: self.options.variant is variant,
                partial(self._choose, variant),
            )

        at_once = Way(
            *("way:together", pictures.together, says("setup.together")),
            says("setup.together_for", most=MOST_IN_A_ROOM),
            lambda: self.options.together,
            self.toggle_together,
        )
        return [*map(way, self.variants), *[at_once] * (Variant.GROUP in self.variants)]

    def _choose(self, variant: Variant) -> None:
        options = self.by_turns(self.options) if variant is Variant.GROUP else self.options
        self.change(replace(options, variant=variant))

    def toggle_together(self) -> None:
        if self.options.together:
            self.change(self.by_turns(self.options))
        else:
            self.with_phones = self.app.phones is not None
            self.change(self.together(self.options))

    def length(self, variant: Variant) -> str:
        options = self.by_turns(self.options) if variant is Variant.GROUP else self.options
        seats = replace(options, variant=variant).seats
        if self.options.together:
            return tr("setup.from_to", n=seats[0], most=seats[-1])
        if variant is not Variant.GROUP or self._whole_list:
            key = "setup.each_round_some" if seats[1:] else "setup.each_round"
            return tr(key, n=seats[0], most=seats[-1], minutes=_MINUTES_A_ROUND)
        minutes = self._rounds * _MINUTES_A_ROUND
        return tr("setup.in_all", n=seats[0], most=seats[-1], minutes=minutes)

    def explanation(self) -> str:
        line = tr(f"setup.{self.options.variant}_line")
        return f"{tr('setup.together_line')} {line}" if self.options.together else line

    def options_box(self) -> Box:
        return FOOT.part(392, 532)

    def build_lower(self) -> None:
        super().build_lower()
        self.button(FOOT.part(162, 218), "setup.add_rival", self._pick_rival, size=19)

    def caption(self, name: str) -> str:
        level = dict(self.options.computers).get(name)
        return f"{name} · {tr(f'setup.rival_{level}')}" if level else name

    def _pick_rival(self) -> None:
        if self.seating.add_typed():
            self.app.open_dialog(PickRival(self.app, self._seat_rival))

    def _seat_rival(self, level: int) -> None:
        try:
            name = self.seats.add(rival_name(level, self.seats.players, self.seats.names))
        except Refusal as why:
            self.seating.refuse(partial(explain, why))
        else:
            others = (rival for rival in self.options.computers if rival.name != name)
            self.change(replace(self.options, computers=(*others, Computer(name, level))))

    # What is folded away

    @property
    def _figure(self) -> Figure:
        usual = Figure.BALLOONS if self.app.preferences.gentle else Figure.GALLOWS
        return self.options.figure or usual

    def summary(self) -> list[str]:
        options = self.options
        if self._whole_list:
            length = [tr("setup.whole_list")]
        else:
            length = [tr("setup.n_rounds", n=self._rounds)] if options.has_rounds else []
        words = self.words_chosen() if options.app_moderates else tr("setup.own_secrets")
        clock = [_clock_label(options.seconds)] * (options.together and self._all_play_now)
        return [*length, *clock, words, tr(f"setup.{self._figure}")]

    def option_rows(self, rows: Rows) -> None:
        rows.choice(
            "moderator",
            "setup.moderator",
            {who: tr(f"setup.moderator_{who}") for who in Moderator},
            lambda: self.options.moderator,
            lambda who: self.change(replace(self.options, moderator=who)),
        )
        self.shared_rows(rows)

    def shared_rows(self, rows: Rows) -> None:
        def app_moderates() -> bool:
            return self.options.app_moderates

        title = says(lambda: "setup.words" if app_moderates() else "setup.suggestions")
        rows.words(title, self.words_chosen, self.pick_words)
        rows.choice(
            "figure",
            "setup.figure",
            {figure: tr(f"setup.{figure}") for figure in Figure},
            lambda: self._figure,
            lambda figure: self.change(replace(self.options, figure=figure)),
        )
        rows.choice(
            "hint_rule",
            "setup.hint_rule",
            {rule: tr(f"setup.{rule}") for rule in HintRule},
            lambda: self.options.hint_rule,
            lambda rule: self.change(replace(self.options, hint_rule=rule)),
        )
        if self.options.together and self._all_play_now:
            self._together_rows(rows)
        with rows.stage.when(app_moderates):
            rows.choice(
                "whole_list",
                "setup.length",
                {False: tr("setup.by_rounds"), True: tr("setup.whole_list")},
                lambda: self.options.whole_list,
                lambda whole: self.change(replace(self.options, whole_list=whole)),
            )
        with rows.stage.when(lambda: self.options.has_rounds and not self._whole_list):
            rows.rounds(
                lambda: self._rounds,
                self._usual_rounds,
                lambda rounds: self.change(replace(self.options, rounds=rounds)),
            )

    def _together_rows(self, rows: Rows) -> None:
        stage, row = rows.stage, rows.row("setup.timer")
        stage.choices(
            row.part(0, row.w - 180),
            "seconds",
            lambda: {seconds: _clock_label(seconds) for seconds in _CLOCKS},
            lambda: self.options.seconds,
            lambda seconds: self.change(replace(self.options, seconds=seconds)),
        )
        stage.button(
            row.part(-164),
            "together.extra_time",
            lambda: ask_who_needs_longer(self.app, self.seats.names),
            size=18,
            enabled=lambda: self.options.seconds is not None,
        )
        rows.choice(
            "bonus",
            "setup.bonus",
            {False: tr("setup.no_bonus"), True: tr("setup.one_more")},
            lambda: self.options.bonus,
            lambda bonus: self.change(replace(self.options, bonus=bonus)),
        )


def _clock_label(seconds: int | None) -> str:
    return tr("setup.seconds_a_word", n=seconds) if seconds else tr("setup.no_clock")
