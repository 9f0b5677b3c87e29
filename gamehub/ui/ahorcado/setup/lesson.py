"""Setting up a lesson: one list, played to its end by the class as one, in teams or at once."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gamehub.model.ahorcado.options import AhorcadoOptions, Moderator, Variant
from gamehub.model.engine.fields import Json
from gamehub.model.engine.options import WordChoice
from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.words.letters import fold
from gamehub.text import tr
from gamehub.ui.ahorcado.setup.screen import AhorcadoSetup
from gamehub.ui.circles.current import current_title
from gamehub.ui.kit.widgets import Action
from gamehub.ui.setup.options import Rows
from gamehub.ui.shell.app import App


class LessonSetup(AhorcadoSetup):
    """A lesson's set-up, which can start at once: with no names the class plays as one."""

    memory = "lesson"
    empty_note = "setup.no_teams"
    _in_teams: bool | None = None

    def last_table(self) -> list[str]:
        teams = self.preparation.last_players(self.memory, computers=True)
        return teams if teams[1:] else []

    def read_options(self, source: Json | None) -> AhorcadoOptions:
        lesson = {"moderator": Moderator.APP.value, "whole_list": True}
        return AhorcadoOptions.from_json({"figure": "balloons"} | (source or {}) | lesson)

    def toggle_together(self) -> None:
        """A class that has been given its names plays whole, and by turns it is too many."""
        if not (self.options.together or self.seats.names) and current_title(self.app):
            self.seats.add_all(sorted(self.app.store.players.recent_first(), key=fold))
        elif self.options.together and len(self.seats.names) > MOST_SEATED:
            self.seats.become({})
        self._in_teams = None
        super().toggle_together()

    def use_phones(self, on: bool, then: Action = lambda: None) -> None:
        if on and not (self.options.together or self.seats.names):
            self.toggle_together()
        super().use_phones(on, then)

    def title(self) -> str:
        return tr("setup.lesson", words=self.words_chosen())

    def words_chosen(self) -> str:
        words, only = super().words_chosen(), self.options.words.only
        return tr("lists.hard_only", words=words, n=len(only)) if only else words

    def sync(self, focus: QWidget | None = None) -> None:
        self._follow_teams()
        super().sync(focus)

    def _follow_teams(self) -> None:
        """Switches to the group variant with a second team or phones, and back without them."""
        if len(self.seats.names) > MOST_SEATED and not self.options.together:  # A whole class.
            self.options, self.with_phones = (
                self.together(self.options),
                self.app.phones is not None,
            )
        teams = len(self.seats.names) > 1 or self.with_phones
        if teams != self._in_teams and not self.options.together:
            self._in_teams = teams
            if teams or self.options.variant is Variant.GROUP:
                variant = Variant.GROUP if teams else Variant.CLASSIC
                self.options = replace(self.options, variant=variant)

    def option_rows(self, rows: Rows) -> None:
        self.shared_rows(rows)

    def seated(self) -> bool:
        if not self.seating.add_typed():
            return False
        self._follow_teams()
        if not self._in_teams and self.options.variant is Variant.GROUP:
            self.options = replace(self.options, variant=Variant.CLASSIC)
        if not (self.seats.names or self.with_phones or self.options.together):
            self.seats.add(tr("setup.the_class"))
        return super().seated()


def set_up_words(app: App, words: WordChoice) -> LessonSetup:
    setup = LessonSetup(app)
    setup.adopt(replace(setup.options, words=words))
    return setup


def set_up_list(app: App, list_id: str, only: tuple[str, ...]) -> LessonSetup:
    return set_up_words(app, WordChoice(lists=(list_id,), only=only))
