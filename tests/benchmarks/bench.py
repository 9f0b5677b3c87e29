"""What the benchmarks share. Importing it puts the checkout on the path."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))


def application(size="1366x768"):
    """On a display of its own where Xvfb is there, so that no hand or window gets in the way."""
    from PySide6.QtWidgets import QApplication

    from gamehub.ui.shell.launch import prepare
    from tests.display import virtual_display

    if shutil.which("Xvfb") and not os.environ.get("GAMEHUB_OWN_DISPLAY"):
        with virtual_display(size) as env:
            status = subprocess.call(
                [sys.executable, *sys.argv], env=env | {"GAMEHUB_OWN_DISPLAY": "1"}
            )
        sys.exit(status)
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qt = QApplication([])
    prepare(qt)
    print("Platform:", qt.platformName())
    return qt


def milliseconds(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def spread(samples):
    """The median, with the range in which the middle half lie."""
    low, _, high = quantiles(samples, n=4)
    return f"{median(samples):.3g} ({low:.3g} to {high:.3g})"


def conclude(figures, targets):
    """Prints the figures as the last line, and exits with 1 if any is over its target or absent."""
    missed = [key for key, most in targets.items() if not figures.get(key, float("inf")) <= most]
    for key in missed:
        print(f"Missed: {key} is {figures.get(key, 'not measured')}, and its target {targets[key]}")
    print(json.dumps({key: round(figure, 3) for key, figure in figures.items()}))
    sys.exit(1 if missed else 0)


def resident_mebibytes(process="self"):
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024
