"""Typed lines become rows of cells: what divides a line, and whether it holds several entries."""

import re
from collections.abc import Sequence
from statistics import mode

from gamehub.model.words.reading.document import Row
from gamehub.model.words.reading.layout import separator_scores, separators, several, stacks
from gamehub.model.words.reading.layout.cells import shown
from gamehub.model.words.reading.layout.job import Job, named_option, options
from gamehub.model.words.reading.layout.separators import (
    COMMA,
    KNOWN,
    SEMICOLON,
    SPACES,
    Separator,
    is_pair,
)
from gamehub.model.words.reading.layout.signs import (
    Profile,
    is_capitalised,
    is_prose,
    sample,
    share,
)
from gamehub.model.words.reading.result import Doubt

WHOLE, SEVERAL = "whole", "words"
# What a separator must score to be taken, and to be taken with no doubt.
_LIKELY, _SURE = 0.3, 0.45
_SPACED_COMMA = re.compile(r'([^\s,"]++ [^,"]++), ([^,]++)')
_IN_QUOTES = re.compile(r"""(["'])((?:(?!\1).|\1\1)*+)\1(?:[,;\t ]|"")*+""")


def as_cells(rows: list[Row], job: Job) -> list[Row]:
    rows = _unquoted(rows)
    lines = sample(rows)
    scores = separator_scores.scores(lines)
    between, certainty = several.likeliest_sign(lines)
    best, rivals = _likeliest(rows, scores, certainty)
    offered = [
        options("separator", each.name)[0] if each in KNOWN else named_option(each.name, each.name)
        for each in scores
        if any(len(each.split(row.text)) > 1 for row in lines) or (each.name == best)
    ]
    offered += options("separator", WHOLE, *[SEVERAL] * bool(between))
    chosen = job.decide("separator", offered, best, rivals)
    if chosen == SEVERAL:
        rows = [piece for row in job.paced(rows) for piece in several.one_to_a_line(row, between)]
        scores = separator_scores.scores(sample(rows))
        likeliest = max(scores, key=scores.__getitem__)
        chosen = likeliest.name if scores[likeliest] >= _SURE else WHOLE
    if chosen == WHOLE:
        return stacks.alternating(rows, job)
    separator = next(each for each in scores if each.name == chosen)
    job.is_typed |= not separator.delimiter
    divided = separators.divided(rows, separator)
    if job.is_typed and not job.answer("separator") and _are_uneven(sample(rows), separator):
        job.doubts.append(Doubt("reading.doubt_uneven"))
    if separator is COMMA and not job.answer("separator") and (saying := _cut_saying(rows)):
        job.doubts.append(Doubt("reading.doubt_comma", {"text": shown(saying, 40)}))
    return stacks.cards(divided, job)


def _cut_saying(rows: list[Row]) -> str:
    """A line whose first comma looks like punctuation, where nearly all are as programs write."""
    spaced = [found for row in rows if (found := _SPACED_COMMA.match(row.text))]
    if len(spaced) > max(1, 0.1 * len(rows)):
        return ""
    for found in spaced:
        left, right = Profile([found[1]]), Profile([found[2]])
        if is_capitalised(found[1]) and found[2][0].islower() and not left.translates(right):
            return found[0]
    return ""


def _are_uneven(lines: Sequence[Row], separator: Separator) -> bool:
    """Whether the lines follow no one pattern, as on a page with a design."""
    widths = [len(separator.split(row.text)) for row in lines]
    divided = [width for width in widths if width > 1]
    if len(divided) < 8:
        return False
    otherwise = sum(
        is_pair(row.text) for row, width in zip(lines, widths, strict=True) if width < 2
    )
    among_prose = share(lines, lambda row: len(separator.split(row.text)) < 2) > 0.4
    among_prose &= share(lines, lambda row: not is_pair(row.text) and is_prose(row.text)) > 0.2
    is_ragged = separator is SPACES and share(divided, mode(divided).__eq__) < 0.75
    return is_ragged or among_prose or otherwise > 0.6 * len(divided)


def _unquoted(rows: list[Row]) -> list[Row]:
    """A spreadsheet that held whole lines in one column saves each in quotes."""
    if share(sample(rows), lambda row: _IN_QUOTES.fullmatch(row.text)) < 0.6:
        return rows
    return [
        row._replace(cells=(found[2].replace('""', '"'),))
        if (found := _IN_QUOTES.fullmatch(row.text))
        else row
        for row in rows
    ]


def _likeliest(
    lines: Sequence[Row], scores: dict[Separator, float], of_several: float
) -> tuple[str, list[str]]:
    """The best answer, and those that come close."""
    ranked = {separator.name: score for separator, score in scores.items()}
    ranked |= {WHOLE: _LIKELY, SEVERAL: of_several}
    best, second = sorted(ranked, key=ranked.__getitem__, reverse=True)[:2]
    if best == WHOLE:
        # Few lines have a hint, or none. One after a long phrase may be the rest of a saying.
        pairs = [row.text for row in lines if is_pair(row.text)]
        fitting = [s for s in separators.STRONG if any(len(s.split(line)) > 1 for line in pairs)]
        if fitting:
            separator = max(fitting, key=scores.__getitem__)
            words = Profile([separator.split(line)[0] for line in pairs])
            return separator.name, [WHOLE] * (words.length > 2 and separator is SEMICOLON)
    if second == WHOLE and best in [each.name for each in separators.INTERCHANGEABLE]:
        return best, []
    close = ranked[second] > max(0.2, ranked[best] - 0.16) and ranked[best] < 0.6
    return best, [second] * close or [WHOLE] * (_LIKELY < ranked[best] < _SURE)
