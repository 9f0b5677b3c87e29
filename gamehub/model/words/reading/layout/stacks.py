"""Entries that take several lines: a hint under its word, or one named field to a line."""

from collections import Counter
from itertools import pairwise

from gamehub.model.words.reading.document import Kind, Row
from gamehub.model.words.reading.layout.cells import clean
from gamehub.model.words.reading.layout.job import Job, options
from gamehub.model.words.reading.layout.names import name_of, names_a_topic
from gamehub.model.words.reading.layout.signs import (
    FOREIGN,
    Profile,
    language_of,
    length,
    sample,
    share,
)


def alternating(rows: list[Row], job: Job) -> list[Row]:
    """The lines as they are, or in twos, or as blank lines group them."""
    if len(rows) < 2:
        return rows
    titles, groups = max(_groupings(rows), key=lambda found: _contrast(found[1]))
    contrast = _contrast(groups)
    best = "hints" if contrast >= 0.5 else "words"
    rivals = ("hints", "words") if 0.25 <= contrast < 0.8 else ()
    if job.decide("alternating", options("alternating", "words", "hints"), best, rivals) == "words":
        return rows
    return titles + [
        group[0]._replace(cells=tuple(row.text for row in group), kind=Kind.CELLS, gap=False)
        for group in groups
    ]


def _groupings(rows: list[Row]) -> list[tuple[list[Row], list[list[Row]]]]:
    """The ways to group the lines, each after the titles that it leaves over."""
    found: list[tuple[list[Row], list[list[Row]]]] = []
    starts = [place for place, row in enumerate(rows) if row.gap or not place]
    if 1.7 <= len(rows) / len(starts) <= 4.5 and len(starts) > 1:
        found.append(([], [rows[a:b] for a, b in pairwise([*starts, len(rows)])]))
    is_titled = len(rows) % 2 and (names_a_topic(rows[0].text) or name_of(rows[0].text).plain)
    for first in sorted((0, 1)[is_titled:], key=lambda first: (len(rows) - first) % 2):
        found.append((rows[:first], [rows[at : at + 2] for at in range(first, len(rows), 2)]))
    return found


def _contrast(groups: list[list[Row]]) -> float:
    """How unlike the first line of each group is to the second, from 0 to 1."""
    pairs = [(group[0].text, group[1].text) for group in sample(groups) if len(group) > 1]
    if len(pairs) < 2:
        return 0
    upper, lower = (Profile([clean(pair[side]) for pair in pairs]) for side in (0, 1))
    if share(sample(groups), lambda group: group[-1].listed) > 0.5:
        return 0
    if lower.explains(upper) or upper.explains(lower):
        turns = Counter(
            length(one) < length(two) for one, two in pairs if length(one) != length(two)
        )
        if max(turns.values(), default=0) < 0.75 * len(pairs):
            return 0.4
        return 1 if len(pairs) > 2 else 0.6
    if upper.translates(lower):
        are_known = FOREIGN not in (upper.language, lower.language)
        return 1 if len(pairs) > (2 if are_known else 7) else 0.6
    # A title here and there puts the lines out of step, but neighbours still differ.
    languages = [language_of([text]) for pair in pairs for text in pair]
    changes = share(pairwise(languages), lambda two: set(two) == {"es", "en"})
    in_twos = all(len(group) == 2 and group[0].gap for group in sample(groups)[1:])
    return 0.4 if changes > 0.4 or (in_twos and len(pairs) > 2) else 0


def cards(rows: list[Row], job: Job) -> list[Row]:
    """`Palabra: faro` over `Pista: Torre`, again and again, is a table on its side."""
    labels = Profile([clean(row.cell(0)) for row in rows if len(row.cells) == 2])
    is_named = labels.share(lambda text: name_of(text).known or len(text) == 1) > 0.6
    if not (labels.repetitive and is_named and 2 * len(labels.texts) >= len(sample(rows))):
        return rows
    found: list[tuple[Row, dict[str, str]]] = []
    for row in rows:
        label, value = (clean(row.cell(0)), row.cells[1]) if row.cells[1:] else ("", row.text)
        if not label or labels.texts.count(label) < 2:
            label, value = "", row.text
        if not found or label in found[-1][1]:
            found.append((row, {}))
        found[-1][1][label] = value
    job.is_typed = False
    names = tuple(dict.fromkeys(name for _, fields in found for name in fields))
    table = [row._replace(cells=tuple(fields.get(n, "") for n in names)) for row, fields in found]
    return [Row(rows[0].number, names, Kind.NAMES), *table]
