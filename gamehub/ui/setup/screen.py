"""What every set-up does: ask who, what and on what, remember it, check it, and begin."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import ClassVar, Generic, Self, TypeVar

from gamehub import text
from gamehub.model.engine.fields import Json
from gamehub.model.engine.options import GameOptions, WordChoice
from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.engine.teams import Team, seats_of
from gamehub.model.refusals import Refusal
from gamehub.session.preparation import Preparation, check_table
from gamehub.text import explain, tr
from gamehub.ui.circles.current import current_title
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import shortened
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title
from gamehub.ui.setup.options import OptionsDialog, Rows
from gamehub.ui.setup.seating import SeatList
from gamehub.ui.setup.seats import Seats
from gamehub.ui.setup.ways import Way, place_ways
from gamehub.ui.setup.word_choice import WordPicker, describe
from gamehub.ui.shell.app import App, Page, Plan

_Options = TypeVar("_Options", bound=GameOptions)
WHO = Box(32, 66, 1216, 214)
WHAT = Box(32, 286, 1216, 146)
ON_WHAT = Box(32, 440, 1216, 146)
LINE = Box(32, 590, 1216, 38)


class Setup(Page, Generic[_Options]):
    """The base of set-up screens. `memory` names the settings of its last table and options."""

    game: ClassVar[str]
    memory: ClassVar[str]
    rules_page: ClassVar[str]
    least_players: ClassVar[int]
    has_topics: ClassVar[bool] = False
    offers_phones: ClassVar[bool] = True
    empty_note: ClassVar[str] = "setup.empty"
    most_seats: ClassVar[int] = MOST_SEATED
    own_defaults: ClassVar[Json] = {}

    def __init__(self, app: App, carried: Self | None = None) -> None:
        super().__init__(app)
        self.preparation = Preparation(app.store, self.game, self.memory, self.own_defaults)
        if carried is None:
            in_the_room = app.phones.expected() if self.offers_phones and app.phones else None
            self.with_phones: bool = in_the_room is not None
            self._offered: tuple[str, ...] = tuple(in_the_room or ())
            self.seats: Seats = Seats(app.store.players, self.last_table(), self.most_seats)
            for second in self.seats.names[1:2]:  # The first deal moves on.
                self.seats.start_with(second)
            self._opened_with: list[str] = [*self.seats.names]
            if self.offers_phones and app.go.typed_table:
                self.seats.become(dict([*app.go.typed_table.items()][: self.most_seats]))
            if in_the_room:
                self.seats.become(dict([*in_the_room.items()][: self.most_seats]))
            self.adopt(self._remembered_options())
            self.with_phones |= self.all_at_once and self.may_use_phones
        else:
            self.seats, self._opened_with = carried.seats, carried._opened_with
            self.with_phones, self._offered = carried.with_phones, carried._offered
            self.adopt(carried.options)
        self._looks_in_the_room = dict(self.seats.looks)
        self.seating = SeatList(self, self.seats, self.start, self.caption)

    # What each game says for itself

    def read_options(self, source: Json | None) -> _Options:
        """The options from their saved form, which is None the first time."""
        raise NotImplementedError

    def what(self) -> list[Way]:
        """The answers to what is played."""
        return []

    def on_what(self) -> list[Way]:
        return []

    def explanation(self) -> str:
        """A sentence about the way of playing that is chosen."""
        return tr(f"about_{self.game}.blurb")

    def summary(self) -> list[str]:
        """The folded options, each in a few words."""
        raise NotImplementedError

    def option_rows(self, rows: Rows) -> None:
        raise NotImplementedError

    @property
    def table_sizes(self) -> range:
        raise NotImplementedError

    @property
    def words_needed(self) -> tuple[int, int]:
        """How many words one round needs, and how many the whole match does."""
        return 0, 0

    @property
    def all_at_once(self) -> bool:
        """Whether everybody plays at the same time, so that the laptop serves only one."""
        return False

    @property
    def people(self) -> list[str]:
        """Those on the list who are not robots."""
        return self.seats.names

    def caption(self, name: str) -> str:
        return name

    def what_question(self) -> str:
        return "setup.what"

    def seating_problem(self, why: Refusal) -> str:
        return explain(why)

    @property
    def teams(self) -> tuple[Team, ...]:
        """The teams in which the table plays on the laptop."""
        return ()

    @property
    def chosen(self) -> _Options:
        """The options to start from next time."""
        return self.options

    def for_match(self, players: tuple[str, ...]) -> _Options:
        return self.options

    # Remembering

    def _remembered_options(self) -> _Options:
        try:
            return self.read_options(self.preparation.last_options())
        except Refusal:
            return self.read_options(None)

    def adopt(self, options: _Options) -> None:
        words = self.preparation.without_deleted_lists(options.words)
        self.options: _Options = replace(options, words=words)
        self._own_words = self.preparation.own_words(words, text.language())

    def last_table(self) -> list[str]:
        return self.preparation.last_table(self.least_players)

    # The screen

    def build(self) -> None:
        self.build_who()
        place_ways(self, WHAT, self.what_question, self.what)
        self.build_on_what()
        with self.when(lambda: not self._shortage()):
            self.label(self.line_box, self.explanation, 19, "soft", PLAIN, name="explanation")
        with self.when(self._shortage):
            self.label(self.line_box, self._shortage, 19, "wrong", name="shortage")
        rules = partial(self.app.go.rules, self.rules_page, self.come_back)
        self.button(FOOT.part(0, 150), "setup.rules", rules)
        self.button(
            self.options_box(), "setup.options", self._open_options, self._options_summary, size=19
        )
        label = says(lambda: "setup.show_code" if self.with_phones else "setup.start")
        self.button(FOOT.part(-280), "setup.start", self.start, label, kind="main", size=24)
        self.top_bar(self.title, corner=lambda: shortened(current_title(self.app), 140, 16))

    def title(self) -> str:
        return game_title(self.game)

    def options_box(self) -> Box:
        return FOOT.part(162, 762)

    def line_box(self) -> Box:
        return LINE

    def build_who(self, left_free: float = 0) -> None:
        self.seating.build(WHO, self._empty_table, left_free)

    def build_on_what(self) -> None:
        place_ways(self, ON_WHAT, "setup.on_what", self.on_what)

    def _empty_table(self) -> str:
        if not self.with_phones:
            return self.empty_note
        return "setup.empty_together" if self.all_at_once else "setup.empty_with_phones"

    @property
    def may_use_phones(self) -> bool:
        return self.offers_phones and self.app.phones is not None

    def use_phones(self, on: bool, then: Action = lambda: None) -> None:
        def switch() -> None:
            self.with_phones = on
            then()
            self.sync()

        if on or self.app.phones is None:
            switch()
        else:
            self.app.phones.ask_to_turn_off(switch)

    def follow_the_room(self, expected: dict[str, int]) -> None:
        """Lists whoever has come since, and drops whoever has gone."""
        if not self.with_phones:
            return
        for name in {*self._offered} - {*expected} & {*self.seats.names}:
            self.seats.remove(name)
        for name, look in expected.items():
            if name not in self._offered:
                with suppress(Refusal):  # They may be on the list already, or it may be full.
                    self.seats.give_look(self.seats.add(name), look)
            elif name in self.seats.looks and look != self._looks_in_the_room.get(name):
                self.seats.give_look(name, look)
        self._offered, self._looks_in_the_room = tuple(expected), expected
        self.sync()

    def _options_summary(self) -> str:
        return tr("setup.options_are", options=" · ".join(self.summary()))

    def _open_options(self) -> None:
        self.app.open_dialog(OptionsDialog(self.app, self.option_rows))

    def leaving(self) -> None:
        """Nothing that was typed is lost to a stray Escape, or to a visit to the lists."""
        if self.offers_phones and not self.with_phones:
            edited = self.seats.names != self._opened_with
            looks = self.seats.with_looks
            self.app.go.typed_table = {name: looks[name] for name in self.people if edited}

    def come_back(self) -> None:
        """Shows this set-up as it was, after another page has taken its place."""
        self.app.show_screen(type(self)(self.app, self))

    def change(self, options: _Options) -> None:
        if options.words == self.options.words:
            self.options = options
        else:
            self.adopt(options)
        self.seating.problem = str
        self.app.sync()

    def words_chosen(self) -> str:
        return describe(self.app.store, self.options.words, topics=self.has_topics)

    def pick_words(self) -> None:
        def picked(words: WordChoice) -> None:
            self.change(replace(self.options, words=words))

        app, edit = self.app, partial(self.app.go.word_lists, self.come_back)
        app.open_dialog(WordPicker(app, self.options.words, picked, edit, self.has_topics))

    # Starting

    def _shortage(self) -> str:
        words, needed = self.options.words, self.words_needed[1]
        if not words.lists or words.fill or self._own_words >= needed:
            return ""
        return tr("setup.list_short", n=self._own_words, needed=needed)

    def seated(self) -> bool:
        """Whether the table can play. With phones, the lobby is where it fills up."""
        if not self.seating.add_typed():
            return False
        try:
            if not self.with_phones or len(self.seats.names) > self.table_sizes[-1]:
                check_table(seats_of(self.seats.names, self.teams), self.table_sizes)
        except Refusal as why:
            self.seating.refuse(partial(self.seating_problem, why))
            return False
        return True

    def start(self) -> None:
        if not self.seated():
            return
        if not (shortage := self._shortage()):
            self.go_ahead()
            return

        def fill_up() -> None:
            self.change(replace(self.options, words=replace(self.options.words, fill=True)))
            self.go_ahead()

        answers = [CANCEL, Answer("setup.fill", fill_up, "main")]
        if self._own_words >= self.words_needed[0]:
            answers.insert(1, Answer("setup.repeat", self.go_ahead))
        self.app.open_dialog(Message(self.app, tr("setup.list_short_title"), shortage, *answers))

    def go_ahead(self) -> None:
        players = self.seats.with_looks
        if self.with_phones and self.app.phones is not None:
            options = self.for_match(tuple(players))
            self.preparation.remember_if_possible(self.chosen)
            plan = Plan(
                *(self.game, options.to_json(), self.table_sizes, options.is_lesson),
                players=players,
                offered=self._offered,
                begin=self._begin,
                back=self._from_lobby,
                all_at_once=self.all_at_once,
            )
            self.app.phones.open_lobby(plan)
        else:
            self.app.attempt(partial(self._begin, players, self.teams))

    def _from_lobby(self, players: dict[str, int]) -> None:
        in_the_room = self.app.phones.expected() if self.app.phones else None
        self.with_phones, self._offered = in_the_room is not None, tuple(in_the_room or ())
        self.seats.become(players)
        self._looks_in_the_room = players
        self.come_back()

    def _begin(self, looks: dict[str, int], teams: tuple[Team, ...] = ()) -> None:
        self.seats.become(looks)
        players = seats_of(looks, teams)
        playing = tuple(team for team in teams if team.name in players)
        options = replace(self.for_match(players), teams=playing)
        number = self.preparation.begin(players, looks, options, text.language(), self.chosen)
        self.app.go.open_match(number)
