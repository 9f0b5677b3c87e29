"""Setting up a lesson: one list, played to its end by the class as one, in teams or at once."""

from dataclasses import replace

from gamehub.model.ahorcado.options import AhorcadoOptions, Moderator, Variant
from gamehub.model.engine.fields import Json
from gamehub.model.engine.options import WordChoice
from gamehub.model.words.letters import fold
from gamehub.text import tr
from gamehub.ui.ahorcado.setup import folded
from gamehub.ui.ahorcado.setup.screen import AhorcadoSetup
from gamehub.ui.circles.current import current_title
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.setup.options import Rows
from gamehub.ui.shell.app import App


class LessonSetup(AhorcadoSetup):
    """A lesson's set-up, which can start at once: with no names the class plays as one."""

    memory = "lesson"
    empty_note = "setup.no_teams"
    _in_turns: bool | None = None

    def last_table(self) -> list[str]:
        teams = self.preparation.last_players(self.memory, computers=True)
        return teams if teams[1:] else []

    def read_options(self, source: Json | None) -> AhorcadoOptions:
        lesson = {"moderator": Moderator.APP.value, "whole_list": True}
        return AhorcadoOptions.from_json({"figure": "balloons"} | (source or {}) | lesson)

    def _seat_the_class(self) -> None:
        """A class that has been given its names plays whole."""
        if not self.seats.names and current_title(self.app):
            self.seats.add_all(sorted(self.app.store.players.recent_first(), key=fold))

    def choose_way(self, options: AhorcadoOptions, *, on_phones: bool) -> None:
        if options.together:
            self._seat_the_class()
        self._in_turns = None
        super().choose_way(options, on_phones=on_phones)

    @property
    def offers_teams(self) -> bool:
        waiting = not (self.seats.names or self.with_phones) and bool(current_title(self.app))
        return waiting or super().offers_teams

    def open_teams(self) -> None:
        self._seat_the_class()
        self.sync()
        super().open_teams()

    def build_for_children(self) -> None:
        """A lesson has its own words."""

    def options_box(self) -> Box:
        return FOOT.part(162, 762)

    def title(self) -> str:
        return tr("setup.lesson", words=self.words_chosen())

    def words_chosen(self) -> str:
        words, only = super().words_chosen(), self.options.words.only
        return tr("lists.hard_only", words=words, n=len(only)) if only else words

    def follow_the_table(self) -> None:
        """Switches to the group variant with a second name or phones, and back without them."""
        turns = len(self.seats.names) > 1 or self.with_phones
        if turns != self._in_turns and not self.options.together:
            self._in_turns = turns
            if turns or self.options.variant is Variant.GROUP:
                variant = Variant.GROUP if turns else Variant.CLASSIC
                self.options = replace(self.options, variant=variant)
        super().follow_the_table()

    def option_rows(self, rows: Rows) -> None:
        folded.shared_rows(self, rows)

    def seated(self) -> bool:
        if not self.seating.add_typed():
            return False
        if not (self.seats.names or self.with_phones):
            self.seats.add(tr("setup.the_class"))
        return super().seated()


def set_up_words(app: App, words: WordChoice) -> LessonSetup:
    setup = LessonSetup(app)
    setup.adopt(replace(setup.options, words=words))
    return setup


def set_up_list(app: App, list_id: str, only: tuple[str, ...]) -> LessonSetup:
    return set_up_words(app, WordChoice(lists=(list_id,), only=only))
