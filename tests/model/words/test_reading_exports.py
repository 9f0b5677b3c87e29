"""A list exported as XLSX, read back as it is and after somebody has edited it."""

import io
import random
from contextlib import suppress

import openpyxl
import pytest

from gamehub.model.refusals import Illegal
from gamehub.model.spreadsheet import csv_bytes, xlsx_bytes
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import checked_hint, checked_secret, entry_key
from gamehub.model.words.reading import HINT_COLUMN, WORD_COLUMN
from gamehub.model.words.reading.result import Pair
from tests.model.words.lists import read

HEADERS = [("Palabra", "Pista"), ("Word", "Hint")]
PIECES = [
    *"=+-@'\"#,;:|•*_<>& añΩ😀\xad\u200b\u200f\ufeff\ufffe\uffff",
    *["007", "1/4", "1. ", "TRUE", "#N/A", "=1+1", "<b>", "</b>", "&amp;", "**", "[sound:a.mp3]"],
    *["_x0041_", "_x000A_", "_x005F_", "x005F_", "_xFFFF", "palabra", "Pista", "Word", "sol"],
]
LIST = (Pair("agente", "007"), Pair("cuarto", "1/4"), Pair("suma", "=1+1"), Pair("sol", ""))


def any_list(chance):
    def text():
        return "".join(chance.choices(PIECES, k=chance.choice([1, 1, 2, 5])))

    hinted, size, entries = chance.choice([0, 0.5, 1]), chance.randint(1, 12), {}
    while len(entries) < size:
        with suppress(Illegal):
            word = checked_secret(text())
            entries[entry_key(word)] = Pair(word, checked_hint(text() * (chance.random() < hinted)))
    return tuple(entries.values())


def edited(edit, entries=LIST):
    book = openpyxl.load_workbook(io.BytesIO(xlsx_bytes([HEADERS[0], *entries])))
    edit(book.active)
    book.save(out := io.BytesIO())
    return read(out.getvalue())


@pytest.mark.parametrize("seed", range(4))
def test_any_list_reads_back_the_same(seed):
    chance = random.Random(seed)
    for _ in range(40):
        entries = any_list(chance)
        reading = read(xlsx_bytes([chance.choice(HEADERS), *entries]))
        assert (reading.entries, reading.skipped, reading.doubts) == (entries, (), ())


def test_its_columns_can_be_swapped():
    data = xlsx_bytes([HEADERS[0], ("sol", "sun")])
    reading = read(data, choices={WORD_COLUMN: "1", HINT_COLUMN: "0"})
    assert reading.entries == (Pair("sun", "sol"),)


def test_adding_rows_leaves_the_others_as_they_were():
    def add(sheet):
        for row in ([], [" año ", 1492], [None, "Sin palabra"], ["SOL"]):
            sheet.append(row)

    entries = (*LIST, Pair("1. a", "«<b>»"))
    reading = edited(add, entries)
    assert reading.entries == (*entries, Pair("año", "1492"))
    assert [skipped.row for skipped in reading.skipped] == [9, 10]


def add_a_title(sheet):
    sheet.insert_rows(1)
    sheet["A1"] = "Repaso"


def number_the_rows(sheet):
    sheet.insert_cols(1)
    for number in range(len(LIST)):
        sheet.cell(number + 2, 1, number + 1)


def put_the_hints_first(sheet):
    sheet.move_range("A1:A9", cols=2)


def add_a_note(sheet):
    sheet["C2"] = "Para el lunes"


def add_a_cover(sheet):
    sheet.parent.create_sheet("Portada", 0).append(["Repaso"])


@pytest.mark.parametrize(
    "edit", [add_a_title, number_the_rows, put_the_hints_first, add_a_note, add_a_cover]
)
def test_a_copy_laid_out_anew_gives_the_same_list(edit):
    assert edited(edit).entries == LIST


def test_another_sheet_with_our_header_is_still_tidied():
    reading = edited(lambda sheet: setattr(sheet, "title", "Hoja1"), [("1. sol", "<b>Da luz</b>")])
    assert reading.entries == (Pair("sol", "Da luz"),)


@pytest.mark.parametrize("save", [xlsx_bytes, csv_bytes])
def test_topics_read_back_too(save):
    entries = (Entry("sol", "", "=Cielo"), Entry("1. mar", "007", "=Cielo"))
    assert (
        read(save([("Palabra", "Pista", "Tema"), *(entry[:3] for entry in entries)])).full_entries
        == entries
    )
