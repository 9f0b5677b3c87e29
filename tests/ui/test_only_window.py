"""Launching while another window is open, or is making its closing backup."""

import subprocess
import sys
from pathlib import Path

from tests.display import running

# The first closes when it is knocked at, and its closing backup lasts until its input ends.
APP = """
import sys
from PySide6.QtCore import QTimer
from gamehub.cli import main
from gamehub.model.storage import backups
from gamehub.ui.window import Window

def show(window, show=Window.show):
    show(window)
    window.store.settings.set("changed", sys.argv[1])
    QTimer.singleShot(0, lambda: print("shown"))
    if sys.argv[1] == "second":
        QTimer.singleShot(0, window.close)

def come_forward(window):
    print("knocked")
    QTimer.singleShot(0, window.close)

if sys.argv[1] == "first":
    backups.rotate = lambda folder: (print("backing up"), sys.stdin.readline())
Window.show, Window.come_forward = show, come_forward
sys.exit(main([]))
"""


def test_a_launch_brings_an_open_window_forward_and_replaces_a_closing_one():
    command, root = [sys.executable, "-u", "-c", APP], Path(__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}

    def launched():
        return subprocess.check_output([*command, "second"], cwd=root, text=True, timeout=60)

    with running([*command, "first"], cwd=root, text=True, **pipes) as first:
        assert first.stdout.readline() == "shown\n"
        assert launched() == ""
        assert [first.stdout.readline() for _ in range(2)] == ["knocked\n", "backing up\n"]
        assert launched() == "shown\n"
        first.stdin.close()
        assert first.wait(60) == 0
