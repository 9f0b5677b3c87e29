"""How long the teacher's pages take to open, with 100 saved lessons of 28 pupils and 15 words."""

import tempfile
import time
from pathlib import Path
from statistics import median

import bench

from gamehub.model.engine.match import Match
from tests import lessons
from tests.classroom import PUPILS
from tests.ui.driver import Driver

LESSONS, LISTS, CLASS, WORDS, RUNS = 100, 6, 28, 15, 7
# A page may take as long as replaying one of those lessons.
TARGETS = {"pupil": 1, "pupil_words": 1, "list": 1, "shelf": 2, "report": 1}


def main():
    bench.application()
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder), size=(1280, 720))
        store, words = app.store, lessons.many_words(WORDS)
        lists = [lessons.new_list(store, words) for _ in range(LISTS)]
        for n in range(LESSONS):  # Half of them are of the first list.
            own = lists[0] if n % 2 else lists[1 + n % (LISTS - 1)]
            number = lessons.by_chance(
                store, PUPILS[:CLASS], own, n, time.time() - (100 - n) * 86400
            )
        samples = {key: [] for key in (*TARGETS, "replay")}

        def timed(key, *clicks):
            samples[key].append(
                bench.milliseconds(lambda: (app.click(*clicks), app.window.repaint()))
            )

        for _ in range(RUNS):
            samples["replay"].append(bench.milliseconds(lambda: Match(store, number)))
            app.click("home.scores", "tab:players")
            timed("pupil", "player:Beto")
            timed("pupil_words", "teacher.own_words", "lift")
            app.window.go_home()
            timed("shelf", "home.words")
            timed("list", f"list:{store.lists.get(lists[0]).name}")
            timed("report", "lists.report", "lift")
            app.window.go_home()
        print("Moves in a lesson:", len(Match(store, number).record().moves))
        app.close()
    times = {key: median(taken) for key, taken in samples.items()}
    print("Milliseconds:", {key: round(taken) for key, taken in times.items()})
    bench.conclude({key: times[key] / times["replay"] for key in TARGETS}, TARGETS)


if __name__ == "__main__":
    main()
