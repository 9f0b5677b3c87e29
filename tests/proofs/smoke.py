"""Checks that an installed or frozen `gamehub` is whole and runs, away from the source."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from project import ROOT, require, say, version
from tests.proofs import word_files

_SAMPLES = ROOT / "tests" / "data"
_MATCH = _SAMPLES / "games" / "classic-match.json"
_LISTS = (
    *(_SAMPLES / "lists" / name for name in ("libreoffice.xlsx", "libreoffice.ods", "clean.csv")),
    Path(__file__).with_name("list.xls"),
    # Each of these needs a library that nothing else loads.
    *(_SAMPLES / "layouts" / name for name in ("nested-emphasis.md", "slovak-hints-cp1250.txt")),
)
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
    built = ("nacl.js", "common.woff2", "tweetnacl-LICENSE.txt")
    for name in (
        *built,
        "Nunito*.ttf",
        "qtbase_es.qm",
        "_miniaudio*",
        "_sodium*",
        "_cffi_backend*",
    ):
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
    for path in (*_LISTS, *word_files.put_in(folder)):
        require(json.loads(run("words", path))["entries"], f"No words were read from {path}.")
    run("import", _MATCH)
    require(json.loads(run("scores")), "An imported match gave no scores.")
    match = json.loads(_MATCH.read_bytes())
    (begun := folder / "begun.json").write_text(json.dumps(match | {"moves": match["moves"][:1]}))
    for language in ("es", "en"):  # Each has its own word frequencies.
        move = json.loads(run("--lang", language, "suggest", begun))
        require(move.get("letter"), f"The rival asks for no letter in '{language}': {move}")


def _window(program: Path, folder: Path) -> None:
    data, said = folder / "window", folder / "said.txt"
    call: list[str | Path] = [program, "--data-dir", data, "--phones", "--listen", "127.0.0.1:0"]
    with said.open("wb") as file:
        window = subprocess.Popen(call, cwd=folder, env=_environment(), stdout=file)
    try:
        wait_for(lambda: b"\n" in said.read_bytes() or window.poll() is not None, "the window")
        time.sleep(_STAYS_UP_SECONDS)
        require(window.poll() is None, f"The window closed with status {window.returncode}.")
        require((data / "gamehub.db").exists(), "The window made no database.")
        with build_opener(ProxyHandler({})).open(said.read_text().split()[0], timeout=60) as answer:
            page = (ROOT / "resources" / "phone" / "index.html").read_bytes()
            require(answer.read() == page, "Phones are not given their page.")
    finally:
        window.kill()
        window.wait()
    if (data / "errors.log").exists():
        sys.exit(f"The window logged an error:\n{(data / 'errors.log').read_text('utf-8')}")


if __name__ == "__main__":
    check(Path(sys.argv[1]), Path(sys.argv[2]))
