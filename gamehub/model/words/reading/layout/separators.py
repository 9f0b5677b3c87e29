"""The signs that may stand between a word and its hint, and how each one divides a line."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from gamehub.model.words.reading.document import CLOSE, OPEN, Kind, Row
from gamehub.model.words.reading.layout.names import name_of
from gamehub.model.words.reading.layout.signs import (
    ARTICLES,
    is_capitalised,
    language_of,
    sample,
    share,
)
from gamehub.model.words.reading.limits import MAX_COLUMNS


class Separator(NamedTuple):
    """`trust` is how seldom it means anything else. A `delimiter` is one of CSV, with its quotes.

    A pattern with groups matches a whole line, and its groups are the cells.
    """

    name: str
    trust: float
    pattern: re.Pattern[str]
    delimiter: str = ""

    def split(self, line: str, most: int = 0) -> list[str]:
        if self.pattern.groups:
            found = self.pattern.fullmatch(line[:2000].strip())
            return [cell for cell in found.groups() if cell] if found else [line]
        return self.pattern.split(line, most)


def _delimiter(name: str, trust: float, sign: str) -> Separator:
    return Separator(name, trust, re.compile(re.escape(sign)), sign)


def _typed(name: str, trust: float, pattern: str) -> Separator:
    return Separator(name, trust, re.compile(pattern))


# Not the sign of a verb's change, as in `poder o→ue`.
_NO_CHANGE = r"(?!(?:(?<=[ (][eiou].)|(?<=[ (][eiou][ -].)) ?(?:ie|ue|[iu])\b)"
# Nor inside brackets, as in `tener (e -> ie)`.
_OUTSIDE = rf"{_NO_CHANGE}(?![^()]{{0,40}}\))"
_SPAN = f"{OPEN}[^{CLOSE}]*+{CLOSE}"
_ARTICLE = "|".join(sorted(ARTICLES))

TAB, COMMA = _delimiter("tab", 1, "\t"), _delimiter("comma", 0.8, ",")
SEMICOLON, BAR = _delimiter("semicolon", 0.95, ";"), _delimiter("bar", 0.98, "|")
EQUALS = _typed("equals", 0.94, rf"(?:<?(?<![-=])[-=]++>+|:?={{1,3}}|[→⇒↔➔➜⟶≠]){_OUTSIDE}")
DASH = _typed(
    "dash", 0.93, rf"(?:(?<=[\s{CLOSE}])-{{1,3}}(?=[\s{OPEN}])|\.?(?<!:)-\s|[–—]){_OUTSIDE}"
)
COLON = _typed("colon", 0.92, rf"(?::(?!//|:)(?<!::)(?!(?<=\d:)\d)-?|：){_OUTSIDE}")
SPACES = _typed("spaces", 0.85, r"(?<=\S)(?:[ \xa0]{2,}+|\s?[.…]{3,}+\s?)(?=\S)")
STYLE = _typed("style", 0.82, rf"({_SPAN}|[^{OPEN}]++(?={_SPAN}$))[\s:=–—-]*+({_SPAN})?(.*)")
BRACKETS = _typed("brackets", 0.6, r'([^(\["]++)[(\["]([^()\[\]]+)[)\]"]\.?')
HYPHEN = _typed("hyphen", 0.6, rf"(.*[\w)])-{_NO_CHANGE}(\w.*)")
# The answer after its clue, which the lookahead makes the first cell.
_UPPER = r"[A-ZÀ-Ý][A-ZÀ-Ý ]++"
CAPITALS = _typed("capitals", 0.96, rf"(?=.*[.?!] ({_UPPER})\.?$)(.*[a-zà-ÿ][.?!]) {_UPPER}\.?")
# After a question, before another script, after a note, before a capital or a number, or else
# after the first word.
_NOTE = r"[^(\[/]++(?<= )[(\[/][^)\]/]++[)\]/](?= \w)"
_LATIN = r"[\0-\u036f\u1e00-\u206f]+(?= [^\0-\u036f\u1e00-\u206f])"
_FIRST = rf".+\?|{_LATIN}|{_NOTE}|(?i:(?:{_ARTICLE}) )?(?:.[^A-Z\d]*(?= [A-Z\d])|\S++)"
SPACE = _typed("space", 0.6, rf"({_FIRST}) ([^(\[].*)")

STRONG = (TAB, BAR, SEMICOLON, EQUALS, DASH, COLON)
KNOWN = (*STRONG, CAPITALS, SPACES, STYLE, COMMA, BRACKETS, HYPHEN, SPACE)
# A typed list may go from one of these to another.
INTERCHANGEABLE = (TAB, EQUALS, DASH, COLON)
_ANY_TYPED = "|".join(separator.pattern.pattern for separator in INTERCHANGEABLE)
_PAIR = re.compile(rf"[^\W_][^\w\t]{{0,4}}(?:[|;]|,(?=\S)|{_ANY_TYPED})\W*+\w")
_OWN_SIGN = re.compile(
    r"(?<= )(?:[^\w\s(\"'¿¡\x02\x03]{1,8}|<sep>)(?= )"
    rf"|(?<=[^\W_])[#:~/*@$&^_;|>-]{{1,8}}{_NO_CHANGE}(?=\w)|(?<=\w{{4}})\.(?= )"
)
_TIGHT_DASH = re.compile(r"(?<=\w{3}) ?-(?=\w{3})")
_LONGEST_QUOTE = 40


def is_pair(line: str) -> bool:
    """Whether a line has a sign that nearly always comes before a hint."""
    return bool(_PAIR.search(line[:300])) or len(STYLE.split(line)) > 1


def is_typed_pair(text: str) -> bool:
    """As `is_pair`, but for commas and the like, which also part the senses of a word."""
    return any(len(separator.split(text[:300])) > 1 for separator in (EQUALS, DASH, COLON))


def own_separator(lines: Sequence[str]) -> list[Separator]:
    """The sign that nearly every line has, if it is none of those that we know."""
    # In order, so that of two as common the first in the line is taken.
    counts = Counter(s for line in lines for s in dict.fromkeys(_OWN_SIGN.findall(line[:200])))
    for sign, count in counts.most_common(3):
        is_known = sign == "-" or any(each.pattern.fullmatch(sign) for each in STRONG)
        if count >= max(2, 0.6 * len(lines)) and not is_known:
            # One sign alone is often part of the words: `alto/a`, `sal & pimienta`.
            is_table = sign not in "/_." and share(line.count(sign) > 1 for line in lines) > 0.8
            return [_typed(sign, 0.99 if len(sign) > 1 or is_table else 0.6, re.escape(sign))]
    return []


def records(rows: Sequence[Row], separator: Separator) -> Iterator[tuple[Row, list[str]]]:
    """Each line with its cells. A cell in quotes may run over several lines."""
    place = 0
    while place < len(rows):
        row, used = rows[place], 1
        cells = separator.split(row.text)
        if separator.delimiter and '"' in row.text:
            cells, used = _quoted(rows, place, separator.delimiter) or (cells, 1)
        yield row, cells
        place += used


def _quoted(rows: Sequence[Row], place: int, delimiter: str) -> tuple[list[str], int] | None:
    """Nothing, if the quotes are somebody's text rather than those of CSV."""
    loose_end = re.compile(f'" +(?={re.escape(delimiter)}|$)')
    lines = (loose_end.sub('"', row.text) + "\n" for row in rows[place : place + _LONGEST_QUOTE])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    swallowed = delimiter != "," and any(delimiter in cell.partition("\n")[2] for cell in cells)
    return None if swallowed and delimiter != ";" else (cells, reader.line_num)


def divided(rows: Sequence[Row], separator: Separator) -> list[Row]:
    """The lines as cells. Signs beyond those that most lines have belong to the text."""
    found = list(records(rows, separator))
    width = _width([cells for _, cells in sample(found)])
    # Tabs that only line up the hints.
    are_padding = separator is TAB and len({len(cells) for _, cells in found} - {1}) > 1
    are_padding &= all(cells[0] != "" and len(cells) - cells.count("") < 3 for _, cells in found)
    # Above lines that all have one separator, another is the punctuation of a title.
    top = [*takewhile(lambda each: _may_be_a_title(each[1]), found[:4])]
    is_even = not any(len(cells) == 1 and is_pair(row.text) for row, cells in found[len(top) :])
    titles = len(top) if is_even and len(found) > 2 * len(top) else 0
    result = []
    for place, (row, cells) in enumerate(found):
        if len(cells) == 1 and separator is not COMMA and place >= titles:
            cells = _divided_otherwise(cells[0], separator)
        elif are_padding:
            cells = [*filter(None, cells), ""]
        elif len(cells) > width and separator not in (TAB, SPACES, STYLE):
            cells = _narrowed(row.text, cells, width, separator)
        result.append(row._replace(cells=tuple(cells[:MAX_COLUMNS]), kind=Kind.CELLS))
    return result


def _may_be_a_title(cells: list[str]) -> bool:
    spoken = {language_of([half]) for half in _divided_otherwise(cells[0], COMMA)}
    return len(cells) == 1 and is_capitalised(cells[0]) and spoken != {"es", "en"}


def _width(found: list[list[str]]) -> int:
    widths = sorted(len(cells) for cells in found if len(cells) > 1) or [2]
    headers = (
        cells for cells in found[:5] if share(cells, lambda c: name_of(c.strip()).known) > 0.5
    )
    return max([widths[len(widths) // 4], *map(len, headers)])


def _divided_otherwise(line: str, usual: Separator) -> list[str]:
    splits = [each.split(line, 1) for each in (*INTERCHANGEABLE, *[SPACES] * (usual is TAB))]
    # A hyphen is part of a word, unless the language changes there.
    halves = _TIGHT_DASH.split(line)
    if len(halves) == 2 and line.count(" ") < 4:
        spoken = [language_of([half]) for half in halves]
        splits += [halves] * (" -" in line or spoken.count("es") == 1)
    return next((cells for cells in splits if len(cells) > 1 and cells[0].strip()), [line])


def _narrowed(line: str, cells: list[str], width: int, separator: Separator) -> list[str]:
    if not separator.delimiter:
        return separator.split(line, width - 1)
    return [*cells[: width - 1], separator.delimiter.join(cells[width - 1 :])]
