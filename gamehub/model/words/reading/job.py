"""One reading in progress: the user's answers, what has been noted, and how far it has got."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.words.characters import tidy
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.result import (
    NO_COLUMN,
    Column,
    Guess,
    Option,
    Progress,
    Question,
    Skipped,
)
from gamehub.model.words.reading.styling import released

T = TypeVar("T")

# The share of the progress bar for getting rows out of the file; checking them takes the rest.
LOADED = 0.7
STEP = 1000
_LABEL_LENGTH, _TAIL = 18, 6
_NAME_LENGTH = 100


class Interrupted(BaseException):
    """Carries what `progress` raised past the handlers that take any error for a broken file."""

    def __init__(self, cause: Exception) -> None:
        self.cause = cause


class Job:
    def __init__(
        self, choices: Mapping[str, str] | None, progress: Progress | None, language: str = ""
    ) -> None:
        self.language = language
        self.questions: list[Question] = []
        self.guesses: list[Guess] = []
        self.skipped: list[Skipped] = []
        self.headings: list[Skipped] = []
        self.columns: list[Column] = []
        self.word_column, self.hint_column = "0", NO_COLUMN
        self._choices = choices or {}
        self._progress = progress
        self._done = 0.0

    def choice(self, name: str) -> str | None:
        return self._choices.get(name)

    def ask(self, name: str, prompt: str, options: Sequence[Option], default: str) -> str:
        """The user's answer if it is one of the options, otherwise our guess."""
        chosen = self._choices.get(name, default)
        if all(option.value != chosen for option in options):
            chosen = default
        if len(options) > 1:
            self.questions.append(Question(name, prompt, tuple(options), chosen))
        return chosen

    def guess(self, text: str, **details: object) -> None:
        if (guess := Guess(text, details)) not in self.guesses:
            self.guesses.append(guess)

    def skip(self, row: int, word: str, why: Refusal, hint: str = "") -> None:
        self._list(self.skipped, row, word, hint, why)

    def pass_over(self, row: int, text: str, reason: str) -> None:
        """Lists a title, a header or a comment."""
        self._list(self.headings, row, text, "", Illegal(reason))

    def _list(self, rows: list[Skipped], row: int, word: str, hint: str, why: Refusal) -> None:
        if len(rows) > limits.MAX_LINES:
            raise limits.too_many_rows()
        whole = Entry(shown(word, limits.MAX_CELL_LENGTH), shown(hint, limits.MAX_CELL_LENGTH))
        rows.append(Skipped(row, shown(word or hint), why, whole))

    def for_part(self) -> "Job":
        """For one of a document's lists: it takes no answers, and lists its rows in this job."""
        part = Job(None, lambda _: self.report(0), self.language)
        part.skipped, part.headings, part.guesses = self.skipped, self.headings, self.guesses
        return part

    def report(self, done: float) -> None:
        self._done = min(1.0, max(self._done, done))
        if self._progress:
            try:
                self._progress(self._done)
            except Exception as error:
                raise Interrupted(error) from None

    def paced(self, items: Sequence[T], until: float) -> Iterator[T]:
        start = self._done
        for first in range(0, len(items), STEP):
            self.report(start + (until - start) * first / len(items))
            yield from items[first : first + STEP]


def shortened(text: str, length: int) -> str:
    text = " ".join(text[: length * 4].split())
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def shown(text: str, length: int = _NAME_LENGTH) -> str:
    """The file's own text, fit for a label."""
    text = shortened(released(text[: length * 4]), length)
    return tidy(text if text.isprintable() else "".join(filter(str.isprintable, text)))


def named_option(value: object, name: str) -> Option:
    """An option that the file itself names: a sheet, a column, a language."""
    name = shown(name) or "…"
    if len(name) > _LABEL_LENGTH:
        # Names of a series differ at the end: "Vocabulario semana 12".
        name = shortened(name, _LABEL_LENGTH - _TAIL) + name[-_TAIL:]
    return Option(str(value), "reading.named", {"name": name})
