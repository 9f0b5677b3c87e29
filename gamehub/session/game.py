"""The record in which a game describes its flow to the session."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from gamehub.model.engine.match import Match
from gamehub.model.ink.drawing import Drawing
from gamehub.session.flow import Flow
from gamehub.session.phase import Phase
from gamehub.session.requests import Request


class Picture(Protocol):
    """Somebody's drawing, which the table has seen with its word."""

    @property
    def author(self) -> str: ...

    @property
    def word(self) -> str: ...

    @property
    def drawing(self) -> Drawing: ...

    @property
    def votes(self) -> int: ...


@dataclass(frozen=True)
class GameSession:
    """A game's flow and phases. `phase_of` says which of the `phases` a flow is in.

    A game in which people draw gives a match's `pictures`, and the table's `favourites`.
    """

    flow: type[Flow]
    phase_of: Callable[[Any], type[Phase]]
    phases: tuple[type[Phase], ...]
    pictures: Callable[[Match], Sequence[Picture]] | None = None
    favourites: Callable[[Match], Sequence[Picture]] = lambda match: ()

    @property
    def requests(self) -> set[type[Request]]:
        return {kind for phase in self.phases for kind in phase.permissions}
