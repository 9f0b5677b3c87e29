"""Anki's notes and cards in plain text, whose first lines describe the columns."""

import re

from gamehub.model.words.reading.entries import Candidate
from gamehub.model.words.reading.heading import split_heading
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.lines import undressed, with_line_feeds
from gamehub.model.words.reading.names import is_header
from gamehub.model.words.reading.records import first_lines, records
from gamehub.model.words.reading.rows import Row, most
from gamehub.model.words.reading.table import cleaned, record_candidates, table_candidates

_KEYS = r"separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column"
_SETTING = re.compile(rf"^\ufeff?#({_KEYS}) ?:(.*)", re.I | re.M)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d{1,3}::([^{}]*?)(?:::[^{}]*+)?\}\}")
_HEAD = 4096


def is_anki(text: str) -> bool:
    return bool(_SETTING.search(with_line_feeds(text[:_HEAD]).lstrip(), 0, _HEAD))


def anki_candidates(text: str, job: Job) -> tuple[str, list[Candidate]]:
    text = undressed(with_line_feeds(text), job)
    settings = {key.lower(): value for key, value in _SETTING.findall(text[:_HEAD].lstrip())}
    separator = _separator(settings.get("separator", ""), text)
    places = {
        key.split()[0]: int(number) - 1
        for key, value in settings.items()
        if key.endswith(" column") and (number := value.strip("\t ,;")[:4]).isdecimal()
    }
    if places.get("guid") == 0:
        # An id is random signs, which may be those that begin a comment.
        text = text.replace("\n//", "\n/").replace("\n```", "\n`")
    rows = list(records(text, separator, None, job))
    if len(rows) > 1 and "guid" in places and len({row.cell(places["guid"]) for row in rows}) == 1:
        # No two notes share an id, so the columns have been moved since these lines were written.
        return table_candidates(rows, job, word_first=False)
    deck = settings.get("deck") or (rows[0].cell(places.get("deck")) if rows else "")

    def fields(cells: list[str]) -> list[str]:
        return [cell for place, cell in enumerate(cells) if place not in places.values()]

    notes = [Row(row.number, fields(row.cells), marked=True) for row in rows]
    notes = cleaned([each for note in notes for each in _without_cloze(note)], job)
    names = [name.strip() for name in fields(settings.get("columns", "").split(separator))]
    if notes and is_header(notes[0].cells):
        _, names, notes = split_heading(notes, job)
    elif not any(names) and notes and most(len(note.filled) > 1 for note in notes):
        # A note's first two fields are its card, whatever else it has.
        first = min(note.cells.index(note.filled[0]) for note in notes)
        if most(note.cell(first + 1) and not note.cell(first).isdigit() for note in notes):
            names = [""] * first + ["Front", "Back"]
    return deck.rpartition("::")[2].strip(), record_candidates(names, notes, job)


def _separator(declared: str, text: str) -> str:
    name = declared.strip().lower()
    literal = name[:1] or declared[:1]
    meant = _SEPARATORS.get(name.rstrip(",;")) or ("" if literal.isalnum() else literal.strip('"'))
    # A spreadsheet saves the file again with its own separator.
    lines = first_lines(text)
    found = (sign for sign in f"{meant}\t|;," if most(sign in line for line in lines))
    return next(found, meant or "\t")


def _without_cloze(note: Row) -> list[Row]:
    """What a cloze note hides is the word, and its sentence with a blank is the hint."""
    sentence = note.cell(0)[:2000]
    hidden = _CLOZE.findall(sentence) if "{{" in sentence else []
    blanked = _CLOZE.sub("____", sentence) if hidden else ""
    return [note._replace(cells=[word, blanked]) for word in hidden[:10]] or [note]
