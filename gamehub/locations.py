"""Where the app's own files and the players' data are."""

import os
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the resources inside the package; a checkout keeps them beside it.
RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"
_OTHERS = 0o077


def data_folder(chosen: str | None = None) -> Path:
    """The folder given, else GAMEHUB_DATA_DIR, else the system's place for such data.

    The system's is made private to its owner. A folder that the user chose keeps its permissions.
    """
    if folder := chosen or os.environ.get("GAMEHUB_DATA_DIR"):
        return Path(folder).expanduser().absolute()
    import platformdirs

    usual = platformdirs.user_data_path("GameHub", appauthor=False)
    _close_to_others(usual)
    return usual


def _close_to_others(folder: Path) -> None:
    """Makes the folder private on POSIX, where releases up to 1.1.0 left it open to everybody."""
    with suppress(OSError):
        if os.name == "posix" and folder.stat().st_mode & _OTHERS:
            for path in (*folder.rglob("*"), folder):
                with suppress(OSError):
                    if path is folder or not path.is_symlink():
                        path.chmod(path.stat().st_mode & 0o7777 & ~_OTHERS)
