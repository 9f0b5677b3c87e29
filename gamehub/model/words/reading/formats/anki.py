"""Anki's packages, and its notes in plain text."""

import csv
import io
import json
import re
import sqlite3
import sys
import zipfile
from collections import defaultdict
from contextlib import closing

from gamehub.model.words.reading.document import Document, Kind, Row, Sheet, table_rows
from gamehub.model.words.reading.formats.markup import without_html

_KEYS = r"separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column"
_SETTING = re.compile(rf"^#({_KEYS}) ?:(.*)", re.I | re.M)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_INNERMOST_CLOZE = re.compile(r"\{\{c[\d,]+::((?:(?!::)[^{}])*+)(?:::[^{}]*+)?\}\}")
_GAP = "____"
_DEEPEST_CLOZE = 5
# The newest first: the files beside it only tell old versions of Anki to update.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")


def is_text_export(start: str) -> bool:
    return bool(_SETTING.match(start))


def from_text_export(text: str) -> Document:
    settings = {key.lower(): value for key, value in _SETTING.findall(text[:4096])}
    lines = ("\n" if _SETTING.match(line) else line for line in io.StringIO(text))
    named = settings.get("separator", "")
    separator = _SEPARATORS.get(named.strip("\t ,;").lower()) or named[:1]
    separator = separator or next((sign for sign in "\t|;," if sign in text), "\t")
    places = {
        key.split()[0]: int(value.strip("\t ,;")) - 1
        for key, value in settings.items()
        if key.endswith(" column")
    }
    records = csv.reader(lines, delimiter=separator)
    rows = table_rows((records.line_num, cells) for cells in records)

    def fields(cells: tuple[str, ...]) -> list[str]:
        return [cell for place, cell in enumerate(cells) if place not in places.values()]

    kinds: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        note = _note(row.number, fields(row.cells), row.cell(places.get("deck")))
        kinds[row.cell(places.get("notetype"))].append(note)
    names = fields(tuple(settings.get("columns", "").split(separator)))
    sheets = [_sheet(kind, names, notes) for kind, notes in kinds.items()]
    return Document(sheets, _last_name(settings.get("deck", "")))


def from_package(archive: zipfile.ZipFile) -> Document:
    name = next(name for name in _COLLECTIONS if name in archive.namelist())
    data = archive.read(name)
    if name.endswith("b"):
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
        data = zstd.decompress(data)
    with closing(sqlite3.connect(":memory:")) as database:
        # These two bytes ask for a write-ahead log, which a database in memory cannot have.
        database.deserialize(data[:18] + b"\1\1" + data[20:])
        database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        kinds, fields, decks = _names(database)
        deck_of = dict(database.execute("SELECT nid, did FROM cards"))
        notes: dict[int, list[Row]] = defaultdict(list)
        found = database.execute("SELECT id, mid, flds FROM notes ORDER BY id")
        for number, (key, kind, text) in enumerate(found, 1):
            notes[kind].append(
                _note(number, text.split("\x1f"), decks.get(deck_of.get(key, 0), ""))
            )
    return Document(
        [_sheet(kinds.get(k, ""), fields.get(k, []), rows) for k, rows in notes.items()]
    )


def _names(
    database: sqlite3.Connection,
) -> tuple[dict[int, str], dict[int, list[str]], dict[int, str]]:
    """By id, the names of the kinds of note, of their fields, and of the decks."""
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").fetchone():
        fields = defaultdict(list)
        for kind, name in database.execute("SELECT ntid, name FROM fields ORDER BY ord"):
            fields[kind].append(name)
        kinds = dict(database.execute("SELECT id, name FROM notetypes"))
        return kinds, fields, dict(database.execute("SELECT id, name FROM decks"))
    models, decks = map(json.loads, database.execute("SELECT models, decks FROM col").fetchone())
    return (
        {int(key): model["name"] for key, model in models.items()},
        {int(key): [field["name"] for field in model["flds"]] for key, model in models.items()},
        {int(key): deck["name"] for key, deck in decks.items()},
    )


def _last_name(deck: str) -> str:
    return re.split("::|\x1f", deck)[-1].strip()


def _note(number: int, fields: list[str], deck: str) -> Row:
    return Row(number, tuple(map(without_html, fields)), topic=_last_name(deck))


def _sheet(kind: str, names: list[str], notes: list[Row]) -> Sheet:
    """Each kind of note has its own fields, so each is a sheet. Its name is no topic."""
    header = [Row(1, tuple(names), Kind.NAMES)] if any(names) else []
    return Sheet(kind, header + notes, is_topic=False)


def cloze(text: str) -> tuple[str, str] | None:
    """The first hidden word of a cloze note, and its sentence with a gap there."""
    first = _INNERMOST_CLOZE.search(text) if "{{c" in text else None
    if not first:
        return None
    sentence = text[: first.start()] + _GAP + text[first.end() :]
    for _ in range(_DEEPEST_CLOZE):
        sentence = _INNERMOST_CLOZE.sub(r"\1", sentence)
    return first[1], sentence
