"""The window, with its peers."""

import time
from collections.abc import Callable
from pathlib import Path

from gamehub.entry import rivals
from gamehub.ui.window import Window


def make_window(
    folder: Path, language: str | None = None, clock: Callable[[], float] = time.monotonic
) -> Window:
    window = Window(folder, language, clock)
    rivals.join(window)
    return window
