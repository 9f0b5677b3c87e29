"""Which row names the columns, if any does."""

from collections.abc import Sequence

from gamehub.model.words.reading.document import Kind, Row
from gamehub.model.words.reading.layout.job import Job, options
from gamehub.model.words.reading.layout.names import name_of, names_a_topic
from gamehub.model.words.reading.layout.signs import (
    Profile,
    is_capitalised,
    is_wording,
    language_of,
    length,
    sample,
    share,
)

# Titles and instructions may fill this many rows above the header.
_REACH = 15
# The evidence at which a row may be a header, is taken for one, and surely is one.
_MAYBE, _LIKELY, _SURE = 0.85, 1.15, 1.45


def split_header(rows: list[Row], job: Job) -> tuple[tuple[str, ...], list[Row]]:
    """The names of the columns, if any, and the rows of the list."""
    place = _likeliest_place(rows)
    row, below = rows[place], rows[place + 1 :]
    evidence = _evidence(row, below, job.is_typed)
    best = "heading" if evidence >= _LIKELY else "word"
    rivals = ("heading", "word") if _MAYBE <= evidence < _SURE else ()
    about = ", ".join(filter(None, row.cells))
    if (
        job.decide("first_row", options("first_row", "heading", "word"), best, rivals, about)
        == "word"
    ):
        return (), rows
    for above in rows[:place]:
        job.pass_over(above, "reading.is_title")
    if job.is_typed and row.filled == 2 and not name_of(row.cell(1)).known:
        # `Vocabulario: la casa` names no columns.
        job.pass_over(row._replace(cells=(": ".join(filter(None, row.cells)),)), "reading.is_title")
        return (), below
    job.pass_over(row, "reading.is_header")
    names = [cell.lower() for cell in row.cells if cell]
    kept = []
    for each in below:
        # In one column, `palabra` may come again as a word.
        may_repeat = each.filled == len(names) and (len(names) > 1 or each.gap or each.table)
        if each.kind is Kind.NAMES or (may_repeat and _repeats(each, names)):
            job.pass_over(each, "reading.is_header")
        else:
            kept.append(each)
    return row.cells, kept


def _repeats(row: Row, names: list[str]) -> bool:
    return [cell.lower() for cell in row.cells if cell] == names


def _likeliest_place(rows: list[Row]) -> int:
    """The first row that is nearly full, unless one soon after it is plainly a header."""
    usual = sorted(row.filled for row in sample(rows))[len(sample(rows)) // 2]
    top = rows[:_REACH]
    first = next((at for at, row in enumerate(top) if row.filled >= max(2, 0.6 * usual)), 0)
    named = (
        at
        for at, row in enumerate(top)
        if at <= first + 2
        and (_named(row.cells) >= _SURE or (usual == 1 and row.gap and name_of(row.text).plain))
    )
    return 0 if rows[0].kind is Kind.NAMES else next(named, first)


def _named(cells: Sequence[str]) -> float:
    """The evidence of what the cells say."""
    names = [name_of(cell) for cell in cells if cell]
    known = [name for name in names if name.known]
    topics = share(filter(None, cells), names_a_topic)
    plain = any(name.plain for name in known)
    if len(names) == 2 and len(known) == 2 and names[0][:2] == names[1][:2]:
        return 1.2 if plain else 0.3  # `palabra, word` may be a card.
    if len(known) > 1 and len(known) >= 0.4 * len(names):
        return 2 if plain or len({name[:2] for name in known}) > 1 else 1
    return 1 if plain else 0.3 * len(known) + 0.6 * (topics > 0.5) * (1 + 1.5 * (len(names) > 2))


def _evidence(row: Row, below: list[Row], is_typed: bool) -> float:
    body = sample(below)
    if row.kind is Kind.NAMES:
        # Markdown makes a header of any first row, so one with a sentence is not sure.
        are_short = all(length(cell) < 4 or name_of(cell).known for cell in row.cells)
        return _named(row.cells) + 1.2 + 0.3 * are_short
    if row.filled < 2:
        is_one_column = bool(body) and all(each.filled == 1 for each in body)
        return 2 * (is_one_column and name_of(row.text).plain and not row.text.endswith(":"))
    if len(body) == 1 and _named(row.cells) >= _SURE:
        return _SURE
    columns = [Profile([each.cell(at) for each in body]) for at in range(len(row.cells))]
    pairs = list(zip(row.cells, columns, strict=True))
    # A name says nothing in a column of names, as in a list of languages.
    named = _named(["…" if _is_of_names(column) else cell for cell, column in pairs])
    unlike = sorted((_unlikeness(cell, c) for cell, c in pairs if c.texts), reverse=True)
    # Lines typed with a dash or a colon seldom have a header.
    evidence = named + sum(unlike[:3]) * min(0.5 if is_typed else 1, 0.42 * len(body))
    are_labels = all(is_capitalised(cell) and length(cell) == 1 for cell in row.cells)
    if are_labels and not is_typed and len(body) > 2 and not columns[0].share(is_capitalised):
        evidence = max(evidence, _LIKELY)
    evidence += 1.2 * (not row.cell(0) and columns[0].fullness > 0.9)
    evidence -= any(cell[:1].isdigit() and c.texts and not c.wording for cell, c in pairs)
    # A sentence among sentences is hardly the name of their column.
    if named < _SURE and any(length(cell) > 3 and c.length > 2.5 for cell, c in pairs):
        return min(evidence - 0.5, _LIKELY)
    return evidence


def _is_of_names(column: Profile) -> bool:
    are_names = column.share(lambda text: name_of(text).known) > 0.5
    return are_names and not column.repetitive


def _unlikeness(cell: str, column: Profile) -> float:
    """How far a cell stands out from those under it."""
    if not cell:
        return 0
    if column.wording < 0.1:
        return 1.5 * is_wording(cell)
    if column.share(cell.__eq__) > 0.4:
        return -1.5
    language = language_of([cell])
    signs = (
        (0.6, is_capitalised(cell) and column.share(is_capitalised) < 0.15),
        (0.6, cell.isupper() and len(cell) > 3 and column.share(str.isupper) < 0.05),
        (0.9, length(cell) == 1 and len(column.texts) > 2 and min(map(length, column.texts)) > 2),
        (0.3, length(cell) <= 2 and column.length > 2.9),
        (0.6, {language, column.language} == {"es", "en"}),
        (0.9, name_of(cell).language == column.language != ""),
    )
    return sum(weight for weight, holds in signs if holds)
