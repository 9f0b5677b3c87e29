"""The games that there are."""

from gamehub.model.ahorcado.state import Ahorcado
from gamehub.model.engine.state import State
from gamehub.model.subtexto.state import Subtexto

GAMES: dict[str, type[State]] = {game.game: game for game in (Ahorcado, Subtexto)}
