"""A sound server of our own, with no loudspeaker, and a recording of what is played on it."""

import subprocess
import tempfile
import time
from array import array
from cmath import rect
from contextlib import contextmanager
from math import tau
from pathlib import Path

from tests.display import running

RATE = 24_000


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def sound_server():
    """Gives the environment in which a program plays there."""
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        command += ["-L", f"module-null-sink sink_name=room rate={RATE} channels=1 norewinds=1"]
        own = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "PATH": "/usr/bin:/bin"}
        with running(command, env=own, stderr=subprocess.DEVNULL):
            wait_for(socket.exists)
            yield {"PULSE_SERVER": f"unix:{socket}"}


class Recording:
    def __init__(self, path):
        self._path = path

    @property
    def samples(self):
        data = self._path.read_bytes()
        return array("h", data[: len(data) // 2 * 2])

    def let_pass(self, seconds):
        """By the recording's own clock, which a busy machine does not put out."""
        end = len(self.samples) + seconds * RATE
        wait_for(lambda: len(self.samples) >= end)

    def hear(self, action):
        """What sounds after `action`, from its first sample until half a second of silence."""
        start = len(self.samples)
        action()
        wait_for(lambda: any((heard := self.samples)[start:]) and not any(heard[-RATE // 2 :]))
        heard = self.samples[start:]
        loud = [n for n, sample in enumerate(heard) if sample]
        return heard[loud[0] : loud[-1] + 1]


@contextmanager
def recording(path):
    command = ["parec", "-d", "room.monitor", "--format=s16le", f"--rate={RATE}", "--channels=1"]
    with path.open("wb") as file, running([*command, "--latency-msec=30"], stdout=file):
        tape = Recording(path)
        tape.let_pass(0.05)
        yield tape


def pitch(samples):
    """The strongest note, as a MIDI number."""

    def strength(note):
        turn = tau * 440 * 2 ** ((note - 69) / 12) / RATE
        return abs(sum(rect(sample, turn * n) for n, sample in enumerate(samples)))

    return max(range(48, 97), key=strength)
