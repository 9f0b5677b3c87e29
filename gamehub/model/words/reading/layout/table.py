"""One table, or one run of lines, becomes entries."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from gamehub.model.words.notation.articles import joined
from gamehub.model.words.reading.document import Kind, Row
from gamehub.model.words.reading.formats.anki import cloze
from gamehub.model.words.reading.formats.plain_text import typed_row, without_bullet
from gamehub.model.words.reading.layout import columns, lines, quizzes, vocabulary
from gamehub.model.words.reading.layout.cells import clean, is_emphasised
from gamehub.model.words.reading.layout.header import split_header
from gamehub.model.words.reading.layout.job import Candidate, Job
from gamehub.model.words.reading.layout.names import name_of
from gamehub.model.words.reading.layout.odd_rows import Item, without_odd_rows
from gamehub.model.words.reading.layout.outline import as_topic
from gamehub.model.words.reading.layout.separators import is_pair, is_typed_pair
from gamehub.model.words.reading.layout.signs import ARTICLES, is_wording, sample, share

# The scope of the questions about a column whose cells are whole lines.
_INNER = ".inner"
_NUMBER = re.compile(r"\A(\d{1,6})[ -](?=[^\W\d])")


def candidates(rows: list[Row], job: Job) -> list[Candidate]:
    rows = in_cells(_with_figures(_without_numbering(rows)), job)
    bold = {row.number for row in rows if is_emphasised(row.cell(0))}
    rows = [row._replace(cells=tuple(map(clean, row.cells))) for row in job.paced(rows)]
    rows = [row for row in rows if row.filled]
    header, rows = quizzes.answered(*split_header(rows, job)) if rows else ((), [])
    if not rows:
        return []
    rows = _with_articles_joined(rows, columns.fields_of(header, rows))
    layout = columns.choose(columns.fields_of(header, rows), job)
    if layout.topic and layout.topic.is_merged:
        rows = _filled_down(rows, layout.topic.place)
    is_settled = job.scope.endswith(_INNER) or bool(job.answer("separator"))
    used = [field for field in (*layout.words, *layout.hints) if field]
    is_whole_line = is_pair if len(used) == 1 else is_typed_pair
    is_settled |= job.is_typed or (len(used) > 1 and any(field.name.known for field in used))
    if not is_settled and all(field.share(is_whole_line) > 0.7 for field in used):
        return _from_columns_of_lines(rows, [field.place for field in used], job)
    found: list[Candidate] = []
    for place in range(len(layout.words)):
        items = [*_items(job.paced(rows), layout, place)]
        asker = replace(job, questions=[]) if place else job
        found += without_odd_rows(items, bold, bool(header), asker)
    if not header and not any(layout.hints):
        found.sort(key=lambda candidate: candidate.row)
    return found


def in_cells(rows: list[Row], job: Job) -> list[Row]:
    """Divides typed lines, and those that somebody pasted into one column of a table."""
    if (
        len(rows) == 1
        and rows[0].filled > 3
        and share(rows[0].cells, lambda cell: name_of(cell).known) < 0.5
    ):
        return [typed_row(rows[0].number, cell) for cell in rows[0].cells]
    if rows[0].kind is Kind.LINE and share(sample(rows), lambda row: cloze(row.text)) > 0.5:
        return [row._replace(cells=tuple(row.text.split("\t")), kind=Kind.CELLS) for row in rows]
    if rows[0].kind is not Kind.LINE:
        is_wide = max(share(some, lambda row: row.filled > 1) for some in (rows, rows[:3])) > 0.1
        if is_wide or rows[0].kind is Kind.NAMES or cloze(rows[0].text):
            return rows
        rows = [typed_row(row.number, row.text, row.gap)._replace(topic=row.topic) for row in rows]
    return lines.as_cells(rows, job)


def _with_articles_joined(rows: list[Row], fields: list[columns.Field]) -> list[Row]:
    """A column of articles belongs to the nouns beside it."""
    for articles, nouns in pairwise(fields):
        are_bare = nouns.share(lambda text: text.split()[0].lower() in ARTICLES) < 0.3
        if (
            articles.share(lambda text: text.lower() in ARTICLES) > 0.8
            and are_bare
            and nouns.has_content
        ):
            rows = [_joined(row, articles.place, nouns.place) for row in rows]
    return rows


def _joined(row: Row, article: int, noun: int) -> Row:
    text = joined(row.cell(article), row.cell(noun)).strip()
    return _with_cell(_with_cell(row, article, ""), noun, text)


def _filled_down(rows: list[Row], place: int) -> list[Row]:
    """Merged cells have their text in the first row only."""
    text = ""
    return [_with_cell(row, place, text := row.cell(place) or text) for row in rows]


def _with_cell(row: Row, place: int, text: str) -> Row:
    return row._replace(cells=(*map(row.cell, range(place)), text, *row.cells[place + 1 :]))


def _from_columns_of_lines(rows: list[Row], places: list[int], job: Job) -> list[Candidate]:
    """Each cell of these columns has both word and hint. Any others are numbers or notes."""
    inner = job.for_part(_INNER, {k: v for k, v in job.choices.items() if k.endswith(_INNER)})
    cells = [row._replace(cells=(row.cell(at),)) for at in places for row in rows if row.cell(at)]
    found = candidates(cells, inner)
    job.merge(inner)
    return found


def _items(rows: Iterable[Row], layout: columns.Layout, place: int) -> Iterator[Item]:
    """The rows of one of the layout's lists."""
    words, hints = layout.words[place], layout.hints[place]
    is_alone = len(layout.words) == 1
    heading = "" if is_alone or words.name.known else words.header
    for count, row in enumerate(rows):
        word, hint = row.cell(words.place), row.cell(hints.place) if hints else ""
        word, hint = cloze(word) or cloze(hint) or (word, hint)
        topic = row.cell(layout.topic.place) if layout.topic else heading
        if word or (hint and count):
            yield row, Candidate(row.number, without_bullet(word), hint, as_topic(topic))
        elif is_alone and row.filled == 1 and any(map(is_wording, row.cells[: words.place + 2])):
            # Alone in a column beside the words, it is a title.
            yield row, Candidate(row.number, row.text + ":")


def _with_figures(rows: list[Row]) -> list[Row]:
    """`10 - diez`, `20 - veinte`: numbers that do not just count the lines are a column."""
    some = [row for row in rows[:50] if row.figure]
    if 2 * len(some) <= len(rows[:50]) or share(some, lambda row: is_pair(row.text)) > 0.3:
        return rows
    steps = pairwise([0, *(int(row.figure) for row in some)])
    only_count = share(steps, lambda two: two[1] in (1, two[0] + 1)) > 0.9
    if only_count and clean(some[0].text).lower() not in vocabulary.ONE.split():
        return rows
    return [
        row._replace(cells=(f"{row.text}\t{row.figure}",)) if row.figure else row for row in rows
    ]


def _without_numbering(rows: list[Row]) -> list[Row]:
    """`1 faro`, `2 nube`: with no stop after the number, only the run tells it from a word."""
    numbers = [match and int(match[1]) for match in (_NUMBER.match(r.cell(0)) for r in rows[:50])]
    if share(pairwise(numbers), lambda two: two[0] and two[1] == two[0] + 1) < 0.7:
        return rows
    return [row._replace(cells=(_NUMBER.sub("", row.cell(0)), *row.cells[1:])) for row in rows]
