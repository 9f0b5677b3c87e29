"""Saving a list for a spreadsheet, and the choice of its format."""

import time

import openpyxl
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit

from gamehub.model.words.entry import Entry
from tests.ui.driver import Key
from tests.ui.words.helpers import many

NUMBERS = [Entry("agente", "007"), Entry("cuarto", "1/4"), Entry("suma", "=1+1")]
STARTS = {".xlsx": b"PK\x03", ".csv": "\ufeff".encode()}


@pytest.fixture
def folder(app, tmp_path):
    app.window.last_folder = tmp_path / "listas"
    app.window.last_folder.mkdir()
    return app.window.last_folder


def export(app, entries=NUMBERS, filters_down=0):
    """Opens the chooser, and gives the name that it suggests."""
    app.store.lists.create("Tema 1.2", entries)
    app.click("home.words", "list:Tema 1.2", "lists.export")
    for _ in range(filters_down):
        QTest.keyClick(chooser(app).findChild(QComboBox, "fileTypeCombo"), Key.Key_Down)
    return suggested(app)


def chooser(app):
    [found] = [each for each in app.window.findChildren(QFileDialog) if each.isVisible()]
    return found


def suggested(app):
    return chooser(app).findChild(QLineEdit, "fileNameEdit").text()


def test_a_list_is_saved_as_text_cells_unless_told_otherwise(app, folder):
    app.choose_file(export(app))
    sheet = openpyxl.load_workbook(folder / "Tema 1.2.xlsx").active
    assert list(sheet.values) == [("Palabra", "Pista"), *(entry[:2] for entry in NUMBERS)]
    assert {(cell.data_type, cell.number_format) for cell in sheet["B"]} == {("s", "@")}
    assert "Tema 1.2.xlsx" in app.text("body")


def test_the_csv_filter_changes_the_suggested_name(app, folder):
    assert export(app, filters_down=1) == "Tema 1.2.csv"
    chooser(app).reject()


@pytest.mark.parametrize(
    ("filters_down", "typed", "name"),
    [
        (0, "x", "x.xlsx"),
        (0, "x.csv", "x.csv"),
        (0, "x.CSV", "x.CSV"),
        (0, "x 1.2", "x 1.2.xlsx"),
        (1, "x", "x.csv"),
        (1, "x.xlsx", "x.xlsx"),
        (1, "x 1.2", "x 1.2.csv"),
    ],
)
def test_the_format_is_that_typed_or_else_the_filters(app, folder, filters_down, typed, name):
    export(app, filters_down=filters_down)
    app.choose_file(typed)
    [file] = folder.iterdir()
    assert (file.name, file.read_bytes()[:3]) == (name, STARTS[file.suffix.lower()])


def test_a_suffix_that_we_add_replaces_no_file_unasked(app, folder):
    (folder / "x 1.2.xlsx").write_text("mine")
    export(app)
    field = chooser(app).findChild(QLineEdit, "fileNameEdit")
    field.setText("x 1.2")
    QTest.keyClick(field, Key.Key_Return)
    app.settle()
    assert (suggested(app), (folder / "x 1.2.xlsx").read_text()) == ("x 1.2.xlsx", "mine")
    app.choose_file("otra")
    assert sorted(file.name for file in folder.iterdir()) == ["otra.xlsx", "x 1.2.xlsx"]


def test_a_long_export_can_be_cancelled(app, folder):
    name = export(app, many(30_000))
    app.patient = False
    app.choose_file(name)
    while not app.has("common.cancel"):
        assert app.screen == "Working"
        time.sleep(0.002)
        app.settle()
    app.patient = True
    app.click("common.cancel")
    assert not app.dialogs
    assert not list(folder.iterdir())
