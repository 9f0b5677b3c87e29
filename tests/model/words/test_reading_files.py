"""Workbooks, KVTML, our own export, and files that must be refused."""

import datetime
import io
import json
import sqlite3
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import openpyxl
import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehub import text
from gamehub.model.refusals import Illegal, Malformed
from gamehub.model.words import reading as package
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import checked_hint, checked_secret, entry_key
from gamehub.model.words.reading import MAX_FILE_BYTES, MAX_ROWS
from gamehub.model.words.reading.result import Pair
from tests.model.words.lists import read, write_list, xlsx, zipped

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

LISTS = Path(__file__).parents[2] / "data" / "lists"
SAMPLES = sorted(path for path in LISTS.iterdir() if path.suffix in package.SUFFIXES)
EXPECTED = tuple(
    Pair(**entry) for entry in json.loads((LISTS / "expected.json").read_bytes())["entries"]
)
SHEET = "xl/worksheets/sheet1.xml"


def xlsx_with(name, part):
    with zipfile.ZipFile(LISTS / "columns-swapped.xlsx") as archive:
        return zipped({each: archive.read(each) for each in archive.namelist()} | {name: part})


def xlsx_rows(rows):
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return xlsx_with(SHEET, f'<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>')


def xlsx_row(column, number, word):
    cell = f'<c r="{column}{number}" t="inlineStr"><is><t>{word}</t></is></c>'
    return f'<row r="{number}">{cell}</row>'


def ods(*rows):
    table = f'<table:table table:name="Hoja">{"".join(rows)}</table:table>'
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"<office:content {spaces}>{body}</office:content>"})


def ods_row(*cells, repeat=1):
    start = f'<table:table-row table:number-rows-repeated="{repeat}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def ods_cell(content="", repeat=1, beside=""):
    start = f'<table:table-cell table:number-columns-repeated="{repeat}">'
    return f"{start}{beside}<text:p>{content}</text:p></table:table-cell>"


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_samples_are_told_by_their_content(path):
    reading = read(path.read_bytes())
    assert (reading.entries, reading.skipped, reading.doubts) == (EXPECTED, (), ())


def test_columns_of_numbers_ticks_and_dates_are_passed_over():
    day = datetime.date(2024, 1, 2)
    rows = [(n, True, word, day, hint) for n, (word, hint) in enumerate(EXPECTED)]
    assert read(xlsx(Hoja=rows)).entries == EXPECTED


def test_one_column_or_one_row():
    assert read(xlsx(Hoja=[[f"{word}: {hint}"] for word, hint in EXPECTED])).entries == EXPECTED
    words = tuple(Pair(word, "") for word, _ in EXPECTED)
    assert read(xlsx(Hoja=[[word for word, _ in words]])).entries == words
    assert read(xlsx(Hoja=[["Hola, mundo"], ["Oye, ven"]])).doubts[0].name == "separator"


def test_a_sparse_workbook():
    rows = xlsx_row("A", 1, "sol") + xlsx_row("XFD", 9, "lejos") + xlsx_row("A", 2**15, "sol")
    reading = read(xlsx_rows(rows))
    assert (reading.entries, reading.skipped[0].row) == ((Pair("sol", ""),), 2**15)


def test_ods_repeats_spaces_and_comments():
    comment = "<office:annotation><text:p>Revisar</text:p></office:annotation>"
    word = ods_cell("oso<text:s text:c='999999999'/><text:span>polar</text:span>", beside=comment)
    reading = read(
        ods(
            ods_row(ods_cell(repeat=16384), repeat=3),
            ods_row(word, ods_cell("Vive en el hielo"), ods_cell(repeat=10**9), repeat=2),
            ods_row(ods_cell(repeat=16384), repeat=1048571),
        )
    )
    assert reading.entries == (Pair("oso polar", "Vive en el hielo"),)
    assert [skipped.row for skipped in reading.skipped] == [5]


KVTML_1 = """<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
<kvtml title="Aves"><e><o l="es">ñandú</o><t l="en">rhea</t></e>
<e><o>búho</o><t>owl<conjugation>x</conjugation></t></e></kvtml>"""
KVTML_2 = """<?xml version="1.0" encoding="UTF-8"?>
<kvtml version="2.0"><information><title>Aves</title></information><identifiers>
<identifier id="0"><name>es</name></identifier><identifier id="1"><locale>en</locale></identifier>
</identifiers><entries><entry id="0"><translation id="0"><text>ñandú</text></translation>
<translation id="1"><text>rhea</text></translation></entry>
<entry id="1"><translation id="0"><text>búho</text></translation><translation id="1">
<text>owl</text><comparison><text>x</text></comparison></translation></entry></entries>
<lessons><container><entry id="0"/></container></lessons></kvtml>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "latin-1"])
@pytest.mark.parametrize("document", [KVTML_1, KVTML_2], ids=["1", "2"])
def test_kvtml_in_two_languages_whatever_encoding_it_claims(document, encoding):
    reading = read(document.encode(encoding))
    assert reading.title == "Aves"
    assert reading.entries == (Pair("ñandú", "rhea"), Pair("búho", "owl"))
    assert read(document, {"language": "en"}).entries[0] == Pair("rhea", "ñandú")


def valid(check):
    def checked(raw):
        try:
            return check(raw)
        except Illegal:
            return None

    tricky = st.sampled_from([*"=+-@'\"#,;:|•1.) \u200b\ufeff", "sep=", "Palabra", "Pista", "a"])
    pieces = st.lists(tricky | st.characters(), max_size=8)
    return pieces.map("".join).map(checked).filter(lambda result: result is not None)


@settings(max_examples=100)
@given(
    st.lists(
        st.builds(Pair, valid(lambda raw: checked_secret(raw + "a")), valid(checked_hint)),
        min_size=1,
        max_size=5,
        unique_by=lambda entry: entry_key(entry.word),
    ),
    st.sampled_from([("Palabra", "Pista"), ("Word", "Hint")]),
    st.sampled_from(",;"),
)
def test_an_export_reads_back_the_same(entries, header, separator):
    reading = read(write_list(entries, header, separator))
    assert (reading.entries, reading.skipped, reading.doubts) == (tuple(entries), (), ())


def test_an_export_saved_again_by_a_spreadsheet_loses_its_guards():
    assert read("Palabra;Pista\nsuma;'=1+1").entries == (Pair("suma", "=1+1"),)


def test_an_export_with_the_word_that_heads_it():
    entries = (Pair("Palabra", "Pista"), Pair("1. a", ""), Pair("# b", ""))
    assert read(write_list(entries, ("Palabra", "Pista"))).entries == entries


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
REFUSED = [
    ("empty", lambda: b""),
    ("empty", lambda: "\ufeff \r\n"),
    ("empty", lambda: xlsx(Hoja=[])),
    ("no_words", lambda: "palabra,pista\n,\n"),
    ("no_words", lambda: "# Una nota\n;;\n"),
    ("no_words", lambda: "<kvtml/>"),
    ("binary", lambda: bytes(range(256))),
    ("binary", lambda: bytes(100)),
    ("binary", lambda: b"\x89PNG\r\n"),
    ("broken", lambda: b"%PDF-1.7"),
    ("broken", lambda: OLD_OFFICE),
    ("locked", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le")),
    (
        "locked",
        lambda: zipped({"META-INF/manifest.xml": "<m:encryption-data/>", "content.xml": ""}),
    ),
    ("other_format", lambda: zipped({"ppt/presentation.xml": ""})),
    ("document", lambda: b"{\\rtf1"),
    ("other_format", lambda: zipped({"a.txt": "sol"})),
    ("empty", lambda: "<!DOCTYPE html><html>"),
    ("other_format", lambda: '{"format": 1}'),
    ("broken", lambda: (LISTS / "columns-swapped.xlsx").read_bytes()[:2000]),
    ("broken", lambda: xlsx_with("xl/workbook.xml", "<a>")),
    ("broken", lambda: ods(ods_row(ods_cell("a"), repeat="x"))),
    ("broken_at", lambda: KVTML_2[:300]),
    ("too_big", lambda: b"a" * (MAX_FILE_BYTES + 1)),
    ("too_many_rows", lambda: "a\n" * 11 * MAX_ROWS),
    ("too_many_rows", lambda: ods(ods_row(ods_cell("a"), repeat=10**12))),
]


@pytest.mark.parametrize(("reason", "make"), REFUSED)
def test_a_refusal_names_its_cause(reason, make):
    with pytest.raises(Malformed) as refused:
        read(make())
    assert refused.value.reason == f"reading.{reason}"
    for language in text.LANGUAGES:
        text.set_language(language)
        assert text.explain(refused.value)


@pytest.mark.parametrize(
    ("value", "code", "spanish", "english"),
    [
        (0.5, "0%", "50%", "50%"),
        (0.25, "# ?/?", "1/4", "1/4"),
        (1.5, "# ?/?", "1 1/2", "1 1/2"),
        (7, "000", "007", "007"),
        (7.0, "General", "7", "7"),
        (1234.5, "#,##0.00\\ [$€-C0A]", "1.234,50 €", "1,234.50 €"),
        (datetime.date(2026, 12, 25), "d-mmm", "25-dic", "25-Dec"),
        (datetime.date(2026, 12, 5), "mm-dd-yy", "05/12/2026", "12/5/2026"),
        (datetime.time(9, 5), "h:mm", "9:05", "9:05"),
        (True, "General", "VERDADERO", "TRUE"),
        ("#N/A", "General", "", ""),
    ],
)
def test_a_cell_is_read_as_it_is_shown(value, code, spanish, english):
    book = openpyxl.Workbook()
    book.active.append(["Palabra", "Pista"])
    book.active.append(["dato", value])
    book.active["B2"].number_format = code
    book.save(out := io.BytesIO())
    hints = [read(out.getvalue(), language=each).entries[0].hint for each in ("es", "en")]
    assert hints == [spanish, english]


def test_a_new_anki_package_is_read_and_not_the_notice_beside_it():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            """CREATE TABLE notetypes (id, name); INSERT INTO notetypes VALUES (1, 'Básico');
            CREATE TABLE fields (ntid, ord, name);
            INSERT INTO fields VALUES (1, 1, 'Spanish'), (1, 0, 'English');
            CREATE TABLE decks (id, name);
            INSERT INTO decks VALUES (1, 'Curso' || char(31) || 'Cielo'), (2, 'Mar');
            CREATE TABLE cards (nid, did); INSERT INTO cards VALUES (1, 1), (2, 2);
            CREATE TABLE notes (id, mid, flds);
            INSERT INTO notes VALUES (1, 1, 'sun' || char(31) || '<b>sol</b>[sound:a.mp3]'),
                (2, 1, 'wave' || char(31) || 'ola');"""
        )
        data = bytearray(database.serialize())
    data[18:20] = b"\2\2"  # Anki keeps a write-ahead log.
    package = zipped({"collection.anki2": "", "collection.anki21b": zstd.compress(data)})
    assert read(package).full_entries == (Entry("sol", "sun", "Cielo"), Entry("ola", "wave", "Mar"))


def test_a_pdf_with_no_text_says_so():
    writer = pypdf.PdfWriter()
    writer.add_blank_page(100, 100)
    writer.write(out := io.BytesIO())
    with pytest.raises(Malformed, match="pdf_without_text"):
        read(out.getvalue())
