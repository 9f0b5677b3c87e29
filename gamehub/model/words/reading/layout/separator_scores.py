"""How well each separator divides some lines into a tidy word and something more, from 0 to 1."""

import re
from collections.abc import Sequence
from statistics import fmean

from gamehub.model.words.reading.document import Row
from gamehub.model.words.reading.layout import separators
from gamehub.model.words.reading.layout.cells import clean
from gamehub.model.words.reading.layout.names import name_of
from gamehub.model.words.reading.layout.separators import BRACKETS, COMMA, SPACE, Separator
from gamehub.model.words.reading.layout.signs import (
    ARTICLES,
    FOREIGN,
    Profile,
    is_a_question,
    is_capitalised,
    is_form_of,
    length,
    share,
)

# Trust in a sign that is taken but asked about, and in one that is only asked about.
_PLAUSIBLE, _POSSIBLE = 0.42, 0.22
# As programs write it: the first has no space after it, or stands beside a cell in quotes.
_BARE_COMMA = re.compile(r'[^,]*+,\S|"[^"]*+" ?,|.*, ?"')


def scores(lines: Sequence[Row]) -> dict[Separator, float]:
    found = [*separators.own_separator([row.text for row in lines]), *separators.KNOWN]
    return {separator: _score(lines, separator) for separator in found}


def _score(lines: Sequence[Row], separator: Separator) -> float:
    found = [cells for _, cells in separators.records(lines, separator)]
    filled = ([*filter(None, map(clean, cells))] for cells in found)
    if not (pairs := [cells for cells in filled if len(cells) > 1]):
        return 0
    reach = len(pairs) / len(found)
    tidiness = fmean(_tidiness(cells[0]) for cells in pairs)
    if separator.delimiter:
        # One with nothing after it counts too, as spreadsheets leave it.
        reach = share(found, lambda cells: len(cells) > 1)
        if len(found) > 1 and len(found[0]) > 2 and len(set(map(len, found))) == 1:
            tidiness = 1.1
    return _trust(separator, lines, pairs, reach) * reach * tidiness


def _tidiness(word: str) -> float:
    return 0.6 if separators.is_pair(word) else 0.8 if length(word) > 6 else 1


def _trust(
    separator: Separator, lines: Sequence[Row], pairs: list[list[str]], reach: float
) -> float:
    left, right = (Profile([cells[side] for cells in pairs]) for side in (0, 1))
    if separator is COMMA:
        by_program = share(lines, lambda row: _BARE_COMMA.match(row.text)) > reach / 2
        has_header = all(name_of(cell).known for cell in pairs[0])
        return 0.9 if by_program or has_header else _trust_in_punctuation(left, right)
    if separator is separators.SEMICOLON and reach < 0.7 and left.length > 2.5:
        return _trust_in_punctuation(left, right)
    if separator.trust < COMMA.trust:
        return _trust_in_weak_sign(separator, left, right) * reach ** (
            1 + (separator is not BRACKETS)
        )
    return separator.trust * (reach if separator is separators.STYLE else 1)


def _are_forms(left: Profile, right: Profile) -> bool:
    return (
        share(zip(left.texts[:40], right.texts, strict=False), lambda two: is_form_of(*two)) > 0.6
    )


def _trust_in_punctuation(left: Profile, right: Profile) -> float:
    """Sayings have commas too, and so has a word with its other forms."""
    if _are_forms(left, right):
        return 0
    if right.explains(left) and left.length < 1.7:
        return COMMA.trust
    if len(left.texts) == 1:
        return _POSSIBLE
    if left.translates(right) and left.length < 3:
        return COMMA.trust
    return _PLAUSIBLE if left.length < 2 else _POSSIBLE


def _trust_in_weak_sign(separator: Separator, left: Profile, right: Profile) -> float:
    """A space, a hyphen or a bracket divides a line only if its two sides are unlike."""
    ends_in_article = left.share(lambda text: text.rpartition(" ")[2].lower() in ARTICLES) > 0.5
    if len(left.texts) < 2 or right.repetitive or ends_in_article or _are_forms(left, right):
        return 0
    are_counts = not right.share(lambda text: any(map(str.isalpha, text))) and left.wording > 0.8
    start_anew = right.share(is_capitalised) > 0.9 and left.share(is_capitalised) < 0.3
    are_answers = separator is BRACKETS and left.share(is_a_question) > 0.9
    if are_counts or start_anew or are_answers or left.share(lambda text: text[-1] in "?)]/") > 0.9:
        return 0.7
    if (
        separator is not SPACE
        and left.wording > 0.5
        and (right.explains(left) or left.translates(right))
    ):
        return 0.78
    spoken = {left.language, right.language} - {"", FOREIGN}
    if len(spoken) > 1 or abs(left.latin - right.latin) > 0.45:
        return 0.6 if len(left.texts) > 7 else _PLAUSIBLE
    return _POSSIBLE if separator is BRACKETS and right.length > 1.5 else 0
