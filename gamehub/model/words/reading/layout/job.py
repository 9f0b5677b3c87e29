"""One reading in progress: the user's answers, what was decided, and the rows set aside."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading.document import Row
from gamehub.model.words.reading.layout.cells import shown
from gamehub.model.words.reading.result import (
    NO_COLUMN,
    Column,
    Doubt,
    Guess,
    Option,
    Question,
    Skipped,
)

T = TypeVar("T")

_STEP = 1000
_LONGEST_KEPT = 500


class Candidate(NamedTuple):
    """An entry that has not been checked yet."""

    row: int
    word: str
    hint: str = ""
    topic: str = ""
    sheet: str = ""


class CloseCall(NamedTuple):
    """A question whose answer might as well have been one of its `rivals`."""

    question: Question
    rivals: tuple[str, ...]
    about: str


@dataclass
class Job:
    """`language` is the app's, and `learning` has those being learned, the latest first."""

    choices: Mapping[str, str] = field(default_factory=dict)
    language: str = ""
    learning: Sequence[str] = ()
    tick: Callable[[], object] = int
    # Tells the questions about a lesser table or sheet from those about the main one.
    scope: str = ""
    questions: list[Question] = field(default_factory=list)
    close_calls: list[CloseCall] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    guesses: list[Guess] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    headings: list[Skipped] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    word_column: str = "0"
    hint_column: str = NO_COLUMN
    has_topic_column: bool = False
    # Whether the columns come from a sign such as a dash, which people put after the word.
    is_typed: bool = False

    def decide(
        self,
        name: str,
        options: Sequence[Option],
        best: str,
        rivals: Sequence[str] = (),
        about: str = "",
    ) -> str:
        """The user's answer, or else the `best`. With `rivals`, that is a doubt `about` a text."""
        answer = self.answer(name)
        values = [option.value for option in options]
        chosen = answer if answer is not None and answer in values else best
        question = Question(name + self.scope, f"reading.ask_{name}", tuple(options), chosen)
        if len(options) > 1:
            self.questions.append(question)
        rivals = tuple(rival for rival in rivals if rival != best and rival in values)
        if rivals and answer not in values:
            self.close_calls.append(CloseCall(question, rivals, shown(about, 40)))
        return chosen

    def answer(self, name: str) -> str | None:
        return self.choices.get(name + self.scope, self.choices.get(name))

    def chosen(self, name: str) -> str:
        """What was decided, if it was asked."""
        return next((each.chosen for each in self.questions if each.name == name + self.scope), "")

    def guess(self, text: str, **details: object) -> None:
        if (guess := Guess(text, details)) not in self.guesses:
            self.guesses.append(guess)

    def skip(self, candidate: Candidate, why: Refusal) -> None:
        row, word, hint, topic, sheet = candidate
        whole = Entry(shown(word, _LONGEST_KEPT), shown(hint, _LONGEST_KEPT), topic)
        self.skipped.append(Skipped(row, shown(word or hint), why, whole, sheet))

    def pass_over(self, row: Row, reason: str) -> None:
        """Lists a title, a header or a comment."""
        text = shown(row.text, _LONGEST_KEPT)
        self.headings.append(Skipped(row.number, shown(text), Illegal(reason), Entry(text)))

    def for_part(self, scope: str, choices: Mapping[str, str]) -> "Job":
        """A job for one table or sheet, whose notes count only once they are `merged`."""
        return Job(choices, self.language, self.learning, self.tick, self.scope + scope)

    def merge(self, part: "Job") -> None:
        self.close_calls += part.close_calls
        self.doubts += part.doubts
        self.skipped += part.skipped
        self.headings += part.headings
        self.has_topic_column |= part.has_topic_column
        if part.scope == self.scope:
            self.questions += part.questions
            self.guesses += part.guesses
            self.columns = part.columns
            self.word_column, self.hint_column = part.word_column, part.hint_column

    def paced(self, items: Sequence[T]) -> Iterator[T]:
        for first in range(0, len(items), _STEP):
            self.tick()
            yield from items[first : first + _STEP]


def options(name: str, *values: str) -> list[Option]:
    return [Option(value, f"reading.{name}_{value}") for value in values]


def named_option(value: object, name: str) -> Option:
    """An option that the file itself names: a sheet, a column, a language."""
    return Option(str(value), "reading.named", {"name": shown(name, 40) or "…"})
