"""The record in which a game describes its flow to the session."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gamehub.session.flow import Flow
from gamehub.session.phase import Phase
from gamehub.session.requests import Request


@dataclass(frozen=True)
class GameSession:
    """A game's flow and phases. `phase_of` says which of the `phases` a flow is in."""

    flow: type[Flow]
    phase_of: Callable[[Any], type[Phase]]
    phases: tuple[type[Phase], ...]

    @property
    def requests(self) -> set[type[Request]]:
        return {kind for phase in self.phases for kind in phase.permissions}
