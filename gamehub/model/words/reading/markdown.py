"""Markdown's tables. Its lists and quotes are read as any typed list is."""

import re

from gamehub.model.words.reading.documents import Document, DocumentTable
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.lines import lines_of, undressed, with_line_feeds
from gamehub.model.words.reading.names import role_of
from gamehub.model.words.reading.rows import Budget, Row, capitalised, most
from gamehub.model.words.reading.styling import HELD_BAR

_RULE = re.compile(r"(?:^|(?<=\r))[> ]*+(?=[-: ]*+\|)(?=[|: ]*+-)[-|:+ \t]{3,}+(?=[\r\n]|\Z)", re.M)


def markdown_document(text: str, job: Job) -> Document | None:
    """None unless the text has a table."""
    if "|" not in text or not _RULE.search(text):
        return None
    lines = lines_of(undressed(with_line_feeds(text), job).replace("\\|", HELD_BAR))
    document, budget = Document(), Budget()
    table: DocumentTable | None = None
    last = 0
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        row = line.text.strip().lstrip("> ")
        if _RULE.match(line.text):
            last = line.number
            continue
        if "|" not in row:
            table = None
            document.lines.append(line)
            continue
        ruled = following is not None and bool(_RULE.match(following.text))
        if table is None or (ruled and line.number > last + 1):
            table = DocumentTable(headed=ruled)
            document.tables.append(table)
        cells = row.removeprefix("|").removesuffix("|").split("|", 1000)
        if not table.rows and not any(map(str.strip, cells)):
            table.headed = False
        budget.add(table.rows, line.number, cells)
        last = line.number
    for table in document.tables:
        table.headed = table.headed and _may_head(table.rows)
    return document


def _may_head(rows: list[Row]) -> bool:
    """Markdown demands a header, so some put their first word there."""
    if len(rows) < 2:
        return False
    first = rows[0].filled
    return (capitalised(first[0]) and all(len(cell.split()) <= 2 for cell in first)) or most(
        map(role_of, first), 0.49
    )
