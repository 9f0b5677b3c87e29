"""What every set-up does: remember the last table and options, check them, and begin."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from gamehub import text
from gamehub.model.fields import Json
from gamehub.model.match import Match
from gamehub.model.options import MOST_ROUNDS, GameOptions, WordChoice
from gamehub.model.refusals import Refusal
from gamehub.model.table import Table
from gamehub.model.words.dealer import Dealer
from gamehub.text import explain, tr
from gamehub.ui import routes
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.screen import Screen
from gamehub.ui.table.seating import FIELD, Seating
from gamehub.ui.table.word_choice import WordPicker, describe
from gamehub.ui.wording import game_title

if TYPE_CHECKING:
    from gamehub.ui.window import Window

_Options = TypeVar("_Options", bound=GameOptions)
SHORT_MATCH = 3
COLUMN = Box(632, 70, 616, 550)


class Setup(Screen, Generic[_Options]):
    """`memory` names the settings that hold this set-up's last table and options."""

    game: ClassVar[str]
    memory: ClassVar[str]
    most_players: ClassVar[int]
    has_topics: ClassVar[bool] = False

    def __init__(self, app: Window) -> None:
        super().__init__(app)
        self.seating = Seating(self, self.last_table(), self.most_players, self.start)
        try:
            self.adopt(self.read_options(app.store.settings.get(f"options:{self.memory}", {})))
        except Refusal:
            self.adopt(self.read_options({}))

    def adopt(self, options: _Options) -> None:
        """Less any list that has been deleted since."""
        there = {word_list.id for word_list in self.app.store.lists.all()}
        lists = tuple(list_id for list_id in options.words.lists if list_id in there)
        self.options = replace(options, words=replace(options.words, lists=lists))

    def read_options(self, source: Json) -> _Options:
        raise NotImplementedError

    def build_options(self) -> None:
        raise NotImplementedError

    @property
    def seats(self) -> range:
        raise NotImplementedError

    @property
    def words_needed(self) -> tuple[int, int]:
        """For one round, and for the whole match."""
        raise NotImplementedError

    def last_table(self) -> list[str]:
        """This game's, or else whoever played the other one."""
        tables = (f"table:{memory}" for memory in (self.memory, *routes.GAMES))
        last = (self.app.store.settings.get(table, list[str]()) for table in tables)
        return next(filter(None, last), [])[: self.most_players]

    def build(self) -> None:
        self.seating.build(Box(32, 70, 564, 618))
        self.build_options()
        self.button(FOOT.part(-300), "setup.start", self.start, kind="main", size=24)
        rules = partial(routes.rules, self.app, self.game, self.come_back)
        self.button(FOOT.part(600, 200), "setup.rules", rules)
        self.top_bar(game_title(self.game))

    def come_back(self) -> None:
        """Shows this set-up as it was, after another page has taken its place."""
        again = type(self)(self.app)
        again.seating.take_over(self.seating)
        again.adopt(self.options)
        again.typed = self.typed
        self.app.show_screen(again)

    def change(self, **fields: Any) -> None:
        self.options = replace(self.options, **fields)
        self.seating.problem = ""
        self.refresh()

    def choose(self, name: str, box: Box, labels: dict[Any, str], size: int = 18) -> None:
        chosen = getattr(self.options, name)
        self.choices(box, name, labels, chosen, lambda value: self.change(**{name: value}), size)

    def titled(self, top: float, key: str, h: float = 46) -> Box:
        """A row with its name on the left. Gives the rest of it."""
        row = COLUMN.band(top, h)
        self.label(row.part(0, 124), tr(key), align=LEFT)
        return row.part(128)

    def rounds_row(self, top: float, usual: int) -> None:
        row, rounds = self.titled(top, "setup.rounds"), self.options.rounds or usual

        def set_rounds(number: int) -> None:
            self.change(rounds=None if number == usual else number)

        for box, glyph, number in ((row.part(0, 52), "minus", -1), (row.part(112, 52), "plus", 1)):
            step = partial(set_rounds, rounds + number)
            within = 1 <= rounds + number <= MOST_ROUNDS
            self.button(box, f"setup.{glyph}", step, glyph=glyph, rapid=True, enabled=within)
        self.label(row.part(52, 60), str(rounds), 24, name="rounds")
        short = min(SHORT_MATCH, usual - 1)
        lengths = {short: tr("setup.short"), usual: tr("setup.usual")}
        self.choices(row.part(184), "length", lengths, rounds, set_rounds)

    def words_row(self, top: float, title: str = "setup.words") -> None:
        summary = describe(self.app.store, self.options.words, topics=self.has_topics)
        self.button(self.titled(top, title), "words", self._pick_words, summary, size=18)

    def estimate(self, top: float, sentence: str) -> None:
        """How long it will take, unless there is something more pressing to say."""
        if shortage := self._shortage():
            self.label(COLUMN.band(top, 46), shortage, 17, "wrong", name="shortage")
        else:
            self.label(COLUMN.band(top, 46), sentence, 20, "soft", name="estimate")

    def _pick_words(self) -> None:
        def picked(words: WordChoice) -> None:
            self.change(words=words)

        edit = partial(routes.word_lists, self.app, self.come_back)
        self.app.open_dialog(
            WordPicker(self.app, self.options.words, picked, edit, self.has_topics)
        )

    def _own_words(self) -> int:
        return len(Dealer(self.app.store, self.options.words, text.language()).chosen_pool)

    def _shortage(self) -> str:
        words, needed = self.options.words, self.words_needed[1]
        if not words.lists or words.fill or (own := self._own_words()) >= needed:
            return ""
        return tr("setup.list_short", n=own, needed=needed)

    def start(self) -> None:
        if not self.seating.add_typed():
            return
        try:
            Table.seating(self.seating.from_first, self.seats)
        except Refusal as why:
            self.seating.problem = self.seating_problem(why)
            self.refresh(FIELD)
            return
        if not (shortage := self._shortage()):
            self.begin()
            return

        def fill_up() -> None:
            self.change(words=replace(self.options.words, fill=True))
            self.begin()

        answers = [CANCEL, Answer("setup.fill", fill_up, "main")]
        if self._own_words() >= self.words_needed[0]:
            answers.insert(1, Answer("setup.repeat", self.begin))
        self.app.open_dialog(Message(self.app, tr("setup.list_short_title"), shortage, *answers))

    def seating_problem(self, why: Refusal) -> str:
        return explain(why)

    def begin(self) -> None:
        app, store, players = self.app, self.app.store, self.seating.from_first
        # Switching the window's language in mid-match must not switch the words'.
        words = replace(self.options.words, language=self.options.words.language or text.language())

        def saved_and_begun() -> None:
            with store.database.transaction():
                store.players.choose_looks(self.seating.looks)
                store.settings.set(f"table:{self.memory}", players)
                store.settings.set(f"options:{self.memory}", self.options.to_json())
                options = replace(self.options, words=words).to_json()
                match = Match.begin(store, self.game, players, options)
            routes.host_for(app, match).next_round()

        app.attempt(saved_and_begun)
