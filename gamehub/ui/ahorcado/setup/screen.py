"""Setting up a match of Ahorcado."""

from dataclasses import replace
from functools import partial
from typing import Self

from PySide6.QtWidgets import QWidget

from gamehub.model.ahorcado.options import (
    AhorcadoOptions,
    Computer,
    Figure,
    HintRule,
    Moderator,
    Variant,
)
from gamehub.model.engine.fields import Json
from gamehub.model.engine.options import WordChoice
from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM
from gamehub.model.engine.teams import Team, seats_of
from gamehub.model.refusals import Refusal
from gamehub.text import explain, listing, tr
from gamehub.ui.ahorcado.art.robot import paint_robot
from gamehub.ui.ahorcado.setup import fitting, folded, pictures
from gamehub.ui.ahorcado.setup.rivals import PickRival, rival_name
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.paint import text_width
from gamehub.ui.kit.widgets import Art
from gamehub.ui.setup import ways
from gamehub.ui.setup.options import Rows
from gamehub.ui.setup.screen import LINE, WHO, Setup
from gamehub.ui.setup.sides import Sides
from gamehub.ui.setup.teams import TeamsDialog
from gamehub.ui.setup.topics import PickChildsTopic
from gamehub.ui.setup.ways import MANY, Way, pace_said
from gamehub.ui.shell.app import App

_PICTURES = {
    Variant.CLASSIC: pictures.classic,
    Variant.NO_VOWELS: pictures.no_vowels,
    Variant.BETTING: pictures.betting,
    Variant.GROUP: pictures.group,
}
_ROBOT_BUTTON, _TEAMS_BUTTON = 140, 280


class AhorcadoSetup(Setup[AhorcadoOptions]):
    game = memory = "ahorcado"
    rules_page = "rules.ahorcado"
    least_players = 2
    has_topics = True
    most_seats = MOST_IN_A_ROOM
    variants = tuple(Variant)

    def __init__(self, app: App, carried: Self | None = None) -> None:
        super().__init__(app, carried)
        self.sides: Sides = carried.sides if carried else self._last_sides()
        self.seating.faces = self._face
        self.seating.first_is_known = lambda: not self.sides.members
        self._hint_rule_chosen: bool = carried._hint_rule_chosen if carried else False

    def read_options(self, source: Json | None) -> AhorcadoOptions:
        return AhorcadoOptions.from_json(source or {})

    def _last_sides(self) -> Sides:
        sides = Sides()
        for match in self.app.store.history.last_of(self.game):
            if match.teams:
                seats = {seat: match.teams.get(seat, [seat]) for seat in match.scores}
                people = {seat: names for seat, names in seats.items() if names[0] in self.people}
                sides.restore(people, self.seats.looks)
                sides.wanted = len(people) if match.variant == Variant.GROUP else None
        return sides

    # What the choices come to, for those who are there

    @property
    def _robots(self) -> tuple[Computer, ...]:
        return tuple(rival for rival in self.options.computers if rival.name in self.seats.names)

    @property
    def has_a_rival(self) -> bool:
        return bool(self._robots)

    @property
    def people(self) -> list[str]:
        return [name for name in self.seats.names if name not in dict(self.options.computers)]

    @property
    def chosen(self) -> AhorcadoOptions:
        return replace(self.options, computers=self._robots)

    def _fitted(self, options: AhorcadoOptions, *, on_phones: bool) -> AhorcadoOptions:
        names = self.seats.names
        if not on_phones:
            options = fitting.for_so_few(options, len(names))
            if len(names) == 1 and not (options.is_lesson or self._hint_rule_chosen):
                options = replace(options, hint_rule=HintRule.AFTER_MISSES)
        return replace(options, whole_list=options.whole_list and options.app_moderates)

    @property
    def played(self) -> AhorcadoOptions:
        return self._fitted(self.options, on_phones=self.with_phones)

    @property
    def team_counts(self) -> list[int]:
        if self.with_phones:
            return [0]
        return fitting.team_counts(self.played, len(self.people), len(self._robots))

    def follow_the_table(self) -> None:
        """Makes room for everybody: on phones by playing at once, and on the laptop in teams."""
        options = self.options
        too_many = len(self.seats.names) > options.seats[-1]
        if self.with_phones and too_many and options.variant is not Variant.GROUP:
            self.options = fitting.together(options)
        counts, wanted = self.team_counts, self.sides.wanted
        count = wanted if wanted is not None and wanted in counts else None
        self.sides.fit(self.people, fitting.usual_team_count(counts) if count is None else count)

    def sync(self, focus: QWidget | None = None) -> None:
        self.follow_the_table()
        super().sync(focus)

    @property
    def teams(self) -> tuple[Team, ...]:
        return self.sides.teams(self.seats.looks)

    @property
    def seat_count(self) -> int:
        return len(seats_of(self.seats.names, self.teams))

    @property
    def all_at_once(self) -> bool:
        return self.options.together

    @property
    def table_sizes(self) -> range:
        return self.played.seats

    @property
    def words_needed(self) -> tuple[int, int]:
        played = self.played
        if not played.app_moderates:
            return 0, 0
        return 1, 1 if played.whole_list else fitting.rounds_to_play(played, self.seat_count)

    @property
    def all_play_now(self) -> bool:
        """One clock, or a bonus for speed, is not fair to people who take turns at the laptop."""
        return self.with_phones or len(self.people) == 1

    def for_match(self, players: tuple[str, ...]) -> AhorcadoOptions:
        played, timed = self.played, self.all_play_now
        rounds = (
            played.rounds if played.has_rounds else fitting.rounds_to_play(played, len(players))
        )
        return replace(
            played,
            computers=self._robots,
            seconds=played.seconds if timed else None,
            bonus=played.bonus and (timed or not played.together),
            rounds=None if played.whole_list else rounds,
        )

    def seating_problem(self, why: Refusal) -> str:
        if not self.seats.names:
            return tr("setup.nobody")
        if self.seat_count > self.table_sizes[-1]:
            advice = "setup.try_together" if self.with_phones else "setup.try_group"
            return f"{explain(why)} {tr(advice)}"
        return explain(why)

    # The screen

    def what(self) -> list[Way]:
        def way(variant: Variant) -> Way:
            texts = tr(f"setup.{variant}"), tr(f"setup.{variant}_line")
            chosen, choose = self.options.variant is variant, partial(self._choose, variant)
            return Way(f"variant:{variant}", _PICTURES[variant], *texts, chosen, choose)

        return [*map(way, self.variants)]

    def _choose(self, variant: Variant) -> None:
        options = fitting.by_turns(self.options) if variant is Variant.GROUP else self.options
        self.change(replace(options, variant=variant))

    def on_what(self) -> list[Way]:
        count, at_once = len(self.people), self.options.together

        def way(name: str, picture: ways.WayPicture, options: AhorcadoOptions, best: bool) -> Way:
            on_phones = name != "laptop"
            played = self._fitted(options, on_phones=on_phones)
            pace = self._pace_said(played, on_phones=on_phones)
            chosen = on_phones == self.with_phones and (
                not on_phones or options.together == at_once
            )
            choose = partial(self.choose_way, options, on_phones=on_phones)
            return Way(f"way:{name}", picture, tr(f"setup.way_{name}"), pace, chosen, choose, best)

        turns = fitting.by_turns(self.options)
        own = self.options if not self.with_phones else turns
        laptop = way("laptop", ways.passing, own, 1 < count < MANY)
        phones = way("phones", ways.phones, turns, False)
        # On phones nobody shares a seat.
        phones = phones._replace(enabled=phones.chosen or len(self.seats.names) <= turns.seats[-1])
        together = way("together", pictures.together, fitting.together(self.options), count >= MANY)
        return [laptop, phones, together] if self.may_use_phones else [laptop]

    def _pace_said(self, played: AhorcadoOptions, *, on_phones: bool) -> str:
        seats = len(self.seats.names) if on_phones else self.seat_count
        if on_phones and seats > played.seats[-1]:
            return tr("setup.up_to" if played.has_rounds else "setup.or_group", n=played.seats[-1])
        listed = len(played.words.only) or self._own_words
        rounds = listed if played.whole_list else fitting.rounds_to_play(played, seats)
        people = max(len(self.people), played.seats[0])
        return pace_said(played.pace(people, on_phones=on_phones), rounds)

    def choose_way(self, options: AhorcadoOptions, *, on_phones: bool) -> None:
        self.use_phones(on_phones, partial(self.change, options))

    def explanation(self) -> str:
        if self.with_phones:
            return tr("setup.together_line" if self.options.together else "setup.phones_line")
        if self.sides.members:
            return self._teams_said()
        if self.played.app_moderates:
            return tr("setup.alone_line" if len(self.seats.names) == 1 else "setup.app_line")
        return tr("setup.laptop_line")

    def _teams_said(self) -> str:
        sides = self.sides.members
        if len(sides) == 1:
            return tr("setup.one_side" if self.played.alone else "setup.against_the_robot")
        said = tr("setup.against", one=listing(sides[0]), other=listing(sides[1]))
        if sides[2:] or text_width(said, 19) > self.line_box().w:
            return tr("setup.in_teams", n=len(sides))
        return said

    @property
    def offers_teams(self) -> bool:
        return self.team_counts not in ([0], [1])

    def line_box(self) -> Box:
        return LINE.part(172, LINE.w - 172 - (_TEAMS_BUTTON + 10) * self.offers_teams)

    def options_box(self) -> Box:
        return FOOT.part(352, 572)

    def build_who(self, left_free: float = _ROBOT_BUTTON + 8) -> None:
        super().build_who(left_free)
        box = WHO.band(4, 40).part(-_ROBOT_BUTTON)
        self.button(box, "setup.add_rival", self._pick_rival, size=17)

    def build_on_what(self) -> None:
        super().build_on_what()
        with self.when(lambda: self.offers_teams):
            self.button(
                LINE.part(-_TEAMS_BUTTON),
                "setup.teams",
                self.open_teams,
                self._teams_label,
                size=18,
            )
        self.build_for_children()

    def build_for_children(self) -> None:
        def picked(topic: str) -> None:
            words = WordChoice(self.options.words.language, (topic,), difficulty=1)
            easy = replace(self.options, words=words, figure=Figure.BALLOONS, whole_list=False)
            self._hint_rule_chosen = True
            moderator = (
                Moderator.PLAYER if self.has_a_rival and not easy.has_rounds else Moderator.APP
            )
            self.change(replace(easy, moderator=moderator, hint_rule=HintRule.AT_ONCE))

        def ask() -> None:
            self.app.open_dialog(PickChildsTopic(self.app, picked))

        self.button(FOOT.part(162, 178), "setup.for_children", ask, size=19)

    def _teams_label(self) -> str:
        return tr("setup.change_teams" if self.sides.members else "setup.make_teams")

    def open_teams(self) -> None:
        def choose(count: int) -> None:
            self.sides.wanted = count
            self.follow_the_table()
            self.app.sync()

        if not self.seating.add_typed():
            return
        counts = self.team_counts
        if not self.sides.members and counts[1:]:
            choose(fitting.usual_team_count(counts[1:]))
        self.app.open_dialog(TeamsDialog(self.app, self.sides, self.seats.looks, counts, choose))

    def caption(self, name: str) -> str:
        level = dict(self.options.computers).get(name)
        return f"{name} · {tr(f'setup.rival_{level}')}" if level else name

    def _face(self, name: str) -> Art | None:
        level = dict(self.options.computers).get(name)
        return partial(paint_robot, level=level) if level else None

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
            options = replace(self.options, computers=(*others, Computer(name, level)))
            # With the app, all but a group play on one side, where a robot has no place.
            rivalry = options.alone and not options.is_lesson
            self.change(replace(options, moderator=Moderator.PLAYER) if rivalry else options)

    # What is folded away

    def summary(self) -> list[str]:
        return folded.summary(self)

    def choose_hint_rule(self, rule: HintRule) -> None:
        self._hint_rule_chosen = True
        self.change(replace(self.options, hint_rule=rule))

    def option_rows(self, rows: Rows) -> None:
        alone = len(self.seats.names) == 1 and not self.with_phones
        if not alone:
            folded.moderator_row(self, rows)
        if not (alone or self.with_phones):
            folded.boards_row(self, rows)
        folded.shared_rows(self, rows)
