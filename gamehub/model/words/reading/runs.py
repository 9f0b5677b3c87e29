"""Several entries on one line: `faro,Torre;nube,Flota`, or `faro / nube / ñandú`."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from gamehub.model.words.letters import SECRET_LIMIT, fold
from gamehub.model.words.reading import limits, vocabulary
from gamehub.model.words.reading.contents import length_of
from gamehub.model.words.reading.job import STEP, Job
from gamehub.model.words.reading.lines import Line
from gamehub.model.words.reading.markers import HINT_MARKS, last_two_apart
from gamehub.model.words.reading.names import folded, is_header, is_topic
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import Row, capitalised, check_count, most
from gamehub.model.words.reading.separators import HINTS, WHOLE, WORDS
from gamehub.model.words.reading.signs import LONGEST_LINE, common_sign

_OUTER = [re.compile(sign) for sign in (";", r"\|", r"\t", ",", r"\. ", r"\\n")]
_COMMA = _OUTER[3]
_INNER = [re.compile(r"\t"), *HINT_MARKS, *_OUTER[:2], _COMMA]
_BRACKETS = re.compile(r" ?\((?=[^()]*\)\W*$)")
_NUMBER = re.compile(r"(?:^|[,;]? )\d{1,6}[.)] ")
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_LITTLE_WORDS = folded(vocabulary.LITTLE_WORDS)
_DASH = re.compile(" [-–—] ")
_SPACE = re.compile(" +")
_QUOTED_OR_BRACKETED = r'"[^"]{0,500}+"|\([^()]{0,500}+\)'
_FEW_LINES = 3


def run_rows(lines: Sequence[Line], job: Job) -> list[Row] | None:
    """The rows, if the lines hold several entries each."""
    if rows := _under_topics(lines, job):
        return rows
    sample = [line.text[:LONGEST_LINE].strip() for line in lines[: limits.HEADING_ROWS]]
    if len(lines) <= _FEW_LINES:
        # The others may be a title.
        longest = max(sample, key=len)
        sample = [text for text in sample if 2 * len(text) > len(longest)]
    own = [found[1]] if (found := common_sign(sample)) and _parts_entries(*found) else []
    if sample[0].startswith(("1.", "1)")) and len(sample) == 1:
        own.insert(0, _NUMBER)
    for outer in [*own, *_OUTER]:
        cut = [list(_pieces(text, outer)) for text in sample]
        for inner in [*_INNER, *own, _BRACKETS, _HYPHEN]:
            if inner is not outer and _are_pairs(cut, outer, inner):
                return _pairs(lines, outer, inner, job)
    return _single(lines, sample[0], own, job) if len(sample) == 1 else None


def _parts_entries(run: str, pattern: re.Pattern[str]) -> bool:
    return run not in ("-", "_", ".", "...", "…", "&", "___")


def _pieces(text: str, outer: re.Pattern[str]) -> Iterator[str]:
    start = 0
    for found in re.finditer(f"{_QUOTED_OR_BRACKETED}|(?P<cut>{outer.pattern})|$", text):
        if found["cut"] is not None or not found[0]:
            if piece := text[start : found.start()].strip():
                yield piece
            start = found.end()


def _are_pairs(cut: list[list[str]], outer: re.Pattern[str], inner: re.Pattern[str]) -> bool:
    pieces = [piece for line in cut for piece in line]
    split = [found for piece in pieces if (found := inner.search(piece, 1))]
    most_in_line = max(map(len, cut))
    if not most(len(line) > 1 for line in cut):
        return False
    if not all(inner.search(line[0], 1) for line in cut if line):
        return False
    if inner is _HYPHEN and not 3 < len(pieces) == len(split):
        return False
    if len(cut) > 1 and len(split) < 0.9 * len(pieces):
        return False
    if inner is not _COMMA and not most(len(inner.findall(found.string)) == 1 for found in split):
        return False
    if len(split) < len(pieces) and (len(split) < 3 or len(split) < 0.6 * len(pieces)):
        return False
    short = most((length_of(found.string[: found.start()]) <= 3 for found in split), 0.7)
    if not short and (len(split) < 3 or _COMMA in (inner, outer)):
        return False
    if inner is _COMMA or inner is _BRACKETS:
        # Two columns may each have a comma or brackets: `niño, niña;boy, girl`.
        spaced = most(found.string[found.end() :].startswith(" ") for found in split)
        if most_in_line < 3 and (len(cut) > 1 or spaced or inner is _BRACKETS):
            return False
        return len(cut) == 1 or not spaced
    # One pair, a comma and another pair is asked about with the other commas.
    return not (
        outer is _COMMA and inner in HINT_MARKS and len(cut) == 1 and len(split) == len(pieces)
    )


def _pairs(
    lines: Sequence[Line], outer: re.Pattern[str], inner: re.Pattern[str], job: Job
) -> list[Row]:
    job.guess("reading.pairs_in_line")
    rows: list[Row] = []
    for number, text in lines:
        for place, piece in enumerate(_pieces(text.rstrip(". "), outer)):
            cells = inner.split(piece, 1)
            if inner is _BRACKETS and len(cells) > 1:
                cells[1] = cells[1].rpartition(")")[0]
            last = rows[-1].cells if place else []
            # A hint may have a comma or a semicolon of its own.
            goes_on = len(cells) == 1 < len(last) and length_of(piece) > 1 + (outer is not _COMMA)
            if goes_on and outer.pattern in ",;" and len(last[1]) < limits.MAX_CELL_LENGTH:
                last[1] += f"{outer.pattern} {piece}"
            else:
                _add(rows, Row(number, cells), job)
    return rows


def _add(rows: list[Row], row: Row, job: Job) -> None:
    rows.append(row)
    if len(rows) % STEP == 0:
        check_count(len(rows))
        job.report(0)


def _single(
    lines: Sequence[Line], text: str, own: list[re.Pattern[str]], job: Job
) -> list[Row] | None:
    """One line, whose pieces are words and hints by turns, or words between odd separators."""
    for outer in [*own, *_OUTER[:4], _DASH]:
        pieces = list(_pieces(text, outer))
        if len(pieces) > 3 and _alternate(pieces):
            return _by_turns(lines, outer, job)
        unusual = outer in own or outer is _DASH
        if len(pieces) > 2 and unusual and all(length_of(piece) <= 3 for piece in pieces):
            return _words(lines, outer, job)
    unbroken = not re.search(r"[^\w\s'-]", text)
    words = text.split()
    listed = len(words) > 5 and _LITTLE_WORDS.isdisjoint(map(fold, words))
    if unbroken and "\t" not in text and (listed or len(text) > SECRET_LIMIT):
        return _words(lines, _SPACE, job)
    return None


def _alternate(pieces: list[str]) -> bool:
    pairs = list(zip(pieces[::2], pieces[1::2], strict=False))
    return is_header(pieces[:2]) or most(
        (
            length_of(word) < length_of(hint) > 2 or (capitalised(hint) and not capitalised(word))
            for word, hint in pairs
        ),
        0.74,
    )


def _asked(default: str, other: str, job: Job) -> str:
    options = [Option(value, f"reading.separates_{value}") for value in (default, other)]
    return job.ask("run", "reading.ask_separator", options, default)


def _by_turns(lines: Sequence[Line], outer: re.Pattern[str], job: Job) -> list[Row]:
    size = 2 if _asked(HINTS, WORDS, job) == HINTS else 1
    rows: list[Row] = []
    for number, text in lines:
        pieces = _pieces(text, outer)
        while cells := list(islice(pieces, size)):
            _add(rows, Row(number, cells), job)
    return rows


def _words(lines: Sequence[Line], outer: re.Pattern[str], job: Job) -> list[Row]:
    if _asked(WORDS, WHOLE, job) == WHOLE:
        return [Row(number, [text]) for number, text in lines]
    longest = max(lines, key=lambda line: len(line.text))
    rows: list[Row] = []
    for line in lines:
        for piece in _pieces(line.text, outer) if line is longest else [line.text]:
            _add(rows, Row(line.number, [piece]), job)
    return rows


def _under_topics(lines: Sequence[Line], job: Job) -> list[Row] | None:
    """As in `Animales: perro, gato, oso`, line after line."""
    parts = [line.text[:LONGEST_LINE].partition(":") for line in lines[: limits.SAMPLE_ROWS]]
    listed = (is_topic(topic.strip("-*• ")) and "," in words for topic, _, words in parts)
    if len(lines) < 2 or not most(listed, 0.49) or _asked(WORDS, HINTS, job) == HINTS:
        return None
    rows: list[Row] = []
    for number, text in lines:
        topic, colon, words = text.partition(":")
        if colon:
            job.pass_over(number, topic, "reading.is_title")
        pieces = _pieces((words if colon else text).rstrip(". ").lstrip("* "), _COMMA)
        for piece in last_two_apart(list(islice(pieces, 2 * limits.MAX_ROWS))):
            _add(rows, Row(number, [piece]), job)
    return rows
