"""The entry point: the window, or one of the commands."""

import io
import os
import sys
from collections.abc import Sequence

from gamehub import text


def _system_language() -> str:
    import locale

    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    named = next((os.environ[name] for name in variables if os.environ.get(name)), None)
    if named is None and sys.platform == "win32":
        named = (locale.getlocale()[0] or "").replace("Spanish", "es")
    return text.closest_language((named or "").split(":"))


def main(arguments: Sequence[str] | None = None) -> int:
    """Gives the exit status: 0 done, 1 a file or move was refused, 2 a wrong call."""
    arguments = sys.argv[1:] if arguments is None else arguments
    language = folder = None
    # A double-click has no arguments, and should not wait for the parser to load.
    if arguments:
        from gamehub.commands.parser import parse

        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        text.set_language(_system_language())
        call = parse(arguments)
        language, folder = call.lang, call.data_dir
        if call.command:
            from gamehub.commands.run import run

            return run(call)

    from gamehub.locations import data_folder
    from gamehub.ui.launch import launch

    return launch(data_folder(folder), language)
