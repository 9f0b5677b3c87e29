"""The record in which a game describes its computer player."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gamehub.model.engine.moves import Move
from gamehub.model.engine.state import State
from gamehub.model.engine.view import View
from gamehub.session.requests import Request
from gamehub.session.scenes import Scene


class GameBot(NamedTuple):
    """A game's computer player. All but `pause` take the words' language as their last argument.

    `turn` is given the scene of a seat that is waited for, and a way to get the rounds seen so far.
    It gives the thinking to do, which is safe on any thread, or None if nothing is asked of it.
    `get_ready` loads what it will need. `suggest` gives the best level's next move.
    `pause` is how many times longer than usual the table needs before its move.
    """

    turn: Callable[[Scene, Callable[[], Iterable[View]], str], Callable[[], Request | None] | None]
    get_ready: Callable[[Scene, str], None]
    suggest: Callable[[State, str], Move | None]
    pause: Callable[[Scene], float]
