"""Ahorcado's record for the bots."""

from collections.abc import Callable, Iterable
from functools import partial

from gamehub.bots.ahorcado.rival import BEST, Rival
from gamehub.bots.ahorcado.seat import get_ready, request_for
from gamehub.bots.game import GameBot
from gamehub.model.ahorcado.base import AhorcadoState
from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.model.engine.moves import Move
from gamehub.model.engine.state import State
from gamehub.model.engine.view import View
from gamehub.session.ahorcado.scenes import BoardScene, ChoosingSecret, Guessing, RulingOnVowel
from gamehub.session.ahorcado.together.scenes import GuessingTogether
from gamehub.session.requests import Request
from gamehub.session.scenes import Scene

# Time for a person who has just missed to ask for a pardon.
_AFTER_A_PERSON = 1.7
# Where all guess at once, it goes no faster than somebody who has to think and find the key.
_AMONG_PEOPLE = 2.2


def _turn(
    scene: Scene, rounds_seen: Callable[[], Iterable[View]], language: str
) -> Callable[[], Request | None] | None:
    if isinstance(scene, ChoosingSecret):
        used = [v.latest.board for v in rounds_seen() if isinstance(v, AhorcadoView) and v.latest]
        return partial(request_for, scene, language, used)
    guesses = isinstance(scene, Guessing | RulingOnVowel)
    return partial(request_for, scene, language) if guesses else None


def _suggest(state: State, language: str) -> Move | None:
    assert isinstance(state, AhorcadoState)
    view = state.view(next(iter(state.view().waiting), None))
    assert isinstance(view, AhorcadoView)
    return Rival(BEST, language).move(view, state.options)


def _pause(scene: Scene) -> float:
    if isinstance(scene, GuessingTogether):
        return _AMONG_PEOPLE
    last = scene.board.event if isinstance(scene, BoardScene) else None
    return _AFTER_A_PERSON if last and (last.by != scene.reader or last.hanged) else 1


AHORCADO = GameBot(_turn, get_ready, _suggest, _pause)
