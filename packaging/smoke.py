"""Checks that an installed or frozen `gamehub` is whole and runs, away from the source."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from project import ROOT, require, say, version

_SAMPLES = ROOT / "tests" / "data"
_STAYS_UP_SECONDS = 3


def wait_for(happened: Callable[[], object], what: str, seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not happened():
        require(time.monotonic() < deadline, f"Waited {seconds} s in vain for {what}.")
        time.sleep(0.1)


def check(program: Path, installed_in: Path) -> None:
    """`installed_in` is any folder that has the app's files somewhere below it."""
    say(f"Trying {program}")
    _resources(installed_in)
    with TemporaryDirectory() as elsewhere:
        _commands(program, Path(elsewhere))
        _window(program, Path(elsewhere))


def _environment() -> dict[str, str]:
    """Without PYTHONPATH, through which the source could stand in for what is missing."""
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return inherited | {"QT_QPA_PLATFORM": "offscreen"}


def _resources(installed_in: Path) -> None:
    copy = next(installed_in.glob("**/gamehub/resources"), installed_in)
    source = ROOT / "resources"
    names = [path.relative_to(source) for path in source.rglob("[!.]*") if path.is_file()]
    missing = [str(name) for name in names if not (copy / name).is_file()]
    require(not missing, f"Resources are missing: {', '.join(missing)}")
    for name in ("Nunito*.ttf", "qtbase_es.qm"):
        require(any(installed_in.rglob(name)), f"{name} is missing.")


def _commands(program: Path, folder: Path) -> None:
    def run(*arguments: str | Path) -> str:
        call = [program, "--data-dir", folder / "commands", *arguments]
        done = subprocess.run(
            call, cwd=folder, env=_environment(), capture_output=True, encoding="utf-8", timeout=120
        )
        require(done.returncode == 0, f"gamehub {arguments} failed:\n{done.stderr}")
        return done.stdout

    require(version() in run("--version"), "It is not this version.")
    require(
        run("--lang", "es", "--help") != run("--lang", "en", "--help"), "Nothing is translated."
    )
    for language in ("es", "en"):
        for game in ("ahorcado", "subtexto"):
            words = json.loads(run("--lang", language, "words", "--builtin", game))["entries"]
            require(words, f"There are no words for {game} in '{language}'.")
    for name in ("libreoffice.xlsx", "libreoffice.ods", "excel-spanish.csv"):
        words = json.loads(run("words", _SAMPLES / "lists" / name))["entries"]
        require(words, f"No words were read from {name}.")
    run("import", _SAMPLES / "games" / "classic-match.json")
    require(json.loads(run("scores")), "An imported match gave no scores.")


def _window(program: Path, folder: Path) -> None:
    data = folder / "window"
    window = subprocess.Popen([program, "--data-dir", data], cwd=folder, env=_environment())
    try:
        wait_for(lambda: (data / "gamehub.db").exists() or window.poll() is not None, "the window")
        time.sleep(_STAYS_UP_SECONDS)
        require(window.poll() is None, f"The window closed with status {window.returncode}.")
    finally:
        window.kill()
        window.wait()
    if (data / "errors.log").exists():
        sys.exit(f"The window logged an error:\n{(data / 'errors.log').read_text('utf-8')}")
