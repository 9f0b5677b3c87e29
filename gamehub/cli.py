"""The entry point: the window, or one of the commands."""

import gc
import io
import sys
from collections.abc import Sequence

from gamehub import text


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the app, and gives the exit status: 0 done, 1 a file or move refused, 2 a wrong call."""
    arguments = sys.argv[1:] if arguments is None else arguments
    language = folder = listen = None
    phones = False
    if len(arguments) == 3 and arguments[0] == "--load-document":
        from gamehub.model.words.reading.child import serve

        return serve(*arguments[1:])
    # A double-click has no arguments, and should not wait for the parser to load.
    if arguments:
        from gamehub.commands.parser import parse

        # A Windows program with no console has neither stream.
        for name in ("stdout", "stderr"):
            if getattr(sys, name) is None:
                setattr(sys, name, io.StringIO())
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        text.set_language(text.environment_language())
        call = parse(arguments)
        language, folder = call.lang, call.data_dir
        listen, phones = call.listen, call.phones
        if call.command:
            from gamehub.commands.run import run

            return run(call)

    gc.disable()  # Until the window is up: starting makes much, and no rubbish.
    from gamehub.ui.shell.load_qt import load_qt

    load_qt()
    from gamehub.entry.window import make_window
    from gamehub.locations import data_folder
    from gamehub.ui.shell.launch import launch

    data = data_folder(folder)
    return launch(data, lambda: make_window(data, language, listen=listen, phones_on=phones))
