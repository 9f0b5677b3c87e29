"""Fuzzes the word-list reader. Needs `pip install atheris`. From the project's root:

python -m tests.fuzz.word_lists -max_total_time=240
"""

import io
import sys
import tempfile
import zipfile
from pathlib import Path

import atheris
import xlwt

with atheris.instrument_imports(include=["gamehub", "xlrd"]):
    import xlrd  # noqa: F401

    from gamehub import text
    from gamehub.model.refusals import Malformed
    from gamehub.model.spreadsheet import csv_bytes
    from gamehub.model.words.reading import Reading, read_bytes

LISTS = Path(__file__).parents[1] / "data" / "lists"
UNTIDY = LISTS.with_name("untidy-lists")
TYPED = (
    "sol, mar, oso polar, río, luz",
    "Refranes:\nAl mal tiempo, buena cara\nVer para creer",
    "sep=;\nNº;Pista;Palabra\n1;Da luz;sol\n2;;mar",
    "# nota\n• sol – Da luz\n• mar | 2 | Azul\na) río = Corre",
    '<kvtml title="a"><e><o l="es">sol</o><t l="en">sun</t></e></kvtml>',
    '{"a": [{"word": "sol", "hints": ["b"]}], "c": {"mar": {"en": "sea"}}, "es": [["d", 1]]}',
    "const words = [{ w: 'a\\u00f1', h: null }, ('b', 'c'),]; // d",
    "#separator:Comma\n#columns:a,b\n#tags column:3\nEl {{c1::sol}},b,c",
    "---\ntitle: a\n---\n| a | b |\n|-|-|\n| **c** | d\\|e |\n\n- f: g\n- h: i",
    "- a\n  - Pista: b\n- c\n  - d\n## e\nPalabra: f\nPista: g",
    "<html><h1>a</h1><table><tr><td>b<td>c&amp;</table><ul><li><b>d</b> e</ul>",
)
WORD_DOCUMENT = b"""<document><body><p><pPr><pStyle val="Heading1"/></pPr><r><t>a</t></r></p>
<p><pPr><numPr><ilvl val="1"/><numId val="1"/></numPr></pPr><r><rPr><b/></rPr><t>b </t></r>
<r><t>c</t><tab/><br/></r><del/></p><tbl><tr><tc><gridSpan val="2"/><p><r><t>d</t></r></p></tc>
<tc><p><r><t>e</t></r></p></tc></tr></tbl></body></document>"""


def old_workbook() -> bytes:
    book = xlwt.Workbook()
    sheet = book.add_sheet("a")
    for place, value in enumerate(("sol", "Da luz", 1, 2, 0.5, True, xlwt.Formula("1+1"))):
        sheet.write(0, place, value)
    book.save(out := io.BytesIO())
    return out.getvalue()


def parts_of(name: str) -> dict[str, bytes]:
    with zipfile.ZipFile(LISTS / name) as archive:
        return {part: archive.read(part) for part in archive.namelist()}


# Checksums stop a changed zip at the door, so these first bytes ask for the rest to be zipped.
PACKED = {
    b"\x04": ({"word/document.xml": WORD_DOCUMENT}, "word/document.xml"),
    b"\x01": (parts_of("columns-swapped.xlsx"), "xl/worksheets/sheet1.xml"),
    b"\x02": (parts_of("columns-swapped.xlsx"), "xl/workbook.xml"),
    b"\x03": ({"content.xml": parts_of("libreoffice.ods")["content.xml"]}, "content.xml"),
}


def as_file(data: bytes) -> bytes:
    if data[:1] not in PACKED:
        return data
    parts, changed = PACKED[data[:1]]
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, part in (parts | {changed: data[1:]}).items():
            archive.writestr(name, part)
    return out.getvalue()


def checked(data: bytes, choices: dict[str, str]) -> Reading | None:
    try:
        reading = read_bytes(data, choices=choices)
    except Malformed as refusal:
        text.explain(refusal)
        return None
    assert reading.entries or reading.skipped
    reading.title.encode()
    for guess in reading.guesses:
        text.tr(guess.text, **guess.details).encode()
    for skipped in (*reading.skipped, *reading.headings):
        assert skipped.row >= 1
        (skipped.text + text.explain(skipped.why)).encode()
    for question in reading.questions:
        assert question.chosen in [option.value for option in question.options]
        assert all(0 < len(text.tr(o.label, **o.details)) < 30 for o in question.options)
    if reading.entries:
        again = read_bytes(csv_bytes([("Palabra", "Pista"), *reading.entries]))
        assert again.entries == reading.entries
    return reading


def one_input(data: bytes) -> None:
    data = as_file(data)
    reading = checked(data, {})
    if reading and reading.swapped:
        checked(data, reading.swapped)
    for question in reading.questions if reading else ():
        for option in question.options[:4]:
            if option.value != question.chosen:
                checked(data, {question.name: option.value})


def main() -> None:
    seeds = [path.read_bytes() for path in (*LISTS.iterdir(), *UNTIDY.iterdir())]
    seeds.append(old_workbook())
    seeds += [sample.encode() for sample in TYPED]
    seeds += [first + parts[changed] for first, (parts, changed) in PACKED.items()]
    corpus = Path(tempfile.mkdtemp(prefix="word-lists-"))
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    limits = ["-timeout=10", "-rss_limit_mb=1024", f"-artifact_prefix={corpus}/"]
    atheris.Setup([sys.argv[0], *limits, *sys.argv[1:], str(corpus)], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
