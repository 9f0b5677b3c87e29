"""The phases of playing together. A player's scene has their own board, and nobody else's."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.round import Progress
from gamehub.model.ahorcado.together.awards import is_own_merit
from gamehub.model.ahorcado.together.report import ToPractise
from gamehub.session.ahorcado.scenes import Guessing, RoundOver
from gamehub.session.ahorcado.together.clock import WordTime
from gamehub.session.scenes import Finished


@dataclass(frozen=True, kw_only=True)
class GuessingTogether(Guessing):
    """The `board` is the reader's if they `have_a_board`, and otherwise a blank one.

    Only the table's scene has the `progress` of each board, and the `solvers` in order, so one
    player's move changes no other player's scene. `worth` is what the reader's solved board scores.
    """

    time: WordTime | None
    paused: bool
    closing: bool
    time_is_up: bool
    have_a_board: bool
    worth: int | None
    progress: Mapping[str, Progress]
    solvers: tuple[str, ...]

    def for_phone(self, name: str | None) -> Self:
        if self.reader:
            return super().for_phone(name)
        return Guessing.for_phone(
            replace(self, waiting=(), progress={}, solvers=(), closing=False), name
        )


@dataclass(frozen=True, kw_only=True)
class WordShown(RoundOver):
    """Of so many `guessers`, so many `solved` it. `gains` are their points, in seating order."""

    have_a_board: bool
    guessers: int
    solved: int
    gains: Mapping[str, int]

    def for_phone(self, name: str | None) -> Self:
        sent = super().for_phone(name)
        return replace(sent, gains={one: n for one, n in self.gains.items() if one in sent.scores})


@dataclass(frozen=True, kw_only=True)
class FinishedTogether(Finished):
    """`to_practise` are the reader's own words. The class's report is in no scene."""

    options: AhorcadoOptions
    have_played: bool
    to_practise: tuple[ToPractise, ...]

    @property
    def is_private(self) -> bool:
        return self.options.has_private_results

    def for_phone(self, name: str | None) -> Self:
        """In a lesson it has only that person and the winners: a leader may be last of three."""
        if not self.is_private:
            return super().for_phone(name)
        winners = tuple(one for one in self.result.winners if self.scores[one])
        told = replace(
            self,
            seats=tuple(seat for seat in self.seats if seat.name in (name, *winners)),
            result=replace(self.result, winners=winners),
            awards=tuple(a for a in self.awards if name in a.names and is_own_merit(a)),
        )
        return Finished.for_phone(told, name)
