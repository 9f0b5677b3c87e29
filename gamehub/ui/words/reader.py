"""Reads one list for the preview, again and again as the user answers."""

from collections.abc import Callable, Mapping
from functools import partial

from gamehub import text
from gamehub.model.refusals import Refusal
from gamehub.model.words.reading import (
    HINT_COLUMN,
    LANGUAGE,
    SHEET,
    WORD_COLUMN,
    Document,
    read_document,
)
from gamehub.text import explain, tr
from gamehub.ui.kit.work import Report, in_background, let_go_of_store
from gamehub.ui.shell.app import App
from gamehub.ui.words.asking import AskWhich
from gamehub.ui.words.review import Review

Source = Callable[[Report], Document]
Then = Callable[[Review], object]

# The setting that has the languages being learned, the latest first.
_LEARNING = "learning"


class Reader:
    """`listed` are the keys of the list that is being added to."""

    def __init__(self, app: App, source: Source, listed: set[str]) -> None:
        self._app, self._source, self._listed = app, source, listed
        self._screen = app.current
        self._document: Document | None = None
        self._choices: dict[str, str] = {}

    def read_and_ask(self, then: Then, answers: Mapping[str, str] | None = None) -> None:
        """Asks about the first doubt, and about the language. Others are left to the preview."""

        def ask(review: Review) -> None:
            for doubt in review.reading.doubts:
                if doubt.outcomes and (not answers or doubt.name == LANGUAGE):
                    answered = partial(self.read_and_ask, then)
                    self._app.open_dialog(AskWhich(self._app, doubt, answered))
                    return
            then(review)

        self.read(answers or {}, ask)

    def read(self, answers: Mapping[str, str], then: Then) -> None:
        app, choices = self._app, self._with(answers)
        learning: list[str] = app.store.settings.get(_LEARNING, [])

        def work(report: Report) -> Review:
            let_go_of_store()
            self._document = self._document or self._source(report)
            reading = read_document(
                self._document,
                choices,
                report,
                listed=self._listed,
                language=text.language(),
                learning=learning,
            )
            return Review(reading, self._listed)

        def done(review: Review) -> None:
            if app.current is self._screen:  # A phone may have led the table elsewhere.
                self._choices = choices
                then(review)
                if learned := answers.get(LANGUAGE):
                    latest = [*dict.fromkeys([learned, *learning])]
                    app.attempt(partial(app.store.settings.set, _LEARNING, latest))

        def refused(why: Refusal) -> None:
            app.tell(tr("lists.unreadable"), explain(why))

        in_background(app, tr("lists.reading"), work, done, refused, outside=True)

    def _with(self, answers: Mapping[str, str]) -> dict[str, str]:
        """The choices so far, less those that these answers outdate."""
        if SHEET in answers:
            outdated = set(self._choices) - {LANGUAGE}
        elif HINT_COLUMN in answers or WORD_COLUMN in answers:
            outdated = {HINT_COLUMN, LANGUAGE} if WORD_COLUMN in answers else set()
        else:
            outdated = {WORD_COLUMN, HINT_COLUMN}
        kept = {name: value for name, value in self._choices.items() if name not in outdated}
        return kept | dict(answers)
