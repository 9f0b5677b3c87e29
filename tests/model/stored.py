"""Short ways to read what is saved, or given as a file."""

from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from gamehub.model.engine.game_file import read_game_file

# A long file's moves stay on the disk until they are replayed, so the files outlive the call.
_FILES = TemporaryDirectory()


def read_game(data):
    path = Path(_FILES.name) / sha256(data).hexdigest()
    path.write_bytes(data)
    return read_game_file(path)


def match_numbers(store):
    return sorted(match.number for match in store.history.newest(-1))
