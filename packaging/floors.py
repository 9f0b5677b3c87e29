"""Runs the tests on the oldest version of each dependency that pyproject.toml allows."""

import os
import subprocess
import tomllib

from environment import Environment
from project import BUILD, PINS, ROOT, output, pinned, say


def oldest() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return [need.replace(">=", "==") for need in project["project"]["dependencies"]]


def test(arguments: list[str]) -> int:
    venv = Environment(BUILD / "floors", PINS)
    venv.create()
    python = venv.program("python")
    say(f"Installing {' '.join(oldest())}")
    output(python, "-I", "-m", "pip", "install", "--only-binary=:all:", *oldest(), *pinned("test"))
    # The tests of packaging are about the pins, which are not what is installed here.
    pytest = [str(python), "-m", "pytest", "--ignore=tests/packaging", *arguments]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "QT_QPA_PLATFORM": "offscreen"}
    return subprocess.call(pytest, cwd=ROOT, env=environment)
