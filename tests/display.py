"""A real X display of our own, for what the offscreen platform cannot show."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def virtual_display(size="1366x768"):
    """Gives the environment in which a program opens its window there."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    command += ["-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            display = {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
            yield {**os.environ, **display}
        finally:
            server.terminate()  # Unlike a kill, it lets the server remove its socket.
            server.wait()
