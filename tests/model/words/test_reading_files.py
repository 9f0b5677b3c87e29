"""Workbooks, KVTML, our own export, and files that must be refused."""

import datetime
import io
import json
import re
import tomllib
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehub import text
from gamehub.locations import RESOURCES
from gamehub.model.refusals import Illegal, Malformed
from gamehub.model.words import reading as package
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import checked_hint, checked_secret, entry_key
from gamehub.model.words.reading import (
    MAX_FILE_BYTES,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    read_bytes,
    read_file,
    read_text,
)
from tests.model.words.lists import write_list

LISTS = Path(__file__).parents[2] / "data" / "lists"
SAMPLES = sorted(path for path in LISTS.iterdir() if path.suffix in package.SUFFIXES)
EXPECTED = tuple(
    Entry(**entry) for entry in json.loads((LISTS / "expected.json").read_bytes())["entries"]
)
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def read(tmp_path):
    def read(data, choices=None, progress=None, name="lista"):
        path = tmp_path / name
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return read_file(path, choices, progress)

    return read


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method, compresslevel=1) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return out.getvalue()


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Oculta" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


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
    return zipped({"content.xml": f"<office:document-content>{table}</office:document-content>"})


def ods_row(*cells, repeat=1):
    start = f'<table:table-row table:number-rows-repeated="{repeat}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def ods_cell(content="", repeat=1, beside=""):
    start = f'<table:table-cell table:number-columns-repeated="{repeat}">'
    return f"{start}{beside}<text:p>{content}</text:p></table:table-cell>"


def many(count):
    return [re.sub(r"\d", lambda digit: "abcdefghij"[int(digit[0])], f"w{n}") for n in range(count)]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_samples_are_told_by_their_content(read, path):
    reading = read_file(path)
    assert (reading.entries, reading.skipped, reading.questions) == (EXPECTED, (), ())
    assert read(path.read_bytes(), name="wrong.xlsx").entries == EXPECTED


def test_numbers_dates_and_booleans_in_cells(read):
    day = datetime.date(2010, 5, 25)
    rows = [
        ("Word", "Hint"),
        ("siete", 7.0),
        ("medio", 0.5),
        ("fiesta", day),
        (True, "#N/A"),
        (12,),
    ]
    reading = read(xlsx(Hoja=rows))
    assert reading.entries == (
        Entry("siete", "7"),
        Entry("medio", "0.5"),
        Entry("fiesta", "2010-05-25"),
        Entry("TRUE"),
    )
    assert [(skipped.row, skipped.text) for skipped in reading.skipped] == [(6, "12")]


def test_columns_of_numbers_ticks_and_dates_are_passed_over(read):
    day = datetime.date(2024, 1, 2)
    rows = [(n, True, word, day, hint) for n, (word, hint) in enumerate(EXPECTED)]
    assert read(xlsx(Hoja=rows)).entries == EXPECTED


def test_one_column_or_one_row(read):
    assert read(xlsx(Hoja=[[f"{word}: {hint}"] for word, hint in EXPECTED])).entries == EXPECTED
    words = tuple(Entry(word) for word, _ in EXPECTED)
    assert read(xlsx(Hoja=[[word for word, _ in words]])).entries == words
    assert read(xlsx(Hoja=[["Hola, mundo"], ["Oye, ven"]])).entries[0] == Entry("Hola, mundo")


def test_the_likeliest_sheet_is_read_and_the_others_offered(read):
    data = xlsx(Notas=[["Hecho por Ana"]], Nada=[], Oculta=[["x"]], Aves=EXPECTED)
    reading = read(data)
    assert reading.entries == EXPECTED
    (question,) = reading.questions
    assert [text.tr(o.label, **o.details) for o in question.options] == ["Notas", "Aves"]
    assert read(data, {"sheet": question.options[0].value}).entries == (Entry("Hecho por Ana"),)


def test_a_workbook_with_odd_styles(read):
    styles = "<styleSheet><fills><fill/></fills></styleSheet>"
    assert read(xlsx_with("xl/styles.xml", styles)).entries == EXPECTED


def test_a_sparse_workbook(read):
    rows = xlsx_row("A", 1, "sol") + xlsx_row("XFD", 9, "lejos") + xlsx_row("A", 2**20, "sol")
    reading = read(xlsx_rows(rows))
    assert (reading.entries, reading.skipped[0].row) == ((Entry("sol"),), 2**20)


def test_ods_repeats_spaces_and_comments(read):
    comment = "<office:annotation><text:p>Revisar</text:p></office:annotation>"
    word = ods_cell("oso<text:s text:c='999999999'/><text:span>polar</text:span>", beside=comment)
    reading = read(
        ods(
            ods_row(ods_cell(repeat=16384), repeat=3),
            ods_row(word, ods_cell("Vive en el hielo"), ods_cell(repeat=10**9), repeat=2),
            ods_row(ods_cell(repeat=16384), repeat=1048571),
        )
    )
    assert reading.entries == (Entry("oso polar", "Vive en el hielo"),)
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
def test_kvtml_in_two_languages_whatever_encoding_it_claims(read, document, encoding):
    reading = read(document.encode(encoding))
    assert reading.title == "Aves"
    assert reading.entries == (Entry("ñandú", "rhea"), Entry("búho", "owl"))
    assert [option.details["name"] for option in reading.questions[0].options] == ["es", "en"]
    assert read(document, {"language": "1"}).entries[0] == Entry("rhea", "ñandú")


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
        st.builds(Entry, valid(lambda raw: checked_secret(raw + "a")), valid(checked_hint)),
        min_size=1,
        max_size=5,
        unique_by=lambda entry: entry_key(entry.word),
    ),
    st.sampled_from([("Palabra", "Pista"), ("Word", "Hint")]),
    st.sampled_from(",;"),
)
def test_an_export_reads_back_the_same(entries, header, separator):
    reading = read_bytes(write_list(entries, header, separator))
    assert (reading.entries, reading.skipped, reading.questions) == (tuple(entries), (), ())


def test_an_export_saved_again_by_a_spreadsheet_loses_its_guards(read):
    assert read("Palabra;Pista\nsuma;'=1+1").entries == (Entry("suma", "=1+1"),)


def test_an_export_with_the_word_that_heads_it(read):
    entries = (Entry("Palabra", "Pista"), Entry("1. a"), Entry("# b"))
    assert read(write_list(entries, ("Palabra", "Pista"))).entries == entries


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
BOMB = '<!DOCTYPE kvtml [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><kvtml>&b;</kvtml>'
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
    ("pdf", lambda: b"%PDF-1.7"),
    ("old_excel", lambda: OLD_OFFICE),
    ("locked", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le")),
    ("locked", lambda: zipped({"META-INF/manifest.xml": "<manifest:encryption-data/>"})),
    ("document", lambda: zipped({"ppt/presentation.xml": ""})),
    ("document", lambda: zipped({"content.xml": "<d><office:body><office:text>"})),
    ("document", lambda: b"{\\rtf1"),
    ("other_format", lambda: zipped({"a.txt": "sol"})),
    ("other_format", lambda: zipped({"content.xml": "<a/>"}, zipfile.ZIP_BZIP2)),
    ("other_format", lambda: "<!DOCTYPE html><html>"),
    ("other_format", lambda: '{"format": 1}'),
    ("broken", lambda: (LISTS / "columns-swapped.xlsx").read_bytes()[:2000]),
    ("broken", lambda: xlsx_with("xl/workbook.xml", "<a/>")),
    ("broken", lambda: ods(ods_row(ods_cell("a"), repeat="x"))),
    ("broken", lambda: "sol".encode("utf-16") * 20 + b"a"),
    ("broken_at", lambda: KVTML_2[:300]),
    ("entities", lambda: BOMB),
    ("entities", lambda: xlsx_with(SHEET, BOMB)),
    ("entities", lambda: zipped({"content.xml": BOMB})),
    ("too_big", lambda: b"a" * (MAX_FILE_BYTES + 1)),
    ("too_big_unpacked", lambda: zipped({"content.xml": bytes(MAX_UNPACKED_BYTES + 1)})),
    ("too_many_rows", lambda: "a\n" * 2 * MAX_ROWS),
    ("too_many_rows", lambda: "ab," * 2 * MAX_ROWS),
    ("too_many_rows", lambda: ods(ods_row(ods_cell("a"), repeat=10**12))),
    ("too_many_rows", lambda: xlsx_rows(xlsx_row("A", 10**12, "a"))),
    ("too_complex", lambda: ods(ods_row(ods_cell("a", repeat=10**9), repeat=MAX_ROWS))),
    ("too_complex", lambda: "<kvtml>" + "<a>" * 1000),
    ("too_complex", lambda: '<kvtml a="' + "a" * 2_000_000),
    ("too_complex", lambda: xlsx_rows("<row>" + "<c/>" * 110_000 + "</row>")),
]


@pytest.mark.parametrize(("reason", "make"), REFUSED)
def test_a_refusal_names_its_cause(read, reason, make):
    with pytest.raises(Malformed) as refused:
        read(make())
    assert refused.value.reason == f"reading.{reason}"
    for language in text.LANGUAGES:
        text.set_language(language)
        assert text.explain(refused.value)


def test_paths_that_cannot_be_read(tmp_path):
    (tmp_path / "fake.xlsx").write_text("not a workbook")
    cases = {"": "folder", "none": "missing", "a\0": "unreadable", "fake.xlsx": "broken"}
    for name, reason in cases.items():
        with pytest.raises(Malformed, match=f"reading.{reason}"):
            read_file(tmp_path / name)


def test_progress_rises_in_small_steps():
    steps = []
    assert len(read_text("\n".join(many(10_000)), progress=steps.append).entries) == 10_000
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == (0, 1)
    assert len(steps) > 20


@pytest.mark.parametrize("name", ["clean.csv", "columns-swapped.xlsx", "khangman.kvtml"])
def test_what_progress_raises_comes_out_at_any_step(name):
    steps = []
    read_file(LISTS / name, progress=steps.append)
    for last in range(0, len(steps), 3):
        left = list(range(last))
        with pytest.raises(IndexError):
            read_file(LISTS / name, progress=lambda _, left=left: left.pop())


def test_every_text_is_there_and_fits_its_button():
    source = "".join(p.read_text("utf-8") for p in Path(package.__file__).parent.glob("*.py"))
    used = set(re.findall(r'"reading\.(\w+)"', source))
    used |= {"separates_hints", "separates_words", "separates_whole"}
    for language in text.LANGUAGES:
        texts = tomllib.loads((RESOURCES / "text" / language / "reading.toml").read_text("utf-8"))
        assert set(texts) == used
        assert all(len(texts[key]) < 60 for key in used if key.startswith("ask_"))
        assert all(len(texts[key]) < 30 for key in used if key.startswith(("top_", "separates_")))
