"""Tables that do not run straight down: several side by side, or one laid on its side."""

from collections.abc import Sequence

from gamehub.model.words.letters import fold
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.contents import Contents, contents_of, length_of
from gamehub.model.words.reading.heading import Heading
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.names import is_header
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import Row, check_count, most

_MOST_ROWS_ACROSS = 4


def upright(rows: list[Row], job: Job) -> list[Row]:
    """Turns a table that has the words in one row and their hints in the next."""
    width = max((len(row.cells) for row in rows), default=0)
    if not 1 < len(rows) <= _MOST_ROWS_ACROSS or width < 3 or is_header(rows[0].cells):
        return rows
    if not is_header([row.cell(0) for row in rows]):
        pairs = [pair for pair in zip(rows[0].cells, rows[1].cells, strict=False) if all(pair)]
        hinted = (length_of(word) <= 2 < length_of(hint) for word, hint in pairs)
        if len(rows) > 2 or len(pairs) < 3 or not most(hinted, 0.7):
            return rows
        if not _agreed("across", "reading.ask_across", job):
            return rows
    turned = ([row.cell(place) for row in rows] for place in range(width))
    return [Row(rows[0].number, cells) for cells in turned if any(cells)]


def stacked(heading: Heading, job: Job) -> Heading:
    """Puts tables that stand side by side one under another."""
    title, names, body = heading
    blocks = _named_blocks(names) if any(names) else _alike_blocks(body, job)
    if not blocks:
        return heading
    job.guess("reading.side_by_side", n=len(blocks))
    rows = []
    for places in blocks:
        pieces = (Row(row.number, [row.cell(place) for place in places]) for row in body)
        rows += [piece for piece in pieces if any(piece.cells)]
        check_count(len(rows))
    return Heading(title, [names[place] for place in blocks[0]] if any(names) else [], rows or body)


def _cut(places: Sequence[int], kinds: Sequence[object], size: int) -> list[Sequence[int]]:
    """The places in blocks of this size, if their kinds repeat with it."""
    if len(places) % size or any(kind != kinds[at % size] for at, kind in enumerate(kinds)):
        return []
    return [places[at : at + size] for at in range(0, len(places), size)]


def _named_blocks(names: list[str]) -> list[Sequence[int]]:
    places = [place for place, name in enumerate(names) if name]
    kinds = [fold(names[place]) for place in places]
    size = kinds.index(kinds[0], 1) if kinds[0] in kinds[1:] else 0
    blocks = _cut(places, kinds, size) if size else []
    # Two words' columns may each have a column of hints that nobody named.
    return [] if size == 1 and places[1] - places[0] == 2 else blocks


def _alike_blocks(body: list[Row], job: Job) -> list[Sequence[int]]:
    columns = contents_of(body[: limits.SAMPLE_ROWS], [])
    kinds = [_kind(column) for column in columns]
    for shape in (["word", "hint"], ["count", "word"], ["count", "word", "hint"]):
        if len(kinds) > len(shape) and kinds[: len(shape)] == shape:
            blocks = _cut([column.place for column in columns], kinds, len(shape))
            examples = any(c.exemplifies(other) for c in columns[:6] for other in columns[:6])
            if blocks and not examples and _agreed("blocks", "reading.ask_blocks", job):
                return blocks
    return []


def _kind(column: Contents) -> str:
    if not column.is_text:
        return "count" if column.counts_up else ""
    if column.repeats or column.is_tags:
        return ""
    return "word" if column.length <= 2 else "hint"


def _agreed(name: str, prompt: str, job: Job) -> bool:
    options = [Option("yes", "reading.yes"), Option("no", "reading.no")]
    return job.ask(name, prompt, options, "yes") == "yes"
