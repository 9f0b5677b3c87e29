"""Rows of cells to words and hints."""

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.columns import columns_of
from gamehub.model.words.reading.entries import Candidate
from gamehub.model.words.reading.folding import stacked, upright
from gamehub.model.words.reading.heading import Heading, split_heading
from gamehub.model.words.reading.job import LOADED, Job
from gamehub.model.words.reading.markers import is_label, marker_for, unmarked, unwrapped
from gamehub.model.words.reading.rows import Row, check_count, clipped
from gamehub.model.words.reading.sections import unwrapped_hints, without_sections
from gamehub.model.words.reading.styling import unstyled


def table_candidates(
    rows: list[Row], job: Job, word_first: bool = False
) -> tuple[str, list[Candidate]]:
    """The title and the words. `word_first` is for `word: hint`, whose order is not in doubt."""
    rows = cleaned(rows, job)
    heading = split_heading(rows if word_first else upright(rows, job), job)
    return heading.title, body_candidates(heading, job, word_first)


def cleaned(rows: list[Row], job: Job) -> list[Row]:
    return [
        Row(row.number, cells, row.marked)
        for row in job.paced(rows, LOADED)
        if any(
            cells := [
                c and unwrapped(clipped(unstyled(c))) for c in row.cells[: limits.MAX_COLUMNS]
            ]
        )
    ]


def body_candidates(heading: Heading, job: Job, word_first: bool = False) -> list[Candidate]:
    """For cleaned rows that a person laid out, whose header, if any, is known."""
    if not heading.body:
        raise Malformed("reading.no_words")
    heading = heading._replace(
        body=without_sections(unwrapped_hints(heading.body) if word_first else heading.body, job)
    )
    _, names, body = heading if word_first else stacked(heading, job)
    if not names and not word_first and _only_aligned(body):
        body = [row._replace(cells=row.filled) for row in body]
    return record_candidates(names, body, job, word_first)


def record_candidates(
    names: list[str], body: list[Row], job: Job, word_first: bool = False
) -> list[Candidate]:
    """For cleaned rows that are all records, as a program writes them."""
    if not body:
        raise Malformed("reading.no_words")
    words, hint = columns_of(_sample(body), names, word_first, job)
    marker = marker_for([row.cell(words[0]) for row in body[: limits.SAMPLE_ROWS]])
    candidates = []
    for row in job.paced(body, LOADED + 0.1):
        cells = [cell for column in words if (cell := row.cell(column))]
        for cell in cells:
            word = (cell if row.marked else unmarked(cell, marker)).rstrip(": ") or cell
            word = cell if word == cell else unwrapped(word)
            candidates.append(Candidate(row.number, word, row.cell(hint)))
        if not cells and (stray := row.cell(hint) or _stray(row, names)):
            candidates.append(Candidate(row.number, "", stray))
        elif not cells:
            job.pass_over(row.number, ", ".join(row.filled), "reading.no_word")
        check_count(len(candidates))
    return candidates


def _stray(row: Row, names: list[str]) -> str:
    """Text that may be a word out of place. A form's spare rows have only numbers and the like."""
    header = Row(0, names)
    unnamed = (cell for column, cell in enumerate(row.cells) if not header.cell(column))
    return next((cell for cell in unnamed if not is_label(cell)), "")


def _sample(rows: list[Row]) -> list[Row]:
    """The first rows, and the first to fill each column: hints may begin far down."""
    sample = rows[: limits.SAMPLE_ROWS]
    seen = {column for row in sample for column, cell in enumerate(row.cells) if cell}
    for row in rows[limits.SAMPLE_ROWS :]:
        if new := [column for column, cell in enumerate(row.cells) if cell and column not in seen]:
            seen.update(new)
            sample.append(row)
    return sample


def _only_aligned(rows: list[Row]) -> bool:
    """Whether empty cells come from tabs typed to indent words or to line up hints."""
    widest = max(len(row.filled) for row in rows)
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    return widest <= 2 and len(used) > widest
