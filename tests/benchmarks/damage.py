"""Flips bits in, truncates and deletes the database, its journal and its backups.

python tests/benchmarks/damage.py [CASES [FIRST_SEED]]
"""

import os
import sys
import tempfile
import traceback
from pathlib import Path

from bench import conclude
from PySide6.QtWidgets import QApplication

from gamehub.ui.shell.launch import prepare
from tests.damage.run import run


def main(cases=1000, first=0):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    prepare(QApplication([]))
    # In memory where there is such a folder: syncing would take most of the time.
    with tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as name:
        outcomes, failures = run(Path(name), range(first, first + cases))
    for seed, error in failures.items():
        print(f"Seed {seed}:", *traceback.format_exception(error, limit=-3))
    print(dict(outcomes))
    conclude({"cases": cases, "failures": len(failures)}, {"failures": 0})


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
