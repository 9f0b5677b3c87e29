"""The screen is kept awake by asking a stand-in screen saver, on a message bus of our own."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.display import running

SCRIPT = """
from gamehub.ui.shell.awake import Awake
import sys, threading
awake = Awake()
assert "wakepy" not in sys.modules
for line in sys.stdin:
    getattr(awake, line.strip())()
for thread in threading.enumerate()[1:]:
    thread.join()
"""
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="Needs D-Bus"
)


def app(address):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"DBUS_SESSION_BUS_ADDRESS": address}
    return running([sys.executable, "-c", SCRIPT], env=environment, text=True, bufsize=1, **pipes)


def test_the_screen_saver_is_held_off_once_and_let_go(tmp_path_factory):
    from jeepney import HeaderFields, MessageType, message_bus, new_error, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    def next_request(saver):
        while (call := saver.receive(timeout=20)).header.message_type != MessageType.method_call:
            pass
        member = call.header.fields[HeaderFields.member]
        answers = {"Inhibit": ("u", (7,)), "UnInhibit": ()}
        known = member in answers
        saver.send(new_method_return(call, *answers[member]) if known else new_error(call, "a.No"))
        return member, call.body

    address = f"unix:path={tmp_path_factory.mktemp('bus')}/socket"
    command = ["dbus-daemon", "--session", f"--address={address}", "--print-address"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as bus:
        bus.stdout.readline()
        with open_dbus_connection(address) as saver, app(address) as game:
            saver.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
            game.stdin.write("release\nhold\nhold\n")
            assert next_request(saver)[0] == "Inhibit"
            game.stdin.write("release\n")
            assert next_request(saver) == ("UnInhibit", (7,))
            assert game.communicate(timeout=20) == ("", "")


def test_with_no_desktop_to_ask_nothing_is_said(tmp_path):
    with app(f"unix:path={tmp_path}/none") as game:
        assert game.communicate("hold\nrelease\n", timeout=30) == ("", "")
        assert game.returncode == 0
