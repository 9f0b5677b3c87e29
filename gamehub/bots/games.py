"""The games that have a computer player."""

from gamehub.bots.game import GameBot
from gamehub.model.registry import Registry


def _ahorcado() -> GameBot:
    from gamehub.bots.ahorcado.game import AHORCADO

    return AHORCADO


GAMES = Registry(ahorcado=_ahorcado)
