"""How each pupil did at each word, and what follows for the teacher. Robots are left out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from gamehub.model.ahorcado.round import Round
from gamehub.model.ahorcado.together.boards import Boards
from gamehub.model.words.letters import entry_key

# A word is taught again if one in so many of those who tried it did not solve it.
_ONE_IN = 3
_LEAST_UNSOLVED_FOR_HELP = 2
_FAULTS_TO_PRACTISE = 4


class Mark(StrEnum):
    """`UNTOUCHED` is a board with no guess on it, and `ABSENT` no board. Neither is a failure."""

    SOLVED = "solved"
    UNSOLVED = "unsolved"
    UNTOUCHED = "untouched"
    ABSENT = "absent"


class Word(NamedTuple):
    """The `entry` as its list has it, and the `secret` that was on the tiles."""

    entry: str
    secret: str
    hint: str


class Answer(NamedTuple):
    """One pupil at one word. `misses` and the forbidden `vowels` have a letter for each."""

    mark: Mark
    misses: str = ""
    attempts: Sequence[str] = ()
    vowels: str = ""

    @classmethod
    def on(cls, board: Round | None) -> Self:
        if board is None:
            return cls(Mark.ABSENT)
        if not (board.solver or board.asked or board.attempts):
            return cls(Mark.UNTOUCHED)
        mark = Mark.SOLVED if board.solver else Mark.UNSOLVED
        return cls(mark, "".join(board.misses), board.attempts, "".join(board.costly_vowels))

    @property
    def tried(self) -> bool:
        return self.mark in (Mark.SOLVED, Mark.UNSOLVED)

    @property
    def faults(self) -> int:
        return len(self.misses) + len(self.attempts) + len(self.vowels)

    @property
    def needs_practice(self) -> bool:
        return self.mark is Mark.UNSOLVED or self.faults >= _FAULTS_TO_PRACTISE


class Tally(NamedTuple):
    """A pupil's answers, or a word's, added up."""

    solved: int = 0
    unsolved: int = 0
    faults: int = 0
    untouched: int = 0
    absent: int = 0

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> Self:
        count = [answer.mark for answer in answers].count
        faults = sum(answer.faults for answer in answers)
        tried = count(Mark.SOLVED), count(Mark.UNSOLVED)
        return cls(*tried, faults, count(Mark.UNTOUCHED), count(Mark.ABSENT))

    @classmethod
    def total(cls, tallies: Iterable[Self]) -> Self:
        return cls(*map(sum, zip(*tallies, strict=True)))

    @property
    def tried(self) -> int:
        return self.solved + self.unsolved

    @property
    def share(self) -> float:
        """How much of what was tried was solved."""
        return self.solved / self.tried if self.tried else 0

    @property
    def is_to_teach_again(self) -> bool:
        return self.unsolved > 0 and self.unsolved * _ONE_IN >= self.tried

    @property
    def needs_help(self) -> bool:
        """Somebody who hardly touches their board needs a look too, whatever the cause."""
        idle = self.untouched > max(self.tried, _LEAST_UNSOLVED_FOR_HELP)
        return idle or self.unsolved >= max(self.solved, _LEAST_UNSOLVED_FOR_HELP)


@dataclass(frozen=True)
class ClassReport:
    """The `words` in the order played, and for each seat an answer to each."""

    words: Sequence[Word]
    answers: Mapping[str, Sequence[Answer]]

    @classmethod
    def of(cls, played: Sequence[Boards], seats: Iterable[str]) -> Self:
        blanks = (boards.blank for boards in played)
        return cls(
            [Word(blank.entry or blank.secret, blank.secret, blank.hint) for blank in blanks],
            {seat: [Answer.on(boards.by_name.get(seat)) for boards in played] for seat in seats},
        )

    def answers_to(self, word: int) -> list[Answer]:
        return [answers[word] for answers in self.answers.values()]

    @cached_property
    def by_word(self) -> list[Tally]:
        return [Tally.of(self.answers_to(word)) for word in range(len(self.words))]

    @cached_property
    def by_seat(self) -> dict[str, Tally]:
        return {seat: Tally.of(answers) for seat, answers in self.answers.items()}

    @cached_property
    def to_teach_again(self) -> dict[str, Tally]:
        """Those words' entries, the hardest first. A word that came twice is there once."""
        pairs = sorted(zip(self.words, self.by_word, strict=True), key=lambda pair: pair[1].share)
        hard: dict[str, tuple[str, Tally]] = {}
        for word, tally in pairs:
            if tally.is_to_teach_again:
                hard.setdefault(entry_key(word.entry), (word.entry, tally))
        return dict(hard.values())

    @cached_property
    def in_need_of_help(self) -> dict[str, Tally]:
        """Those seats, the one that solved least first."""
        behind = (pair for pair in self.by_seat.items() if pair[1].needs_help)
        return dict(sorted(behind, key=lambda pair: pair[1].share))


class ToPractise(NamedTuple):
    entry: str
    hint: str
    tried: bool


def to_practise(played: Sequence[Boards], seat: str) -> tuple[ToPractise, ...]:
    """A seat's own words to go over: those that went badly, and those that it never touched."""
    report = ClassReport.of(played, [seat])
    return tuple(
        ToPractise(word.entry, word.hint, answer.tried)
        for word, answer in zip(report.words, report.answers[seat], strict=True)
        if answer.needs_practice or answer.mark is Mark.UNTOUCHED
    )
