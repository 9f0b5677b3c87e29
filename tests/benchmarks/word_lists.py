"""Importing and editing 100,000 entries against 10,000, through the real window.

Times are the processor's, which other programs on the machine disturb less than the clock's.
From the project's root: python tests/benchmarks/word_lists.py
"""

import os
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import bench
from openpyxl import Workbook
from PySide6.QtWidgets import QApplication

from gamehub.ui.shell.launch import prepare
from tests.ui.driver import Driver, Key
from tests.ui.words.helpers import CONTROL, TABLE, WORD, bring, many

SMALL, LARGE = 10_000, 100_000
RUNS = 3
# Ten times the entries. Past this ratio, the time is growing faster than they are.
LINEAR = 15


def write_files(folder, count):
    rows = [("Palabra", "Pista"), *(entry[:2] for entry in many(count))]
    lines = "".join(f"{word};{hint}\r\n" for word, hint in rows)
    (folder / f"{count}.csv").write_bytes(lines.encode("cp1252"))
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(folder / f"{count}.xlsx")


def steps(app, folder, count):
    """Yields each action's name once it is done and painted, or None after untimed work."""
    for kind in ("xlsx", "csv"):
        for own in app.store.lists.all():
            app.store.lists.delete(own.id)
        app.window.go_home()
        app.click("home.words")
        yield None
        bring(app, folder / f"{count}.{kind}")
        app.click("common.save", "lists.see")
        yield f"import_{kind}"
        assert app.find(TABLE).model().rowCount() == count
    app.click("common.back")
    yield None
    app.click(f"list:{count}")
    yield "open"
    app.find(TABLE).setFocus()
    app.press(Key.Key_End)
    app.press(Key.Key_Delete)  # A full list has no room for another word.
    app.click(WORD)
    app.type("zafiro")
    yield None
    app.press(Key.Key_Return)
    yield "add"
    app.find(TABLE).setFocus()
    app.press(Key.Key_PageUp)
    yield None
    app.press(Key.Key_PageUp)
    yield "scroll"
    app.press(Key.Key_Return)
    app.type("z")
    yield None
    app.press(Key.Key_Return)
    yield "edit"
    app.press(Key.Key_Delete)
    yield "delete"
    app.press(Key.Key_F, CONTROL)
    yield None
    app.type("a")
    yield "search_first_key"
    app.type("z")
    yield "search_next_key"
    assert app.store.lists.all()[0].size == count - 1


def main():
    prepare(QApplication([]))
    taken = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for count in (SMALL, LARGE):
            write_files(folder, count)
        for run, count in enumerate((SMALL, LARGE) * RUNS):
            app = Driver(folder / f"data-{run}", size=(1280, 720))
            start = time.process_time()
            for name in steps(app, folder, count):
                if name:
                    taken[name][count].append(1000 * (time.process_time() - start))
                start = time.process_time()
            app.close()
    figures = {}
    print(f"{'milliseconds':18}{SMALL:9}{LARGE:9}    ratio")
    for name, times in taken.items():
        small, large = median(times[SMALL]), median(times[LARGE])
        print(f"{name:18}{small:9.1f}{large:9.1f}{large / small:9.1f}")
        figures |= {f"{name}_ms": round(large, 1), f"{name}_ratio": round(large / small, 2)}
    bench.conclude(figures, {f"{name}_ratio": LINEAR for name in taken})


if __name__ == "__main__":
    main()
