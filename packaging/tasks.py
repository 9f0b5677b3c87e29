"""The tasks of bootstrap.py."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import floors
import page_files
import system_packages
import under_wine
from environment import Environment
from project import PACKAGING, PINS, ROOT, require, say
from system_packages import OFFSCREEN, TEST_TOOLS, WAYLAND, X11

# One checkout may be used from two systems, as it is under Wine.
_VENV = Environment(ROOT / (".venv-windows" if sys.platform == "win32" else ".venv"), PINS)
# Each worker loads Qt and collects every test, so a great many of them do not pay.
_WORKERS = ("-n", "auto", "--maxprocesses", "6")
# The proofs in tests/proofs use the helpers in this folder.
_PROOFS_PATH = os.pathsep.join((str(ROOT), str(PACKAGING)))
_QUICK_TESTS = (
    "tests/model",
    "tests/session",
    "tests/bots",
    "tests/commands",
    "tests/test_imports.py",
    "tests/test_text.py",
    "tests/test_wording.py",
)
_CHECKS = (
    "ruff check .",
    "ruff format --check .",
    "mypy --strict",
    "lint-imports",
    "deno lint resources/phone",
    "deno fmt --check resources/phone",
    "deno check resources/phone",
)


def main(arguments: list[str], usage: str) -> int:
    try:
        match arguments:
            case ["play", *rest]:
                _play(rest)
            case ["test", *rest]:
                _test(rest)
            case ["quick", *rest]:
                _quick(rest)
            case ["check"]:
                return _check()
            case ["build"]:
                _build()
            case ["prove", "install"]:
                _prove_install()
            case ["prove", *rest]:
                _prove("deb", *rest)
            case ["windows"]:
                return under_wine.test([]) or under_wine.build() or _prove("windows")
            case ["windows", "test", *rest]:
                return under_wine.test(rest)
            case ["windows", "build"]:
                return under_wine.build()
            case ["windows", "prove"]:
                _prove("windows")
            case ["floors", *rest]:
                _ready_system_for_tests()
                _require_page_files()
                return floors.test([*_WORKERS, *rest])
            case ["pin", *rest]:
                system_packages.provide({}, venv=not _VENV.usable())
                _VENV.provide("pin")
                _hand_over(PACKAGING / "pin.py", *rest)
            case ["-h" | "--help"]:
                print(usage)
                return 0
            case _:
                say(usage)
                return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        say(f"GameHub could not be set up: {error}")
        return 1


def _make_page_files() -> bool:
    if page_files.are_current():
        return True
    _VENV.provide("play", "page")
    say("Making the files of the phones' page. This happens only once.")
    return subprocess.call([_VENV.program("python"), page_files.__file__]) == 0


def _require_page_files() -> None:
    require(_make_page_files(), "This task needs the phones' page. Run it again to go on.")


def _play(arguments: list[str]) -> NoReturn:
    x11 = X11 if os.environ.get("DISPLAY") else {}
    wayland = WAYLAND if os.environ.get("WAYLAND_DISPLAY") else {}
    system_packages.provide(OFFSCREEN | x11 | wayland, venv=not _VENV.usable())
    _VENV.provide("play")
    with suppress(SystemExit):  # With no phones, the table can still pass the laptop.
        _make_page_files()
    # -P: a folder called gamehub in the current one must not stand in for the app.
    _hand_over("-P", "-m", "gamehub", *arguments)


def _ready_system_for_tests() -> None:
    system_packages.offer(TEST_TOOLS)
    x11 = X11 if shutil.which("Xvfb") else {}
    system_packages.provide(OFFSCREEN | x11, venv=not _VENV.usable())


def _test(arguments: list[str]) -> NoReturn:
    _ready_system_for_tests()
    _VENV.provide("page")  # Its tools are tested too.
    _require_page_files()
    _pytest(arguments)


def _quick(arguments: list[str]) -> NoReturn:
    system_packages.provide(OFFSCREEN, venv=not _VENV.usable())
    _pytest([*_QUICK_TESTS, "-m", "not slow", *arguments])


def _pytest(arguments: list[str]) -> NoReturn:
    _VENV.provide("play", "test")
    os.chdir(ROOT)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _hand_over("-m", "pytest", *_WORKERS, *arguments)


def _check() -> int:
    system_packages.provide({}, venv=not _VENV.usable())
    _VENV.provide("play", "page", "check", "test")  # mypy follows the proofs into Playwright.
    failed = []
    os.environ["DENO_NO_UPDATE_CHECK"] = "1"
    for check in _CHECKS:
        say(f"== {check}")
        tool, *arguments = check.split()
        if subprocess.call([_VENV.program(tool), *arguments], cwd=ROOT):
            failed.append(check)
    say(f"Failed: {'; '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _build() -> NoReturn:
    libraries = OFFSCREEN | X11 | WAYLAND
    if sys.base_prefix == "/usr":  # Debian packs the shared library apart from the program.
        python = f"libpython3.{sys.version_info.minor}"
        libraries[f"{python}.so.1.0"] = python
    system_packages.provide(libraries, system_packages.BUILD_TOOLS, venv=not _VENV.usable())
    _VENV.provide("play", "build")
    _require_page_files()
    _hand_over(PACKAGING / "release.py", path=_PROOFS_PATH)


def _prove(package: str, *arguments: str) -> NoReturn:
    system_packages.provide({}, venv=not _VENV.usable())
    _VENV.provide("play", "test")  # To compress a deck, and for the phone's browser.
    _hand_over("-P", "-m", f"tests.proofs.prove_{package}", *arguments, path=_PROOFS_PATH)


def _prove_install() -> NoReturn:
    system_packages.provide(OFFSCREEN, venv=not _VENV.usable())
    _VENV.provide("play")  # To compress a deck.
    _hand_over("-P", "-m", "tests.proofs.prove_install", path=_PROOFS_PATH)


def _hand_over(*arguments: str | Path, path: str = str(ROOT)) -> NoReturn:
    python = _VENV.program("python")
    os.environ["PYTHONPATH"] = path
    if sys.platform == "win32":  # There, exec gives the prompt back while the program runs.
        sys.exit(subprocess.call([python, *arguments]))
    os.execv(python, (python, *arguments))
