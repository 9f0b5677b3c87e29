"""Typed lists, CSV and TSV."""

import re
from collections import Counter
from collections.abc import Sequence

from gamehub.model.refusals import Malformed
from gamehub.model.spreadsheet import unguarded
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.entries import Candidate
from gamehub.model.words.reading.job import LOADED, Job
from gamehub.model.words.reading.markers import hint_marks_for, marker_for, split_at_mark, unmarked
from gamehub.model.words.reading.names import is_header
from gamehub.model.words.reading.records import first_lines, records
from gamehub.model.words.reading.rows import Row, capitalised, check_count, clipped, most, visible
from gamehub.model.words.reading.separators import MARK, WORDS, layout_of, like_saying
from gamehub.model.words.reading.table import table_candidates

_EXPORTED = re.compile(r'\ufeff(?:"Palabra"([,;])"Pista"|"Word"([,;])"Hint")\n(?=")')
_DECLARED = re.compile(r'\s{0,9}"?sep=([^\w\n"])"?[,;\t ]*+(?=\n)', re.I)
_TITLE_COMMENT = re.compile(r"\s{0,9}#+ ([^\n:|]{1,80})\n")
# Word's manual line break, and Unicode's own.
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")


def text_candidates(text: str, job: Job, in_cells: bool = False) -> tuple[str, list[Candidate]]:
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    text += "\n"
    if exported := _EXPORTED.match(text):
        return "", _as_exported(text[1:], exported[1] or exported[2], job)
    text = visible(text)
    if text.isspace():
        raise Malformed("reading.empty")
    declared = _DECLARED.match(text)
    if declared:
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    lines = first_lines(text)
    if not lines:
        raise Malformed("reading.no_words")
    separator, parts, in_columns = layout_of(lines, declared[1] if declared else "", in_cells, job)
    typed = separator == MARK and not declared
    marker = marker_for(lines)
    rows = list(records(text, "" if typed else separator, marker, job))
    marks = hint_marks_for([unmarked(line, marker) for line in lines])
    if parts == WORDS:
        rows = _one_word_each(rows, marks)
    elif typed or not separator:
        rows = [
            row._replace(cells=_parts(_line(row), marks if typed else ()))
            for row in job.paced(rows, LOADED * 0.6)
        ]
    elif separator in ",;":
        rows = _rejoined(rows, separator, job)
    title, candidates = table_candidates(rows, job, word_first=not in_columns)
    comment = _TITLE_COMMENT.match(text)
    return title or (comment[1] if comment else ""), candidates


def _as_exported(text: str, separator: str, job: Job) -> list[Candidate]:
    """Our own export is taken to the letter: a word may begin with a number or a dash."""
    _header, *rows = records(text, separator, None, job)
    return [
        Candidate(row.number, clipped(unguarded(row.cell(0))), clipped(unguarded(row.cell(1))))
        for row in job.paced(rows, LOADED)
    ]


def _line(row: Row) -> str:
    return row.cells[0].strip().rstrip(",;| \t")


def _parts(line: str, marks: Sequence[re.Pattern[str]]) -> list[str]:
    """A row pasted from a spreadsheet among typed ones still has its tab."""
    parts = split_at_mark(line, marks)
    word, tab, rest = parts[0].partition("\t")
    return [word, line[len(word) + 1 :].strip()] if tab and rest.strip() else parts


def _one_word_each(rows: Sequence[Row], marks: Sequence[re.Pattern[str]]) -> list[Row]:
    check_count(sum(len(row.filled) for row in rows))
    found: list[Row] = []
    for row in rows:
        pieces = [clipped(piece) for piece in row.cells if piece.strip()]
        split = [split_at_mark(piece, marks) for piece in pieces]
        if len(split) > 1:
            # The full stop that ends the enumeration.
            if split[-1][-1].count(".") == 1:
                split[-1][-1] = split[-1][-1].removesuffix(".")
            if not found and len(split[0]) == 2 and len(split[1]) == 1:
                split[:1] = [[split[0][0] + ":"], [split[0][1]]]
        found += [Row(row.number, cells) for cells in split]
    return found


def _rejoined(rows: list[Row], separator: str, job: Job) -> list[Row]:
    """Mends sayings and hints that were typed with a comma and no quotes."""
    sample = [row.cells for row in rows[: limits.SAMPLE_ROWS] if len(row.cells) > 1]
    if not sample:
        return rows
    tight = most(not all(map(_runs_on, cells[1:])) for cells in sample)
    header = next(filter(is_header, (c[: limits.MAX_COLUMNS] for c in sample[:5])), None)
    if header:
        width = len(header)
    else:
        widths = Counter(1 + sum(not _runs_on(cell) for cell in cells[1:]) for cells in sample)
        numbered = most(cells[0].strip().isdigit() for cells in sample)
        width = max(widths.most_common(1)[0][0], 2 + numbered)
    capital_hints = most(capitalised(cells[1]) for cells in sample if cells[1].strip())
    small_words = not most(capitalised(cells[0]) for cells in sample)

    def mended(cells: list[str]) -> list[str]:
        if not 1 < len(cells) <= limits.MAX_COLUMNS:
            return cells
        start = clipped(cells[0]) + "," + clipped(cells[1])
        stands_out = (capital_hints and not start.isupper()) or (
            capitalised(start) and (tight or small_words)
        )
        if separator == "," and _runs_on(cells[1]) and stands_out and like_saying(start):
            cells = [cells[0] + separator + cells[1], *cells[2:]]
        for column in range(len(cells) - 1, 0, -1):
            if len(cells) > width and _runs_on(cells[column]):
                cells[column - 1 : column + 1] = [cells[column - 1] + separator + cells[column]]
        return cells

    return [row._replace(cells=mended(row.cells)) for row in job.paced(rows, LOADED * 0.6)]


def _runs_on(cell: str) -> bool:
    return cell[:1].isspace() and not cell.isspace()
