"""Makes the window, with the phones and the bots joined to it."""

import time
from collections.abc import Callable
from pathlib import Path

from gamehub.entry import rivals
from gamehub.entry.phones import LazyPhones
from gamehub.ui.shell.app import Listen
from gamehub.ui.shell.window import Window


def make_window(
    folder: Path,
    language: str | None = None,
    clock: Callable[[], float] = time.monotonic,
    listen: Listen | None = ("127.0.0.1", 0),
    *,
    phones_on: bool = False,
) -> Window:
    """Makes the window. Phones are served on the local network only if `listen` is None."""
    window = Window(folder, language, clock)
    rivals.join(window)
    window.phones = phones = LazyPhones(window, listen)
    if phones_on:
        from gamehub.entry.phone_host import open_with_phones

        open_with_phones(window, phones.host)
    return window
