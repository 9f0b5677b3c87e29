"""The games that the window can show."""

from gamehub.model.registry import Registry
from gamehub.ui.ahorcado.game import AHORCADO
from gamehub.ui.shell.game import Lessons
from gamehub.ui.subtexto.game import SUBTEXTO

GAMES = Registry(ahorcado=lambda: AHORCADO, subtexto=lambda: SUBTEXTO)
# The game whose lobby `--phones` opens.
FOR_PHONES = "subtexto"


def lessons() -> Lessons:
    """The lessons of the first game that has any."""
    return next(game.lessons() for game in GAMES.records() if game.lessons)
