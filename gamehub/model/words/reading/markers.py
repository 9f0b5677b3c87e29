"""What people put around a word: numbers, bullets, quotes, and the mark before a hint."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from gamehub.model.spreadsheet import unguarded
from gamehub.model.words.reading.rows import most

# Word's bullets are pasted as private-use characters of its symbol fonts.
_BULLET = (
    r"(?:[-+·•‣⁃∙§>–—→⇒\u25a0-\u25ff☐-☒★☆✓✔✅❖➔-➾\uf000-\uf0ff]\ufe0f?"
    r"|\*(?![^*\s][^*\n]{0,99}\*|\*))"
)
_ALWAYS = (
    rf"{_BULLET}(?: ?\[[ xX]\])?|\(?\d{{1,6}} ?\)\.?|\d{{1,6}} ?\.(?![\dºª°]|er\b)[-)]?"
    r"|\#\d{1,6}[.:)]?|\[\d{1,6}\]|\(?[a-zA-Z]\)|o(?=\t)"
)
# These also begin real words (101 dálmatas, J. K. Rowling), so they count only in a series.
_IN_SERIES = (
    r"(?:\d{1,3}\.)?(?P<number>\d{1,6})(?:\.?[ºª°]\.?|[^\S\n]?[-–—:]|\.?(?=\s))"
    r"|(?P<letter>[a-zA-Z]|[ivxIVX]{2,5})[.)](?=\s)"
)
_AROUND = r"[^\S\n]*+(?:{})[^\S\n]*+(?=[^\s,;|])"
_MARKER = re.compile(_AROUND.format(_ALWAYS))
_ANY_MARKER = re.compile(_AROUND.format(f"{_ALWAYS}|{_IN_SERIES}"))
_SERIES_MARKER = re.compile(_AROUND.format(_IN_SERIES))
_NUMBER = re.compile(r"[ (]*+(\d{1,6})")
_AND = re.compile(r"(\S++(?: \S++)??) (?:y|e|and) (\S++(?: \S++)?)")
_LABEL = re.compile(r"[\W\d_ºª]*|\(?[a-z][.)]|o|true|false|verdadero|falso", re.I)

HINT_MARKS = (
    re.compile(r"(?<!\d):(?!//)|:(?![\d/])"),
    re.compile(r"(?<=\s)--?(?=\s|$)|(?<=\w)-(?=\s)|(?<!\d)[–—]|[–—](?!\d)"),
    re.compile(r"[-=]>|→|="),
)
# Where a line has no mark, bold or code may set the word apart, or italics the hint.
EMPHASISED = re.compile(
    r"""((\*\*|__|`|\*|_)[^*_`]++\2)[ ]++(?![-:–—=→|,;/]|\([^()]*+\)[ ]?[-:–—=])(.+)
      | ([^*_`:–—=|,;]*[^\W_])[ ]((`|\*|_)(?![ ])[^*_`]++\6)$""",
    re.VERBOSE,
)
# A gender or a pronunciation between a word in bold and its mark: `**faro** (m.): Torre`.
_ANNOTATED = re.compile(r"(\*\*[^*]++\*\*) [*_]?([(\[/][^()\[\]/]{1,30}[)\]/])[*_]? ?[-:–—=] (.+)")
_PAIRS = (("**", "**"), ('"', '"'), ("“", "”"), ("«", "»"), ("‘", "’"), ("'", "'"))


def marker_for(lines: Sequence[str]) -> re.Pattern[str]:
    """What numbers or bullets look like in a list that begins with these lines."""
    found = [match for line in lines if (match := _SERIES_MARKER.match(line))]
    numbers = [int(match[1]) for line in lines if (match := _NUMBER.match(line))]
    # One series may be numbered in several ways: `1.`, `2)`, `3º`.
    if found and len(numbers) > 2 and numbers == list(range(1, len(lines) + 1)):
        return _ANY_MARKER
    places = [int(m["number"]) if m["number"] else ord(m["letter"][-1]) for m in found]
    counts_up = most(after == before + 1 for before, after in pairwise(places))
    roman = [match["letter"] for match in found[:2]] in (["i", "ii"], ["I", "II"])
    return _ANY_MARKER if (counts_up or roman) and 2 * len(found) >= len(lines) else _MARKER


def unmarked(text: str, marker: re.Pattern[str]) -> str:
    match = marker.match(text)
    return text[match.end() :] if match else text


def last_two_apart(items: list[str]) -> list[str]:
    """For an enumeration that ends `azul y verde`."""
    last = _AND.fullmatch(items[-1]) if len(items) > 1 else None
    alone = last and not any(map(_AND.fullmatch, items[:-1]))
    return [*items[:-1], *last.groups()] if last and alone else items


def is_label(cell: str) -> bool:
    """Whether the cell is a number, a date, a bullet or a tick rather than text."""
    return bool(_LABEL.fullmatch(cell))


def unwrapped(cell: str) -> str:
    """Without quotes or bold around the whole of it, nor our guard against formulas."""
    cell = cell.strip()
    if cell[:1].isalnum():
        return cell
    for opening, closing in _PAIRS:
        if cell.startswith(opening) and cell.endswith(closing):
            inner = cell[len(opening) : -len(closing)]
            if inner and opening not in inner and closing not in inner:
                cell = inner.strip()
    return unguarded(cell)


def hint_marks_for(lines: Sequence[str]) -> list[re.Pattern[str]]:
    """The list's usual mark first, so that another one may be part of a word."""
    score: Counter[re.Pattern[str]] = Counter()
    for line in lines:
        found = sorted((m.start(), i) for i, p in enumerate(HINT_MARKS) if (m := p.search(line, 1)))
        for rank, (_, index) in enumerate(found):
            score[HINT_MARKS[index]] += 10 if rank else 11
    return sorted(HINT_MARKS, key=lambda mark: -score[mark])


def split_at_mark(line: str, marks: Sequence[re.Pattern[str]]) -> list[str]:
    if annotated := _ANNOTATED.match(line):
        return [annotated[1], annotated[3], annotated[2]]
    for mark in marks:
        if match := mark.search(line, 1):
            word, hint = line[: match.start()], line[match.end() :]
            for bold in ("**", "__", "*"):
                if word.startswith(bold) and hint.startswith(bold) and not word.endswith(bold):
                    word, hint = word[len(bold) :], hint[len(bold) :]
            hint = hint.removesuffix(f" {match[0]}")
            # With nothing after it the colon stays, for now, as the sign of a title.
            return [word, hint] if hint.strip() else [word + ":" * (match[0] == ":")]
    if found := EMPHASISED.match(line):
        return [found[1] or found[4], found[3] or found[5]]
    return [line]
