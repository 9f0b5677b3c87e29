"""Plays careless rooms of 2,000 steps each, and checks each after every step.

python tests/benchmarks/careless_room.py [STEPS [FIRST_SEED]]
"""

import sys
import tempfile
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path

from bench import conclude

from tests.phones.careless_room import CarelessRoom

STEPS_A_ROOM = 2_000
# In memory where there is such a folder: syncing would take most of the time.
FOLDER = "/dev/shm" if Path("/dev/shm").is_dir() else None


def main(steps=100_000, first=0):
    seen, failures, rooms = Counter(), 0, steps // STEPS_A_ROOM
    for seed in range(first, first + rooms):
        with (
            tempfile.TemporaryDirectory(dir=FOLDER) as folder,
            closing(CarelessRoom(Path(folder), seed)) as room,
        ):
            try:
                room.run(STEPS_A_ROOM)
            except Exception:
                failures += 1
                print(f"Seed {seed}:", traceback.format_exc(limit=-3))
            seen += room.seen
    print({str(what): times for what, times in seen.items()})
    conclude({"steps": rooms * STEPS_A_ROOM, "failures": failures}, {"failures": 0})


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
