"""What the tests and the benchmark of the lists' screens share."""

from itertools import islice, product
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from gamehub.model.words.entry import Entry
from gamehub.ui.words.importing import import_file
from tests.ui.driver import Key

SAMPLES = Path(__file__).parents[2] / "data" / "lists"
CONTROL = Qt.KeyboardModifier.ControlModifier
WORD, HINT, TABLE = "lists.word", "lists.hint", "lists.words"
SKY = [Entry("sol", "Da luz"), Entry("luna", "Sale de noche"), Entry("cometa")]


def many(count):
    syllables = ["".join(pair) for pair in product("bcdlmnñprst", "aeióu")]
    # A stride, so that they do not come in the index's order.
    words = ["".join(parts) for parts in islice(product(syllables, repeat=3), count)]
    return [Entry(words[n * 7919 % count], f"Pista número {n} de la lista") for n in range(count)]


def open_editor(app, entries=SKY, name="Cielo"):
    own = app.store.lists.create(name, entries)
    app.click("home.words", f"list:{name}")
    return own


def bring(app, path):
    import_file(app.window, path)
    app.settle()


def paste(app, text):
    QGuiApplication.clipboard().setText(text)
    app.press(Key.Key_V, CONTROL)


def rows(app, name=TABLE):
    """As a screen reader is told them."""
    model, role = app.find(name).model(), Qt.ItemDataRole.AccessibleTextRole
    return [model.index(row).data(role) for row in range(model.rowCount())]


def row_spot(app, row, from_right=300, name=TABLE):
    table = app.find(name)
    at = QPoint(table.viewport().width() - from_right, table.rowViewportPosition(row) + 10)
    return table.viewport().mapTo(app.window, at)


def saved(app):
    lists = app.store.lists
    return {own.name: lists.entries(own.id) for own in lists.all()}
