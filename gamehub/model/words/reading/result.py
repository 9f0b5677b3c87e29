"""What reading a list gives: its entries, the rows left out, and what was open to doubt."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gamehub.model.refusals import Refusal
from gamehub.model.words.entry import Entry

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Skipped:
    """`row` counts from 1, as the user's editor does."""

    row: int
    text: str
    why: Refusal


@dataclass(frozen=True)
class Option:
    """One answer to a question, shown as `tr(label, **details)`."""

    value: str
    label: str
    details: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Question:
    """A way in which the file can be read two ways. `chosen` is the value that was used."""

    name: str
    prompt: str
    options: tuple[Option, ...]
    chosen: str


@dataclass(frozen=True)
class Reading:
    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...] = ()
    title: str = ""
    questions: tuple[Question, ...] = ()
