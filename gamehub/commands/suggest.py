"""The best rival's next move in a game file."""

from pathlib import Path

from gamehub import text
from gamehub.bots.ahorcado.rival import BEST, Rival
from gamehub.model.ahorcado.state import Ahorcado
from gamehub.model.engine.fields import Json
from gamehub.model.engine.game_file import read_game_file


def suggestion(path: Path) -> Json | None:
    """Raises a Refusal for a bad file or move. The rival is shown only the table's view."""
    state = read_game_file(path).replay()
    if not isinstance(state, Ahorcado):
        return None
    move = Rival(BEST, text.language()).move(state.view(), state.options)
    return move.to_json() if move else None
