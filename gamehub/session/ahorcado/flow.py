"""What an Ahorcado session keeps between phases, and how it opens a round."""

from functools import cached_property

from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.report import WordResult, report
from gamehub.model.ahorcado.secrets import Secrets
from gamehub.model.engine.moves import Finish
from gamehub.model.storage.tables.drafts import Draft
from gamehub.model.words.entry import Entry
from gamehub.session.flow import Flow

# Flags in the notes.
CHOOSING, LAST_WORD_ON_SHOW = "choosing", "last-word-on-show"
# The kinds of a moderator's drafts.
TYPED, SUGGESTED, SUGGESTED_MOVE = "secret", "suggestion", "suggested-move"


class AhorcadoFlow(Flow):
    @property
    def options(self) -> AhorcadoOptions:
        assert isinstance(self.match.options, AhorcadoOptions)
        return self.match.options

    @property
    def secrets(self) -> Secrets:
        return self.match.word_supply(Secrets, self.language())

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
