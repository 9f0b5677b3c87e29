"""The best rival's next move in a game file."""

from pathlib import Path

from gamehub import text
from gamehub.bots.games import GAMES
from gamehub.model.engine.fields import Json
from gamehub.model.engine.game_file import read_game_file


def suggestion(path: Path) -> Json | None:
    """The rival's move, from the table's view alone. Raises a Refusal for a bad file or move."""
    record = read_game_file(path)
    state = record.replay()
    move = GAMES[record.game].suggest(state, text.language()) if record.game in GAMES else None
    return move.to_json() if move else None
