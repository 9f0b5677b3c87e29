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
    from gamehub.model.words.reading import Reading, read_bytes, write_list

LISTS = Path(__file__).parents[1] / "data" / "lists"
TYPED = (
    "sol, mar, oso polar, río, luz",
    "Refranes:\nAl mal tiempo, buena cara\nVer para creer",
    "sep=;\nNº;Pista;Palabra\n1;Da luz;sol\n2;;mar",
    "# nota\n• sol – Da luz\n• mar | 2 | Azul\na) río = Corre",
    '<kvtml title="a"><e><o l="es">sol</o><t l="en">sun</t></e></kvtml>',
)


def parts_of(name: str) -> dict[str, bytes]:
    with zipfile.ZipFile(LISTS / name) as archive:
        return {part: archive.read(part) for part in archive.namelist()}


# Checksums stop a changed zip at the door, so these first bytes ask for the rest to be zipped.
PACKED = {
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
    for skipped in reading.skipped:
        assert skipped.row >= 1
        (skipped.text + text.explain(skipped.why)).encode()
    for question in reading.questions:
        assert question.chosen in [option.value for option in question.options]
        assert all(0 < len(text.tr(o.label, **o.details)) < 30 for o in question.options)
    if reading.entries:
        again = read_bytes(write_list(reading.entries, ("Palabra", "Pista")))
        assert again.entries == reading.entries
    return reading


def one_input(data: bytes) -> None:
    data = as_file(data)
    reading = checked(data, {})
    for question in reading.questions if reading else ():
        for option in question.options:
            if option.value != question.chosen:
                checked(data, {question.name: option.value})


def main() -> None:
    seeds = [path.read_bytes() for path in LISTS.iterdir()]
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
