"""Typed lists, CSV and TSV."""

import re
from collections import Counter
from collections.abc import Sequence

from gamehub.model.refusals import Malformed
from gamehub.model.spreadsheet import unguarded
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.cards import (
    alternating_rows,
    is_heading,
    labelled_rows,
    outline_rows,
)
from gamehub.model.words.reading.entries import Candidate, paired
from gamehub.model.words.reading.job import LOADED, Job
from gamehub.model.words.reading.lines import (
    is_packed,
    lines_of,
    pass_over_comments,
    undressed,
    unpacked,
    with_line_feeds,
    without_added_notes,
)
from gamehub.model.words.reading.markers import (
    hint_marks_for,
    is_label,
    last_two_apart,
    marker_for,
    split_at_mark,
    unmarked,
)
from gamehub.model.words.reading.names import is_header, names_languages, role_of
from gamehub.model.words.reading.records import first_lines, is_ignored, records
from gamehub.model.words.reading.rows import Row, capitalised, check_count, clipped, most
from gamehub.model.words.reading.runs import run_rows
from gamehub.model.words.reading.separators import MARK, WORDS, layout_of, like_saying
from gamehub.model.words.reading.signs import LONGEST_LINE, signed_rows
from gamehub.model.words.reading.table import cleaned, record_candidates, table_candidates

_EXPORTED = re.compile(r'\ufeff(?:"Palabra"([^"\n])"Pista"|"Word"([^"\n])"Hint")\n(?=")')
_DECLARED = re.compile(r'\s{0,9}"?sep=([^\w\n"])"?[,;\t ]*+(?=\n)', re.I)
_ODD_MARK = re.compile(r" (?:\.{2,}+|…|_{2,}+|[#~>↔⇒]{1,3}+|//) ")
_TITLE_COMMENT = re.compile(r"\s{0,9}#+ ([^\n|]{1,80})\n")


def text_candidates(text: str, job: Job, in_cells: bool = False) -> tuple[str, list[Candidate]]:
    text = with_line_feeds(text)
    if exported := _EXPORTED.match(text):
        return "", paired(_as_exported(text[1:], exported[1] or exported[2], job), job)
    text = undressed(text, job)
    declared = _DECLARED.match(text)
    if declared:
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    if declared and not is_packed(text, declared[1]):
        title, candidates = _separated(text, declared[1], in_cells, job)
    else:
        text = unpacked(without_added_notes(text, job))
        title, candidates = _shaped(text, job) or _separated(text, "", in_cells, job)
    comment = _TITLE_COMMENT.match(text)
    return title or (comment[1] if comment and ":" not in comment[1] else ""), candidates


def _shaped(text: str, job: Job) -> tuple[str, list[Candidate]] | None:
    """The list, unless it is simply one record to a line with one of the usual separators."""
    everything = lines_of(text)
    lines = [line for line in everything if not is_ignored(line.text)]
    top = [line.text[:LONGEST_LINE] for line in lines[: limits.HEADING_ROWS]]
    headed = any(is_header(line.split(sign)) for line in top for sign in "\t|;,")
    if not lines or (headed and len(lines) > 1 and not most(":" in line for line in top)):
        return None
    if labelled := labelled_rows(lines, job):
        pass_over_comments(everything, job)
        return "", record_candidates(labelled[0], cleaned(labelled[1], job), job)
    if headed and (len(lines) > 1 or all(map(role_of, re.split("[\t|;,]", top[0])))):
        return None
    if rows := outline_rows(everything, job):
        pass_over_comments([line for line in everything if not is_heading(line.text)], job)
        return "", record_candidates([], cleaned(rows, job), job, word_first=True)
    rows = run_rows(lines, job) or signed_rows(lines, job) or alternating_rows(lines, job)
    if not rows:
        return None
    pass_over_comments(everything, job)
    sample = [row.cells for row in rows[: limits.SAMPLE_ROWS]]
    in_columns = most(len(cells) > 2 or any(map(is_label, filter(None, cells))) for cells in sample)
    return table_candidates(rows, job, word_first=not in_columns)


def _separated(text: str, declared: str, in_cells: bool, job: Job) -> tuple[str, list[Candidate]]:
    lines = first_lines(text)
    if not lines:
        raise Malformed("reading.no_words")
    separator, parts, in_columns = layout_of(lines, declared, in_cells, job)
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
    return table_candidates(rows, job, word_first=not in_columns)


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
    if marks and len(parts) == 1:
        parts = _ODD_MARK.split(parts[0], 1)
    word, tab, rest = parts[0].partition("\t")
    return [word, line[len(word) + 1 :].strip()] if tab and rest.strip() else parts


def _one_word_each(rows: Sequence[Row], marks: Sequence[re.Pattern[str]]) -> list[Row]:
    check_count(sum(len(row.filled) for row in rows))
    found: list[Row] = []
    for row in rows:
        pieces = last_two_apart([clipped(piece) for piece in row.cells if piece.strip()])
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
    even = len(sample) > 2 and len({len(cells) for cells in sample}) == 1
    if header:
        width = len(header)
    elif names_languages(sample[0][: limits.MAX_COLUMNS]) or (even and separator == ";"):
        width = len(sample[0])
    else:
        widths = Counter(1 + sum(not _runs_on(cell) for cell in cells[1:]) for cells in sample)
        numbered = most(cells[0].strip().isdigit() for cells in sample)
        width = max(widths.most_common(1)[0][0], 2 + numbered)
    # The odd row that is wider than the rest has the separator in its last cell.
    spills = not most((len(cells) > width and cells[width].strip() for cells in sample), 0.34)
    capital_hints = most(capitalised(cells[1]) for cells in sample if cells[1].strip())
    small_words = not most(capitalised(cells[0]) for cells in sample)

    def mended(cells: list[str]) -> list[str]:
        if not 1 < len(cells) <= limits.MAX_COLUMNS:
            return cells
        # With a space on both sides it is a separator, whatever ends the line.
        while len(cells) > 2 and cells[0].endswith(" ") and not cells[-1].strip():
            cells = cells[:-1]
        start = clipped(cells[0]) + "," + clipped(cells[1])
        stands_out = (capital_hints and not start.isupper()) or (
            capitalised(start) and (tight or small_words)
        )
        if separator == "," and _runs_on(cells[1]) and stands_out and like_saying(start):
            cells = [cells[0] + separator + cells[1], *cells[2:]]
        for column in range(len(cells) - 1, 0, -1):
            if len(cells) > width and _runs_on(cells[column]):
                cells[column - 1 : column + 1] = [cells[column - 1] + separator + cells[column]]
        if spills and len(cells) > width and all(map(str.strip, cells[width - 1 :])):
            cells[width - 1 :] = [separator.join(cells[width - 1 :])]
        return cells

    return [row._replace(cells=mended(row.cells)) for row in job.paced(rows, LOADED * 0.6)]


def _runs_on(cell: str) -> bool:
    return cell[:1].isspace() and not cell.isspace()
