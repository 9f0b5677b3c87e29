"""The app as its own process on an X display, with a real keyboard's dead keys."""

import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.storage.store import Store
from tests.display import running, virtual_display

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap", "openbox"))),
    reason="needs Xvfb, xdotool and a window manager",
)
ROOT = Path(__file__).parents[2]


def until(condition, nudge=lambda: None):
    for _ in range(300):
        if found := condition():
            return found
        nudge()
        time.sleep(0.1)
    raise AssertionError("It never happened")


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_dead_keys_a_command_and_a_second_launch(tmp_path, locale):
    folder = tmp_path / "Año nuevo"
    command = [sys.executable, "-m", "gamehub", "--data-dir", str(folder)]
    store = Store.opened(folder)
    number = Match.begin(store, "ahorcado", ("Ana", "Beto"), {}).number

    def xdotool(*words):
        done = subprocess.run(["xdotool", *words], env=env, capture_output=True, text=True)
        return done.stdout.strip()

    def in_front():
        return xdotool("getactivewindow") == window

    def latest():
        return Match(store, number).view().latest

    with closing(store.database), virtual_display() as display:
        env = display | {"LC_ALL": locale}
        subprocess.run(["setxkbmap", "es"], env=env, check=True)
        with running(["openbox"], env=env), running(command, env=env, cwd=ROOT) as first:
            window = until(lambda: xdotool("search", "--onlyvisible", "--name", "^GameHub$"))
            until(in_front, lambda: xdotool("windowactivate", window))
            draft = Match(store, number).draft("Ana", "secret")
            # Enter goes on as far as the secret's field, where an empty secret is refused.
            # A curtain does not lift for somebody who keeps tapping.
            until(draft.steps, lambda: xdotool("sleep", "0.7", "key", "Return", "m", "BackSpace"))
            xdotool("mousemove", "--window", window, "400", "240", "click", "1")
            xdotool("key", "dead_tilde", "n", "a", "n", "d", "dead_acute", "u", "Return", "Return")
            until(latest)
            assert subprocess.run([*command, "scores"], env=env, cwd=ROOT).returncode == 0
            xdotool("key", "dead_acute", "u")
            until(lambda: latest().asked)
            xdotool("sleep", "0.5", "key", "1", "ctrl+z")
            xdotool("sleep", "0.5", "key", "dead_tilde", "n")  # Sooner, it would be a word typed.
            until(lambda: len(latest().asked) > 1)
            assert (latest().asked, latest().board) == (("U", "Ñ"), "ñ___ú")

            xdotool("windowminimize", window)
            until(lambda: not in_front())
            assert subprocess.run(command, env=env, cwd=ROOT, timeout=60).returncode == 0
            until(in_front)
            assert first.poll() is None
    assert not (folder / "errors.log").exists()
