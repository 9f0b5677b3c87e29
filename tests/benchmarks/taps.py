"""A double tap on every control of every screen, and a tap 300 ms after another phone's.

The trials mostly wait, so each kind runs at each size in a process of its own. `--no-rule` switches
off the page's rule for taps. docs/reference/figures.md has the method.
"""

import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path

import bench

from tests.phones.browser import LARGE, SIDEWAYS, SMALL, chromium
from tests.phones.laptop import Laptop
from tests.phones.tap_screens import CROSSINGS, SCREENS
from tests.phones.tap_trials import Table

TARGETS = {"double_faults": 0, "late_faults": 0, "unvisited": 0}


@contextmanager
def table_for(size, names):
    with (
        chromium() as browser,
        tempfile.TemporaryDirectory() as folder,
        closing(Laptop(Path(folder))) as laptop,
        closing(
            Table(browser, laptop, size, names, with_rule="--no-rule" not in sys.argv)
        ) as table,
    ):
        yield table


def counted(kind, size, trials):
    figures = Counter({f"{kind}_taps": 0, f"{kind}_faults": 0})
    for faults in trials:
        figures.update({f"{kind}_taps": 1, f"{kind}_faults": bool(faults)})
        for fault in faults:
            print(fault, flush=True)
        if (done := figures[f"{kind}_taps"]) % 100 == 0:
            print(f"{size}: {done} {kind} taps so far", flush=True)
    return figures


def named_in_the_source():
    source = "".join(f.read_text("utf-8") for f in (bench.ROOT / "resources/phone").rglob("*.js"))
    return set(re.findall(r'(?:\bname: |\bdialog\(\s*)"([\w-]+)"', source))


def double_taps(size):
    with table_for(size, ["Ana"]) as table:
        trials = (table.double_tap(name, one) for name in SCREENS for one in table.controls(name))
        figures = counted("double", size, trials)
        for name in (unvisited := named_in_the_source() - table.seen):
            print(f"{size}: no way leads to {name}")
    return {**figures, "unvisited": len(unvisited)}


def late_taps(size):
    with table_for(size, ["Ana", "Beto"]) as table:
        trials = (table.late_tap(name, *one) for name in CROSSINGS for one in table.targets(name))
        return counted("late", size, trials)


def main():
    figures = Counter(screens=len(SCREENS), crossings=len(CROSSINGS))
    jobs = list(product((double_taps, late_taps), (SMALL, LARGE, SIDEWAYS)))
    with ProcessPoolExecutor(len(jobs)) as pool:
        for part in [pool.submit(*job) for job in jobs]:
            figures.update(part.result())
    bench.conclude(figures, TARGETS)


if __name__ == "__main__":
    main()
