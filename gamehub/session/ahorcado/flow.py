"""What an Ahorcado session keeps between phases, and how it opens a round."""

from functools import cached_property

from gamehub.model.ahorcado.goal import best_besides, goal_of
from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.report import WordResult, report
from gamehub.model.ahorcado.secrets import Secrets
from gamehub.model.engine.moves import Finish
from gamehub.model.storage.tables.drafts import Draft
from gamehub.model.words.entry import Entry
from gamehub.session.ahorcado.together.clock import WordClock
from gamehub.session.ahorcado.together.stage import StageNews
from gamehub.session.flow import Flow

# Flags in the notes.
CHOOSING, LAST_WORD_ON_SHOW = "choosing", "last-word-on-show"
# The kinds of a moderator's drafts.
TYPED, SUGGESTED, SUGGESTED_MOVE = "secret", "suggestion", "suggested-move"


class AhorcadoFlow(Flow):
    _timed: tuple[WordClock, StageNews] | None = None

    @property
    def _of_this_word(self) -> tuple[WordClock, StageNews]:
        if self._timed is None or self._timed[0].deal != self.match.deals:
            word_clock = WordClock(self.match, self.clock, self.options.seconds)
            self._timed = word_clock, StageNews(self.clock)
        return self._timed

    @property
    def word_clock(self) -> WordClock:
        return self._of_this_word[0]

    @property
    def stage_news(self) -> StageNews:
        return self._of_this_word[1]

    def seconds_to_wait(self) -> float | None:
        state = self.match.state
        if not (self.options.together and state.round_open) or state.over:
            return None
        waits = (part.seconds_to_wait() for part in self._of_this_word)
        return min((wait for wait in waits if wait is not None), default=None)

    @property
    def options(self) -> AhorcadoOptions:
        assert isinstance(self.match.options, AhorcadoOptions)
        return self.match.options

    @property
    def secrets(self) -> Secrets:
        return self.match.word_supply(Secrets, self.language())

    @property
    def words_language(self) -> str:
        return self.options.words.language or self.language()

    @cached_property
    def best(self) -> int | None:
        """The result to beat, in a match that has a goal."""
        history, number = self.match.store.history, self.match.number
        return best_besides(history, number) if goal_of(self.options) else None

    def draft(self, kind: str) -> Draft:
        """The next moderator's draft of that kind."""
        return self.match.draft(self.match.state.lead, kind)

    def drafted(self, kind: str) -> Entry | None:
        return next((Entry(*step) for step in self.draft(kind).steps()), None)

    @property
    def has_drafts(self) -> bool:
        return any(self.drafted(TYPED) or ())

    @cached_property
    def report(self) -> tuple[WordResult, ...]:
        """How each word went, for the end of the match."""
        return tuple(report(self.match.record(), over=True))

    def open_round(self) -> None:
        if not self.options.app_moderates:
            self.notes.set(CHOOSING)
            return
        secrets = self.secrets
        lesson = self.options.is_lesson
        entry = secrets.unplayed(self.match.words_played) if lesson else secrets.secret()
        # A lesson has no word left if its list was cut meanwhile.
        self.match.play(secrets.as_move(entry) if entry else Finish())
