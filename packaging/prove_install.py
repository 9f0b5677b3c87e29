"""Proves that pip gives a working `gamehub`, from a wheel and from a git+file:// URL.

The wheel is built from the working tree, and git gives the last commit.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import smoke
from environment import Environment
from project import PINS, ROOT, output, require, say


def main() -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        fresh = Environment(folder / "venv", PINS)
        fresh.create()
        pip = (fresh.program("python"), "-I", "-m", "pip")
        output(*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        program = fresh.program("gamehub")
        for source in (next(folder.glob("gamehub-*.whl")), f"git+{ROOT.as_uri()}"):
            say(f"Installing {source}")
            # As constraints, the pins choose versions but add nothing that the project forgot.
            output(*pip, "install", "--no-compile", "--constraint", PINS / "play.txt", source)
            smoke.check(program, fresh.folder)
            output(*pip, "uninstall", "--yes", "gamehub")
            require(not program.exists(), "The next install would be tried on this one's files.")
    say("Both installs work.")


if __name__ == "__main__":
    main()
