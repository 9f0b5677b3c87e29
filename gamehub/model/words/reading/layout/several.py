"""Several entries on one line: `sol, luna, mar`, or `faro,Torre;nube,Flota`."""

import re
from collections.abc import Sequence
from statistics import fmean

from gamehub.model.words.reading.document import Kind, Row
from gamehub.model.words.reading.layout.cells import clean
from gamehub.model.words.reading.layout.separators import is_pair, is_typed_pair
from gamehub.model.words.reading.layout.signs import Profile, is_capitalised, length, share

# Scores, on the scale of the separators' own.
_CERTAIN, _LIKELY, _PLAUSIBLE, _POSSIBLE, _OFFERED = 1.2, 0.7, 0.4, 0.25, 0.01
# Of two that score the same, the first is taken.
_SIGNS = ("|", ";", "\t", "   ", " ## ", " / ", " • ", " · ", " - ", ". ", ",", " ")
_SHIELDED = re.compile(r'\([^()]*+\)|"[^"]*+"|(?<=[:=–—])  ++')
_LAST = re.compile(r" (?:y|e|and) ")
_LOOSE_PAIR = re.compile(r"\w(?:, | ## | \()")
_ENOUGH_OF_A_LINE = 3000


def likeliest_sign(lines: Sequence[Row]) -> tuple[str, float]:
    """The sign that may part the entries, if any does, and its score."""
    texts = [row.text[:_ENOUGH_OF_A_LINE] for row in lines]
    scores = {sign: _score(texts, sign) for sign in _SIGNS}
    sign = max(scores, key=scores.__getitem__)
    return (sign, scores[sign]) if scores[sign] else ("", 0)


def one_to_a_line(row: Row, sign: str) -> list[Row]:
    return [Row(row.number, (text,), Kind.LINE, topic=row.topic) for text in _split(row.text, sign)]


def _split(line: str, sign: str) -> list[str]:
    line = _SHIELDED.sub(lambda found: found[0].replace(sign, "\0"), line.rstrip(". ") + " ")
    pieces = line.split(sign)
    if sign == "," and len(pieces) > 2 and not is_pair(pieces[-1]):
        pieces[-1:] = _LAST.split(pieces[-1], 1)
    return [text for piece in pieces if clean(text := piece.replace("\0", sign).strip())]


def _score(lines: list[str], sign: str) -> float:
    runs = [run for line in lines if len(run := _split(line, sign)) > 1]
    if not runs:
        return 0
    widths = [len(run) for run in runs]
    pieces = Profile([piece for run in runs for piece in run])
    is_vast = len(lines) < 5 and min(widths) > 20 and len(set(widths)) == len(widths)
    if sign == " ":
        if is_vast and not pieces.share(lambda text: text[-1] in ",;.:"):
            return _CERTAIN
        return _POSSIBLE * (len(lines) == 1 and widths[0] > 4)
    in_two_columns = sign.isspace() and pieces.share(is_typed_pair) > 0.85
    if is_vast or (in_two_columns and 2 * len(runs) > len(lines)):
        return _CERTAIN
    are_titles = all(sign not in line and length(line) < 5 for line in lines[:-1])
    is_alone = len(runs) == 1 and len(lines) <= 3 and (are_titles or sign != ",")
    if pieces.share(lambda text: is_pair(text) or _LOOSE_PAIR.search(text)) > 0.7:
        return _CERTAIN if is_alone else 0
    if pieces.length > 3.2 or pieces.wording < 0.7 or pieces.share(is_pair) > 0.15:
        return _OFFERED
    return _score_of_one(runs[0]) if is_alone else _score_of_many(runs, lines, sign)


def _score_of_one(run: list[str]) -> float:
    """A few pieces may be those of a saying."""
    is_sentence = is_capitalised(run[0]) and not is_capitalised(run[1])
    if len(run) > 2 + is_sentence:
        return _CERTAIN
    return _POSSIBLE if is_sentence or Profile(run).length > 2 else _PLAUSIBLE


def _score_of_many(runs: list[list[str]], lines: list[str], sign: str) -> float:
    """The rows of a table have one width, or a word and then something of another kind."""
    widths = [len(run) for run in runs]
    firsts, seconds = (Profile([run[place] for run in runs]) for place in (0, 1))
    are_unlike = firsts.translates(seconds) or seconds.explains(firsts)
    if are_unlike or fmean(widths) < 2.5 or 2 * sum(widths) < 3 * len(lines):
        return _OFFERED
    if sign == "," and share(lines, lambda line: ", " in line):
        return _LIKELY
    return 0.55 if len(set(widths)) > 2 else _OFFERED
