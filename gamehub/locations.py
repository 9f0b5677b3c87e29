"""Where the app's own files and the players' data are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the resources inside the package; a checkout keeps them beside it.
RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def data_folder(chosen: str | None = None) -> Path:
    """The folder given, else GAMEHUB_DATA_DIR, else the system's place for such data."""
    if folder := chosen or os.environ.get("GAMEHUB_DATA_DIR"):
        return Path(folder).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("GameHub", appauthor=False)
