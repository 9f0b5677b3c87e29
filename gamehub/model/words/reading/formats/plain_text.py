"""Typed text, CSV and Markdown, which no content tells apart. Separators are found later."""

import re
from collections.abc import Iterable

from gamehub.model.words.reading import limits
from gamehub.model.words.reading.document import Document, Kind, Row, Sheet
from gamehub.model.words.reading.formats.markup import without_markup

_FRONT_MATTER = re.compile(r"\A---\n\w+:.*\n(?:.*\n){0,30}?---\n")
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(?=[^\t])|(#{1,6})(?=[^\W\d][^\t;,]*$)")
_COMMENT = re.compile(r"\s*(//|<!--|```|\"?sep=.\W*$)")
_UNDERLINE = re.compile(r"={3,}\s*")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:+\s>]+")
_CELL_WALL = re.compile(r"(?<!\\)\|")
_INDENT = re.compile(r"(?:[ >]|\t(?=\t*+[-*+] ))*+")
_INNER_TAB = re.compile(r"\S *+\t")
_BULLET = re.compile(
    r"(?:[-*+–—]\s|-(?=[^\W\d])|[•·◦▪▫●○■□►▶➢➤✓✔☐\uf000-\uf0ff]|o\t"
    r"|[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f? (?=\w)"
    r"|\[\d+\]|\(?\d{1,6}(?:\.\d+)*[.)]-?(?![\dºª])"
    r"|\d{1,6}(?:[ºª]| ?[-–:])\s(?!de )|[a-z]\)\s|[a-z]\.\s(?![a-z]\.))\s*(?:\[[ xX]\]\s)?"
)
_FIGURE = re.compile(r"\d{1,6}(?= ?[-–:]\s)|")
_SAYS_SOMETHING = re.compile(r"[^\W_]")
_INDENT_STEP = 2


def from_text(text: str) -> Document:
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    if text.count("\n") > 2 * limits.MAX_LINES:
        raise limits.too_many_rows()
    lines = text.replace("\xa0", " ").split("\n")
    if not _INNER_TAB.search(text):  # Or else a tab at the start is an empty cell.
        lines = [line.expandtabs(4) for line in lines]
    return Document([Sheet("", typed_rows(lines))])


def typed_rows(lines: Iterable[str]) -> list[Row]:
    rows: list[Row] = []
    table, gap, above = 0, False, ""
    for number, line in enumerate(lines, 1):
        just_above = bool(rows) and rows[-1].number == number - 1
        if just_above and _TABLE_RULE.fullmatch(line) and "|" in above:
            if not table or rows[-1].table != table or rows[-2].kind is Kind.LINE:
                table = number
                rows[-1] = _table_row(number - 1, above, table)._replace(kind=Kind.NAMES)
        elif just_above and _UNDERLINE.fullmatch(line) and (len(rows) == 1 or rows[-1].gap):
            rows[-1] = rows[-1]._replace(kind=Kind.HEADING, depth=1)
        elif table and "|" in line:
            rows.append(_table_row(number, line, table))
        elif _SAYS_SOMETHING.search(line) and (row := _row(number, line, gap)):
            rows.append(row)
            table, gap = table * (row.kind is Kind.LINE), False
        else:
            table, gap = 0, bool(rows)
        above = line
    return rows


def _table_row(number: int, line: str, table: int) -> Row:
    cells = _CELL_WALL.split(line.strip().lstrip("> ").removeprefix("|").removesuffix("|"))
    return Row(number, tuple(map(without_markup, cells)), table=table)


def _row(number: int, line: str, gap: bool) -> Row | None:
    if _COMMENT.match(line):
        return Row(number, (line,), Kind.COMMENT)
    if heading := _HEADING.match(line):
        text = without_markup(line[heading.end() :].rstrip("# "))
        return Row(number, (without_bullet(text),), Kind.HEADING, len(heading[0].strip()), gap=gap)
    indent = line[: len(line) - len(_INDENT.sub("", line, 1))]
    row = typed_row(number, line[len(indent) :], gap)
    text = without_markup(row.text)
    depth = len(indent.expandtabs(4)) // _INDENT_STEP or int(">" in indent)
    return row._replace(cells=(text,), depth=depth) if _SAYS_SOMETHING.search(text) else None


def typed_row(number: int, text: str, gap: bool = False) -> Row:
    rest = without_bullet(text)
    figure = _FIGURE.findall(text.removesuffix(rest))[0]
    return Row(number, (rest,), Kind.LINE, listed=rest != text, gap=gap, figure=figure)


def without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text
