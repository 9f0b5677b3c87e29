import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest

from gamehub.cli import main
from tests.model.playing import DATA


class Result(NamedTuple):
    status: int
    output: str
    error: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.output.splitlines()]

    @property
    def errors(self):
        return self.error.splitlines()


@pytest.fixture
def gamehub(capsys):
    """Calls the entry point in this process, which is quick."""

    def call(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return call


@pytest.fixture
def program():
    """Runs the program in a process of its own, for what depends on the process."""

    def run(*arguments, env=(), **how):
        done = subprocess.run(
            [sys.executable, "-m", "gamehub", *map(str, arguments)],
            cwd=DATA.parents[1],
            env=os.environ | dict(env),
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | how,
        )
        return Result(done.returncode, (done.stdout or b"").decode(), done.stderr.decode())

    return run
