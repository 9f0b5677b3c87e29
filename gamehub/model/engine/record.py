"""A match as its setup plus its moves: what the store keeps and a game file holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256

from gamehub.model.engine.fields import Json
from gamehub.model.engine.moves import Move
from gamehub.model.engine.state import State
from gamehub.model.games import GAMES
from gamehub.model.refusals import Refusal

# Sixty pupils who each ask every letter of a hundred words make about 200,000.
MOST_MOVES = 250_000


class RefusedMove(Refusal):
    """A record's move was refused. `position` counts from 1, and `state` is the one before."""

    def __init__(self, why: Refusal, position: int, state: State) -> None:
        super().__init__(why.reason, **why.details)
        self.position = position
        self.state = state


@dataclass(frozen=True)
class Record:
    """A match's setup and its moves, as JSON unchecked until replayed. `date` is Unix time.

    `circle` is the name of its family or class, in a file from data that has several.
    """

    game: str
    players: tuple[str, ...]
    options: Json
    moves: Sequence[object] = ()
    id: str | None = None
    date: float | None = None
    circle: str | None = None

    @property
    def file_name(self) -> str:
        """The name to export it under. It holds a hash of the id, which is untrusted text."""
        return f"{self.game}-{sha256((self.id or '').encode()).hexdigest()[:16]}.json"

    def start(self) -> State:
        return GAMES[self.game].start(self.players, self.options)

    def steps(self) -> Iterator[tuple[Move, State]]:
        """Each move, with the state that it leads to."""
        state = self.start()
        for position, source in enumerate(self.moves, 1):
            try:
                move = state.read_move(source)
                state = state.apply(move)
            except Refusal as why:
                raise RefusedMove(why, position, state) from None
            yield move, state

    def replay(self) -> State:
        latest = self.start()
        for _, state in self.steps():
            latest = state
        return latest
