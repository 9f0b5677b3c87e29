"""A cell's text, without what only dressed it."""

import re
import unicodedata

from gamehub.model.spreadsheet import unguarded
from gamehub.model.words.alphabets import can_be_played
from gamehub.model.words.characters import cut_at_word, tidy
from gamehub.model.words.reading.document import BREAK, CLOSE, ESCAPED, OPEN

_UNSEEN = re.compile(f"[{OPEN}{CLOSE}\u200b\u200e\u200f\u2060\ufeff\xad]")
_QUOTED = re.compile(r'"([^"]*)"|“([^“”]*)”|«([^«»]*)»|\'([^\']*)\'')
_PLACEHOLDER = re.compile(r"[-–—_?.*/]*")
_LEFT_OVER = " ,;|"
_UNESCAPED = {ord(stand_in): sign for sign, stand_in in ESCAPED.items()}


def clean(cell: str) -> str:
    if cell.isalnum() and cell.isascii():
        return cell
    if BREAK in cell:
        lines = [line for line in map(clean, cell.split(BREAK)) if line]
        # A line in another script than the first that can be played is a note on it.
        own = _scripts(next(filter(can_be_played, lines), ""))
        notes = {
            line: f" ({line})" for line in lines if own and own.isdisjoint(_scripts(line) or own)
        }
        lines = [line for line in lines if line not in notes]
        # Short lines of one kind are forms or senses. Others are one sentence, broken to fit.
        are_senses = len({(line.count(" "), line[0].isupper()) for line in lines}) == 1
        are_senses &= all(line.count(" ") < 3 and line[-1] not in ".:" for line in lines)
        cell = (", " if are_senses else " ").join(lines) + "".join(notes.values())
    cell = (
        tidy(_UNSEEN.sub("", cell).translate(_UNESCAPED))
        .strip(_LEFT_OVER)
        .removesuffix(" -")
        .rstrip(" –")
    )
    if quoted := _QUOTED.fullmatch(cell):
        cell = quoted[quoted.lastindex or 0].strip()
    return "" if _PLACEHOLDER.fullmatch(cell) else unguarded(cell)


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(c, "").partition(" ")[0] for c in text[:200] if c.isalpha()}


def is_emphasised(text: str) -> bool:
    """Whether all of it is in bold or italics."""
    text = text.strip(" :" + BREAK)
    return text.startswith(OPEN) and text.find(CLOSE) == len(text) - 1


def shown(text: str, length: int = 100) -> str:
    """The file's own text, fit for a label. If it is too long it is cut at a word."""
    text = tidy("".join(c for c in text[: length * 4] if c.isprintable() or c.isspace()))
    return text if len(text) <= length else cut_at_word(text, length - 1) + "…"
