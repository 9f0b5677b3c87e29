import subprocess
import sys

import pytest

from project import PACKAGING

SCRIPT = str(PACKAGING / "bootstrap.py")


def python(*arguments):
    # -S: with no site-packages, only the standard library can be imported.
    return subprocess.run([sys.executable, "-S", *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("arguments", [[], ["jugar"], ["check", "more"]])
def test_a_wrong_call_lists_the_tasks(arguments):
    done = python(SCRIPT, *arguments)
    assert done.returncode == 2
    assert "play [ARGUMENTS]" in done.stderr


def test_an_old_python_gets_one_sentence():
    done = python(
        "-c", f"import runpy, sys; sys.version_info = (3, 10); runpy.run_path({SCRIPT!r})"
    )
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    assert sentence.startswith("GameHub needs Python 3.11 or later")
