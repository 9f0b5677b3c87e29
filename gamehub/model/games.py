"""The registry of each game's rules. The window shows the games in this order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamehub.model.registry import Registry

if TYPE_CHECKING:
    from gamehub.model.engine.game import Game


def _ahorcado() -> Game:
    from gamehub.model.ahorcado.game import AHORCADO

    return AHORCADO


def _subtexto() -> Game:
    from gamehub.model.subtexto.game import SUBTEXTO

    return SUBTEXTO


GAMES = Registry(ahorcado=_ahorcado, subtexto=_subtexto)
