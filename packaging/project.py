"""What every packaging script needs to know: where things are, and how to stop."""

import runpy
import subprocess
import sys
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
PINS = PACKAGING / "pins"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
# The project has no domain to put first.
APP_ID = "local.gamehub.GameHub"


def say(news: str) -> None:
    """On standard error, which leaves standard output to the app's JSON."""
    print(news, file=sys.stderr, flush=True)


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise SystemExit(otherwise)


def output(*command: str | Path, cwd: Path | None = None) -> str:
    """What a command prints. If it fails, the script stops with the command's own words."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    call = " ".join(map(str, command))
    require(done.returncode == 0, f"{done.stdout}{done.stderr}\nThis failed: {call}")
    return done.stdout


def version() -> str:
    return str(runpy.run_path(str(ROOT / "gamehub" / "__init__.py"))["__version__"])


def pinned(group: str) -> list[str]:
    """Each pin of a group, without its hashes."""
    lines = (PINS / f"{group}.txt").read_text(encoding="utf-8").splitlines()
    return [line.removesuffix("\\").strip() for line in lines if line[:1].isalnum()]
