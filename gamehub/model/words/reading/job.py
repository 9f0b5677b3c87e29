"""One reading in progress: the user's answers, the questions so far, and how far it has got."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from gamehub.model.words.reading.result import Option, Progress, Question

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
    def __init__(self, choices: Mapping[str, str] | None, progress: Progress | None) -> None:
        self.questions: list[Question] = []
        self._choices = choices or {}
        self._progress = progress
        self._done = 0.0

    def ask(self, name: str, prompt: str, options: Sequence[Option], default: str) -> str:
        """The user's answer if it is one of the options, otherwise our guess."""
        chosen = self._choices.get(name, default)
        if all(option.value != chosen for option in options):
            chosen = default
        if len(options) > 1:
            self.questions.append(Question(name, prompt, tuple(options), chosen))
        return chosen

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


def named_option(value: object, name: str) -> Option:
    """An option that the file itself names: a sheet, a column, a language."""
    name = shortened(name, _NAME_LENGTH)
    if len(name) > _LABEL_LENGTH:
        # Names of a series differ at the end: "Vocabulario semana 12".
        name = shortened(name, _LABEL_LENGTH - _TAIL) + name[-_TAIL:]
    return Option(str(value), "reading.named", {"name": name})
