"""Proves that pip gives a working `gamehub`, from a wheel and from a git+file:// URL.

The wheel is built from the working tree, and git gives the last commit.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from environment import Environment
from project import PINS, ROOT, output, pinned, require, say
from tests.proofs import smoke


def main() -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        fresh = Environment(folder / "venv", PINS)
        fresh.create()
        pip = (fresh.program("python"), "-I", "-m", "pip")
        output(*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        program = fresh.program("gamehub")
        # As constraints, the pins choose versions but add nothing that the project forgot. Their
        # hashes stay out, or pip would want one for the project too.
        versions = folder / "versions.txt"
        versions.write_text("\n".join(pinned("play")), encoding="utf-8")
        for source in (next(folder.glob("gamehub-*.whl")), f"git+{ROOT.as_uri()}"):
            say(f"Installing {source}")
            output(*pip, "install", "--no-compile", "--constraint", versions, source)
            smoke.check(program, fresh.folder)
            output(*pip, "uninstall", "--yes", "gamehub")
            require(not program.exists(), "The next install would be tried on this one's files.")
    say("Both installs work.")


if __name__ == "__main__":
    main()
