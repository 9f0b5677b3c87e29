"""What parts a word from its hint, or from the next word, in a text."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.markers import HINT_MARKS, is_label, marker_for, unmarked
from gamehub.model.words.reading.names import is_header, may_be_header, names_languages
from gamehub.model.words.reading.records import QUOTED
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import capitalised, most, word_count

MARK = ":"
"""Stands for all of HINT_MARKS."""
HINTS, WORDS, WHOLE = "hints", "words", "whole"

_SEPARATORS = ("\t", "|", ";", MARK, ",")
# People put a space after a comma, and programs do not.
_TIGHT_COMMA = re.compile(r'(?<!\d),(?!\s)|,(?![\s\d])|",|,\s"')
_TIGHT_SEMICOLON = re.compile(r";\S")


class LineLayout(NamedTuple):
    separator: str
    parts: str
    """What the separator parts: HINTS from words, WORDS from each other, or nothing (WHOLE)."""
    in_columns: bool = False
    """Whether the parts may come in any order, as a spreadsheet's do."""


def like_saying(line: str) -> bool:
    """Whether it reads as one sentence that goes on after its comma."""
    first, *rest = line.split(",")
    goes_on = line.isupper() or not any(map(capitalised, rest))
    return bool(rest) and word_count(first) > 1 and goes_on


def layout_of(lines: Sequence[str], declared: str, in_cells: bool, job: Job) -> LineLayout:
    """`in_cells` says that the lines were a sheet's cells, where a comma is seldom a separator."""
    if declared:
        return LineLayout(declared, HINTS, in_columns=True)
    for line in lines[: limits.HEADING_ROWS]:
        for separator in "\t|;,":
            cells = line.split(separator, limits.MAX_COLUMNS)
            if is_header(cells) or (line is lines[0] and len(lines) > 1 and names_languages(cells)):
                return LineLayout(separator, HINTS, in_columns=True)
    marker = marker_for(lines)
    lines = [_masked(unmarked(line, marker).strip()) for line in lines]
    if _are_pairs(lines):
        return _listed_or_marked(job)
    votes = Counter(map(_vote, lines))
    separator = max(_SEPARATORS, key=lambda candidate: votes[candidate])
    if not votes[separator]:
        if not votes["saying"]:
            return LineLayout("", WHOLE)
        separator = ","
    if separator == MARK:
        return _marked(lines, job)
    if separator == ",":
        single_column = in_cells or ("," not in lines[0] and may_be_header(lines[:1]))
        return _commas(lines, single_column, job)
    if separator == ";" and not any(map(_TIGHT_SEMICOLON.search, lines)):
        before = [line.partition(";")[0] for line in lines if "; " in line]
        if odd := _odd_sign(";", before, lines, job):
            return odd
    return _listed(lines, separator, job) or LineLayout(separator, HINTS, in_columns=True)


def _masked(line: str) -> str:
    """With no separators left inside quotes, except the hint's mark in a line quoted whole."""
    if whole := QUOTED.fullmatch(line):
        return re.sub(r"[,;|\t]", " ", whole[1])
    return QUOTED.sub(lambda quoted: '"' + re.sub(r"\W", " ", quoted[1]) + '"', line)


def _mark_at(line: str) -> int | None:
    return min((m.start() for mark in HINT_MARKS if (m := mark.search(line, 1))), default=None)


def _vote(line: str) -> str:
    inner = line.rstrip(",;|: ")
    for separator in "\t|":
        if separator in inner:
            return separator
    if _TIGHT_SEMICOLON.search(inner):
        return ";"
    comma = _TIGHT_COMMA.search(inner)
    places = {";": inner.find(";"), MARK: _mark_at(inner), ",": comma and comma.start()}
    if found := [(at, key) for key, at in places.items() if at is not None and at >= 0]:
        return min(found)[1]
    if line.endswith((";", "|", ",")):
        return line[-1]
    if "," in inner:
        return "saying" if like_saying(inner) else ","
    return ""


def _pieces(line: str, separator: str) -> list[str]:
    return [piece.strip() for piece in line.split(separator) if piece.strip()]


def _are_pairs(lines: Sequence[str]) -> bool:
    """As in `perro: ladra, gato: maúlla`."""
    pieces = _pieces(lines[0], ",") if len(lines) == 1 else []
    return len(pieces) > 1 and all(_mark_at(piece) for piece in pieces)


def _marked(lines: Sequence[str], job: Job) -> LineLayout:
    if len(lines) == 1:
        pieces = _pieces(lines[0][(_mark_at(lines[0]) or 0) + 1 :], ",")
        if len(pieces) > 3 and _are_short(pieces):
            return _listed_or_marked(job)
    before = [line[:at] for line in lines if (at := _mark_at(line.rstrip(": ")))]
    return _odd_sign(MARK, before, lines, job) or LineLayout(MARK, HINTS)


def _odd_sign(
    sign: str, before: Sequence[str], lines: Sequence[str], job: Job
) -> LineLayout | None:
    """In a list of phrases, the odd colon, dash or semicolon may belong to its phrase."""
    if not 0 < 2 * len(before) < len(lines) or not most(word_count(line) > 2 for line in lines):
        return None
    after = [line.partition(sign)[2] for line in lines if sign in line] or [""]
    belongs = most(word_count(text) > 1 for text in before) and not most(map(capitalised, after))
    return _asked(sign, WHOLE if belongs else HINTS, (HINTS, WHOLE), job)


def _are_short(pieces: Sequence[str]) -> bool:
    return most((word_count(piece) <= 2 for piece in pieces), 0.6)


def _listed(lines: Sequence[str], separator: str, job: Job) -> LineLayout | None:
    """The layout, if the lines hold several words each."""
    rows = [pieces for line in lines if len(pieces := _pieces(line, separator)) > 1]
    if not rows or most(len(row) == 2 for row in rows):
        return None
    pieces = [piece for row in rows for piece in row]
    one_line = len(rows) == 1 and len(lines) <= 3
    if one_line and len(pieces) > 4:
        if most(word_count(piece) <= 3 for piece in pieces):
            return LineLayout(separator, WORDS)
        return _asked(separator, WORDS, (HINTS, WHOLE), job)
    if one_line and len(pieces) > 2 and all(map(capitalised, pieces)):
        return _asked(separator, WORDS, (HINTS, WHOLE), job)
    # With no other row to make a column of, a number late in a typed line is one more item.
    typed_run = one_line and f"{separator} " in lines[-1] and not any(map(is_label, pieces[:2]))
    records = [row[:2] for row in rows] if typed_run and len(pieces) > 3 else rows
    if not _are_short(pieces) or most(map(_is_record, records)):
        return None
    sentences = most(_is_sentence(line) for line in lines if separator in line)
    wordy = most(word_count(piece) > 1 for piece in pieces)
    among_phrases = any(word_count(line) > 2 for line in lines if separator not in line)
    if separator == "," and sentences and (wordy or among_phrases):
        return None
    if not one_line and not _is_enumeration([ln for ln in lines if separator in ln], separator):
        return None
    return _asked(separator, WORDS, (HINTS, WHOLE), job)


def _is_record(row: Sequence[str]) -> bool:
    """With a number in it, or a hint that has commas: `perro, Fiel, peludo`."""
    return any(map(is_label, row)) or (capitalised(row[1]) and not any(map(capitalised, row[::2])))


def _is_enumeration(lines: Sequence[str], separator: str) -> bool:
    """Whether these short pieces were typed in a run, rather than saved in columns."""
    if separator not in ",;":
        return False
    rows = [_pieces(line, separator) for line in lines]
    spaced = most(f"{separator} " in line for line in lines)
    if len({line.count(separator) for line in lines}) > 1:
        return spaced or most(len(row) > 3 for row in rows)
    columns = list(zip(*rows, strict=False))
    # A level or a part of speech comes again in its column.
    repeats = any(2 * len(set(column)) <= len(column) for column in columns)
    return spaced and not repeats and all(map(_are_short, columns))


def _commas(lines: Sequence[str], single_column: bool, job: Job) -> LineLayout:
    split = [line for line in lines if "," in line.rstrip(", ")]
    if not split:
        return LineLayout(",", HINTS, in_columns=True)
    if listed := _listed(lines, ",", job):
        return listed
    tight = most(_TIGHT_COMMA.search(line) for line in lines if "," in line)
    if len(lines) == 1:
        first, *rest = _pieces(lines[0], ",") or [""]
        if len(rest) == 1 and '"' not in rest[0] and not like_saying(lines[0].rstrip(", ")):
            if _are_short(rest) and capitalised(first) >= capitalised(rest[0]):
                return _asked(",", WORDS, (HINTS, WHOLE), job)
            if not tight:
                sentence = capitalised(first) and not capitalised(rest[0])
                return _asked(",", WHOLE if sentence else HINTS, (HINTS, WORDS, WHOLE), job)
    if tight:
        return LineLayout(",", HINTS, in_columns=True)
    few = 2 * len(split) <= len(lines)
    sayings = [like_saying(line) or (few and _is_sentence(line)) for line in split]
    if single_column or 2 * sum(sayings) >= len(sayings):
        return _asked(",", WHOLE, (HINTS, WORDS), job)
    if few or len(lines) == 1 or any(sayings) or most(map(_is_sentence, split)):
        return _asked(",", HINTS, (WORDS, WHOLE), job)
    return LineLayout(",", HINTS, in_columns=True)


def _is_sentence(line: str) -> bool:
    return capitalised(line) and not capitalised(line.partition(",")[2])


def _asked(separator: str, default: str, others: Sequence[str], job: Job) -> LineLayout:
    values = [value for value in (HINTS, WORDS, WHOLE) if value == default or value in others]
    options = [Option(value, f"reading.separates_{value}") for value in values]
    parts = job.ask("separator", "reading.ask_separator", options, default)
    return LineLayout("" if parts == WHOLE else separator, parts)


def _listed_or_marked(job: Job) -> LineLayout:
    layout = _asked(",", WORDS, (HINTS,), job)
    return layout if layout.parts == WORDS else LineLayout(MARK, HINTS)
