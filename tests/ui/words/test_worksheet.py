"""A list on paper, as another program reads the PDF."""

import io
import re
import subprocess

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage

from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.exercises import exercises
from gamehub.model.words.notation import Notation
from gamehub.ui.words.worksheet import boxes
from gamehub.ui.words.worksheet.offer import offer_worksheet
from gamehub.ui.words.worksheet.pages import Worksheet, worksheet_pdf
from gamehub.ui.words.worksheet.paper import MARGIN, Paper, usual_paper
from tests.model.words.test_list_file import SENT
from tests.ui.subtexto.test_pdf import needs_poppler
from tests.ui.words.helpers import many, open_editor

ANSWERS = tuple("w" * 199 + letter for letter in "abcdefghijklmnopqrst")
HARD = [
    Entry(("palabra larga " * 6)[:80], "una pista " * 29 + "entera", "tema " * 15 + "fin"),
    Entry("W" * 80, "M" * 300, "M" * 80),
    Entry("η θάλασσα"),
    Entry("электричество", "<b>luz</b> &amp; {0}"),
    Entry("x", "y", "", Puzzle("eau", "M" * 120, "M" * 120, ANSWERS)),
]


def pdf(entries, paper=Paper.A4):
    sheet = Worksheet("W" * 40, exercises(entries, Notation()), paper)
    return worksheet_pdf(sheet, lambda *_: None)


def pages(data):
    """Each page's text, without white space."""
    return ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def save(app, folder):
    app.click("worksheet.save")
    app.choose_file(folder / "ficha")
    app.click("common.ok")
    return (folder / "ficha.pdf").read_bytes()


def test_the_sheet_has_the_clues_and_only_the_key_has_the_answers(app, tmp_path):
    app.store.lists.create("Unidad 3", SENT.entries)
    app.click("home.words", "print:Unidad 3")
    sheet, key = pages(save(app, tmp_path))
    for text in ("Nombre:", "Fecha:", "Unidad3", "1.Tengouna___Tema:Lacasala", "(ie)", "5.Ordena"):
        assert text in sheet
    for answer in ("mascota", "tener", "tengo", "alta", "chico;nene", "pingüino"):
        assert (answer in sheet, answer in key) == (False, True)
    assert key.startswith("Soluciones")


def test_some_words_can_be_printed_alone(app, tmp_path):
    own = app.store.lists.create("Unidad 3", SENT.entries)
    offer_worksheet(app.window, own, ["alto/a", "jirafa", "tener (ie)"])
    app.settle()
    sheet, key = pages(save(app, tmp_path))
    assert "1.tall2.Ordena" in sheet
    assert key.endswith("1.alta2.jirafa3.tener(ie)Tambiénvale:tengo")


def test_the_paper_that_was_chosen_is_used_and_remembered(app, tmp_path):
    open_editor(app)
    for paper, size in (("letter", (612, 792)), ("a4", (595, 842))):
        app.click("lists.print_worksheet", f"paper:{paper}", "common.cancel")
        app.reopen()
        app.click("home.words", "list:Cielo", "lists.print_worksheet")
        (folder := tmp_path / paper).mkdir()
        read = PdfReader(io.BytesIO(save(app, folder)))
        assert {(page.mediabox.width, page.mediabox.height) for page in read.pages} == {size}


def test_the_region_tells_the_usual_paper():
    locales = ("es_ES", "es_AR", "en_GB", "C", "es_MX", "es_CO", "en_US", "es_419")
    assert [usual_paper(QLocale(name)) for name in locales] == ["a4"] * 4 + ["letter"] * 4


@pytest.mark.parametrize("paper", Paper)
def test_a_long_list_has_every_word_once_in_each_part(application, paper):
    entries = many(90)
    texts = pages(pdf(entries, paper))
    sheets = [text for text in texts if text.startswith("Nombre:")]
    keys = "".join(texts[len(sheets) :])
    assert (len(sheets), len(texts)) == (4, 6)
    assert (texts[3][-10:], texts[4][-10:]) == ("Página4de4", "Página1de2")
    assert re.findall(r"(\d+)\.Pista", "".join(sheets)) == [str(n) for n in range(1, 91)]
    assert all(keys.count(f"{n}.{entry.word}") == 1 for n, entry in enumerate(entries, 1))


def test_a_phrase_wraps_between_words_and_a_word_only_if_it_must(application):
    def lines(secret):
        [exercise] = exercises([Entry(secret, "pista")], Notation())
        found = boxes.in_lines(boxes.pieces(exercise, 220), 220)
        return [" ".join("".join(c.text for c in piece.cells) for piece in line) for line in found]

    assert lines("más vale tarde que nunca") == ["más vale", "tarde que", "nunca"]
    assert lines("electrodoméstico") == ["electrodom-", "éstico"]


@needs_poppler
@pytest.mark.parametrize("paper", Paper)
def test_the_longest_texts_are_whole_and_inside_the_margins(application, tmp_path, paper):
    (file := tmp_path / "ficha.pdf").write_bytes(data := pdf(HARD, paper))
    text = "".join(pages(data))
    for whole in ("pistaentera", "M" * 300, "<b>luz</b>&amp;{0}", "электричество", *ANSWERS):
        assert whole in text
    subprocess.check_call(["pdftoppm", "-r", "72", "-gray", file, tmp_path / "page"])
    pictures = [QImage(str(path)) for path in tmp_path.glob("page*")]
    assert len(pictures) == len(pages(data))
    for page in pictures:
        # What overflows is cut off at the margin, so it would leave ink on the last line inside.
        right, bottom = page.width() - MARGIN - 1, page.height() - MARGIN - 1
        edge = [(x, bottom) for x in range(right - 80)] + [(right, y) for y in range(110, bottom)]
        assert min(page.pixelColor(*spot).lightness() for spot in edge) > 200


def test_another_script_is_not_set_in_hairlines(application):
    read = PdfReader(io.BytesIO(pdf([Entry("θάλασσα")])))
    fonts = [font for page in read.pages for font in page["/Resources"]["/Font"].values()]
    assert fonts
    assert not [
        font for font in fonts if "Light" in font["/BaseFont"] and "Nunito" not in font["/BaseFont"]
    ]
