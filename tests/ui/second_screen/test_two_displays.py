"""Qt is given its displays as it starts, so these tests run in a process of their own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.display import running, virtual_display

HERE = Path(__file__).parent


def run_tests(name, env, folder):
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider"]
    command += ["--basetemp", str(folder / "inner"), str(HERE / name)]
    env = {**env, "PYTHONPATH": str(HERE.parents[2])}
    done = subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_what_the_stage_shows(tmp_path):
    laptop = {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}
    projector = {"name": "projector", "x": 1366, "y": 0, "width": 1024, "height": 768}
    (tmp_path / "displays.json").write_text(json.dumps({"screens": [laptop, projector]}))
    platform = {"QT_QPA_PLATFORM": "offscreen:configfile=displays.json"}
    run_tests("showing.py", os.environ | platform, tmp_path)


@pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xrandr", "xdotool", "openbox"))),
    reason="needs Xvfb, xrandr, xdotool and a window manager",
)
def test_plugging_and_unplugging(tmp_path):
    with virtual_display("3286x1080") as display, running(["openbox"], env=display):
        run_tests("plugging.py", display, tmp_path)


def test_with_one_display_nothing_is_offered(app):
    assert not (app.has("second_screen") or app.window.has_second_screen)
