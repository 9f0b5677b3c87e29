"""Everybody's boards for one secret, and what they are worth."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.round import Progress, Round


@dataclass(frozen=True)
class Boards:
    """Each guesser's board, in seating order. `blank` is the board before any move.

    `solvers` are in the order that they solved it.
    """

    blank: Round
    by_name: Mapping[str, Round]
    solvers: tuple[str, ...] = ()

    @classmethod
    def dealt(cls, blank: Round, guessers: tuple[str, ...]) -> Self:
        return cls(blank, {name: replace(blank, turn=name) for name in guessers})

    @property
    def waiting(self) -> tuple[str, ...]:
        return tuple(name for name, board in self.by_name.items() if not board.ended)

    @property
    def progress(self) -> dict[str, Progress]:
        return {name: board.progress for name, board in self.by_name.items()}

    @property
    def all_closed(self) -> bool:
        return all(board.ended for board in self.by_name.values())

    def with_board(self, board: Round) -> Self:
        solvers = (*self.solvers, board.solver) if board.solver else self.solvers
        return type(self)(self.blank, {**self.by_name, board.turn: board}, solvers)

    def without(self, name: str) -> Self:
        others = {other: board for other, board in self.by_name.items() if other != name}
        return type(self)(self.blank, others, tuple(s for s in self.solvers if s != name))

    def closed(self) -> Self:
        """With every open board closed as unsolved."""
        lost = {name: replace(self.by_name[name], lost=True) for name in self.waiting}
        return replace(self, by_name={**self.by_name, **lost})

    def points(self, *, bonus: bool) -> dict[str, int]:
        """What each solved board scores, in the order that they were solved."""

        def worth(board: Round) -> int:
            return PARTS - board.parts if board.points is None else board.points

        return {
            name: worth(self.by_name[name]) + (bonus and not order)
            for order, name in enumerate(self.solvers)
        }
