"""The registry of each game's flow."""

from gamehub.model.registry import Registry
from gamehub.session.game import GameSession


def _ahorcado() -> GameSession:
    from gamehub.session.ahorcado.game import AHORCADO

    return AHORCADO


def _subtexto() -> GameSession:
    from gamehub.session.subtexto.game import SUBTEXTO

    return SUBTEXTO


GAMES = Registry(ahorcado=_ahorcado, subtexto=_subtexto)
