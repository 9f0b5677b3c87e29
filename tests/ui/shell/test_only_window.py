"""Launching while another window is open, or is making its closing backup."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from gamehub.ui.shell.only_window import OnlyWindow
from tests.display import running

# The first closes when it is knocked at, and its closing backup lasts until its input ends.
APP = """
import sys
from PySide6.QtCore import QTimer
from gamehub.cli import main
from gamehub.model.storage.safety import backups
from gamehub.ui.shell.window import Window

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
    backups.rotate = lambda *_: (print("backing up"), sys.stdin.readline())
Window.show, Window.come_forward = show, come_forward
sys.exit(main([]))
"""


def test_a_launch_brings_an_open_window_forward_and_replaces_a_closing_one():
    command, root = [sys.executable, "-u", "-c", APP], Path(__file__).parents[3]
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


@pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody remove an open file")
@pytest.mark.parametrize("replaced", [False, True])
def test_a_folder_that_is_deleted_or_replaced_keeps_its_one_window(qtbot, tmp_path, replaced):
    first, window, knocks = OnlyWindow(folder := tmp_path / "table"), QObject(), []
    assert first.claim()
    first.answer_knocks(window, lambda: knocks.append(1))
    copy = shutil.copytree(folder, tmp_path / "copy")
    (copy / "window.knock").unlink()
    shutil.rmtree(folder)
    qtbot.wait(400)
    assert not folder.exists()
    copy.rename(folder) if replaced else folder.mkdir()
    qtbot.waitUntil((folder / "window.knock").exists, timeout=30_000)
    with ThreadPoolExecutor() as pool:
        second = pool.submit(OnlyWindow(folder).claim)
        qtbot.waitUntil(second.done, timeout=30_000)
    assert (second.result(), knocks) == (False, [1])
    first.release()
