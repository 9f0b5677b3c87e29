"""Which sheet of a workbook holds the list."""

from gamehub.model.refusals import Illegal, Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.entries import Candidate, paired
from gamehub.model.words.reading.job import Job, named_option, shown
from gamehub.model.words.reading.names import is_header
from gamehub.model.words.reading.plain import text_candidates
from gamehub.model.words.reading.rows import Row, Worksheet, clipped
from gamehub.model.words.reading.signs import LONGEST_LINE
from gamehub.model.words.reading.table import table_candidates

_LAST_ROW = 2**20


def sheet_candidates(sheets: list[Worksheet], job: Job) -> tuple[str, list[Candidate]]:
    filled = [index for index, sheet in enumerate(sheets) if sheet.rows]
    if not filled:
        raise Malformed("reading.empty")
    ranked = sorted(filled, key=lambda index: _promise(sheets[index].rows), reverse=True)
    options = [named_option(i, sheets[i].name) for i in filled]
    chosen = sheets[int(job.ask("sheet", "reading.ask_sheet", options, str(ranked[0])))]
    rows = chosen.rows
    for sheet in sheets:
        if sheet is not chosen and _may_be_list(sheet.rows):
            why = Illegal("reading.other_sheet", name=shown(sheet.name), n=len(sheet.rows))
            job.skip(sheet.rows[0].number, ", ".join(sheet.rows[0].filled), why)
    if len(filled) > 1:
        job.guess("reading.other_sheets", n=len(filled) - 1)
    # Our own export is taken to the letter, until somebody writes beside its two columns.
    if chosen.exported and not any(any(row.cells[2:]) for row in rows):
        pairs = [Candidate(r.number, clipped(r.cell(0)), clipped(r.cell(1))) for r in rows[1:]]
        return "", paired(pairs, job)
    if rows[-1].number <= _LAST_ROW and all(len(row.filled) == 1 for row in rows):
        return text_candidates(_as_text(rows), job, in_cells=len(rows) > 1)
    return table_candidates(rows, job)


def _promise(rows: list[Row]) -> tuple[bool, int]:
    """A header counts most; a sheet of a few rows is more likely notes than the list."""
    top = rows[: limits.HEADING_ROWS]
    return any(is_header(row.cells) for row in top), min(len(rows), 5)


def _may_be_list(rows: list[Row]) -> bool:
    """Unlike a cover, or a line or two of notes."""
    return len(rows) > 2 or any(len(row.filled) > 1 for row in rows)


def _as_text(rows: list[Row]) -> str:
    """A single column is a typed list, which may have `word: hint` in its cells."""
    if len(rows) == 1:
        return "\n" * (rows[0].number - 1) + rows[0].filled[0]
    lines = [""] * rows[-1].number
    for row in rows:
        lines[row.number - 1] = " ".join(row.filled[0][:LONGEST_LINE].split())
    return "\n".join(lines)
