"""Fuzzes the word-list reader. Needs `pip install atheris`. From the project's root:

python -m tests.fuzz.word_lists -max_total_time=240
"""

import io
import sys
import tempfile
import zipfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gamehub"]):
    from gamehub import text
    from gamehub.model.refusals import Malformed
    from gamehub.model.spreadsheet import csv_bytes
    from gamehub.model.words.reading import Reading, read_document
    from gamehub.model.words.reading.formats import load_bytes

LISTS = Path(__file__).parents[1] / "data" / "lists"
LAYOUTS = LISTS.with_name("layouts")
UNTIDY = LISTS.with_name("untidy-lists")
# Zips and PDFs are opened by libraries. What we parse inside them is in `PACKED`.
BY_LIBRARIES = (".xlsx", ".docx", ".pdf", ".apkg", ".ods", ".odt")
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


def parts_of(name: str) -> dict[str, bytes]:
    with zipfile.ZipFile(LISTS / name) as archive:
        return {part: archive.read(part) for part in archive.namelist()}


# Checksums stop a changed zip at the door, so these first bytes ask for the rest to be zipped.
PACKED = {
    b"\x04": (parts_of("../layouts/writer.odt"), "content.xml"),
    b"\x01": (parts_of("columns-swapped.xlsx"), "xl/worksheets/sheet1.xml"),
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
        reading = read_document(load_bytes(data, "es"), choices, language="es", learning=())
    except Malformed as refusal:
        text.explain(refusal)
        return None
    assert reading.entries or reading.skipped
    reading.title.encode()
    for guess in (*reading.guesses, *reading.doubts):
        text.tr(guess.text, **guess.details).encode()
    for skipped in (*reading.skipped, *reading.headings):
        assert skipped.row >= 1
        (skipped.text + text.explain(skipped.why)).encode()
    for question in reading.questions:
        assert question.chosen in [option.value for option in question.options]
        assert text.tr(question.prompt)
        assert all(text.tr(o.label, **o.details).encode() for o in question.options)
    if reading.entries:
        again = read_document(load_bytes(csv_bytes([("Palabra", "Pista"), *reading.entries])))
        assert again.entries == reading.entries
    return reading


def one_input(data: bytes) -> None:
    data = as_file(data)
    reading = checked(data, {})
    if reading and reading.swapped:
        checked(data, reading.swapped)
    for question in reading.questions if reading else ():
        for option in question.options[:3]:
            if option.value != question.chosen:
                checked(data, {question.name: option.value})


def main() -> None:
    paths = (*LISTS.iterdir(), *UNTIDY.iterdir(), *LAYOUTS.iterdir())
    seeds = [path.read_bytes() for path in paths if path.suffix not in BY_LIBRARIES]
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
