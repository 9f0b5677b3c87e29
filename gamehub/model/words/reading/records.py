"""Text cut into records and fields.

The csv module lets one stray quote swallow the rest of a typed list, and forgets which commas
had a space after them. Here a quote counts only when it wraps a whole field.
"""

import re
from collections.abc import Iterator

from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import LOADED, STEP, Job
from gamehub.model.words.reading.rows import Budget, Row, check_count

_QUOTED = r'"((?:[^"]++|"")*+)"'
QUOTED = re.compile(_QUOTED)
_COMMENT = re.compile(r"(?:#|//).*")
_SIGNS = (re.compile(r"[\t|;:=–—]| - |,\S"), re.compile(","))
# Blank lines, bare separators, rules, code fences and comments; but "#" may head a column.
_IGNORED = re.compile(
    r"""(?: [\s,;|]*\n
          | [-=_*|:+ \t]{3,}+\n
          | (?:""[,;\t]?)++\n
          | [^\S\n]*+(?:```|//|\#(?![ ]*+[,;\t|]|\d))[^\n]*+\n
        )*+""",
    re.VERBOSE,
)


def is_ignored(line: str) -> bool:
    return _past_ignored(line[:2000] + "\n", 0) > 0


def first_lines(text: str) -> list[str]:
    """The first lines that say anything. `text` ends in a line feed, here and below."""
    lines, end = _lines_from(text, 0)
    # In a long list, hints may begin far down.
    for sign in _SIGNS:
        if any(map(sign.search, lines)):
            break
        if found := sign.search(text, end):
            return lines + _lines_from(text, text.rfind("\n", 0, found.start()) + 1)[0]
    return lines


def _lines_from(text: str, start: int) -> tuple[list[str], int]:
    lines: list[str] = []
    at = _past_ignored(text, start)
    while at < len(text) and len(lines) < limits.SAMPLE_ROWS:
        end = text.index("\n", at)
        # A quoted field may go on over several lines.
        if text.count('"', at, end) % 2:
            rest = QUOTED.match(text, text.rindex('"', at, end), end + 2000)
            if rest and text[rest.end() : rest.end() + 1] in ",;\t\n":
                end = text.index("\n", rest.end())
        lines.append(text[at : min(end, at + 2000)].replace("\n", " "))
        at = _past_ignored(text, end + 1)
    return lines, at


def records(text: str, separator: str, marker: re.Pattern[str] | None, job: Job) -> Iterator[Row]:
    """Unquoted fields keep their spaces. With no separator, each record is one field."""
    stop = re.escape(separator) + r"\n"
    field = re.compile(rf"[^\S{stop}]*+{_QUOTED}[^\S{stop}]*+(?=[{stop}])|[^{stop}]*+")
    budget = Budget()
    end, number, counted, count = -1, 1, 0, 0
    while True:
        at = _past_ignored(text, end + 1)
        for comment in _COMMENT.finditer(text, end + 1, at) if at > end + 1 else ():
            number += text.count("\n", counted, comment.start())
            counted = comment.start()
            job.pass_over(number, comment[0], "reading.is_comment")
        if at >= len(text):
            return
        if count % STEP == 0:
            job.report(LOADED / 2 * at / len(text))
        count += 1
        check_count(count)
        number += text.count("\n", counted, at)
        counted = at
        found = marker.match(text, at) if marker else None
        # Before a tab, a number or a bullet is a column of its own.
        marked = found is not None and not (separator and separator in found[0])
        if found and marked:
            at = found.end()
        end = text.index("\n", at)
        if text.find('"', at, end) < 0:
            line = text[at:end]
            cells = line.split(separator, limits.MAX_CELLS) if separator else [line]
            budget.spend(len(cells))
        else:
            cells, end = _fields(text, at, field, budget)
        yield Row(number, cells, marked)


def _fields(text: str, at: int, field: re.Pattern[str], budget: Budget) -> tuple[list[str], int]:
    cells = []
    while match := field.match(text, at):
        budget.spend(1)
        cells.append(match[0] if match[1] is None else match[1].replace('""', '"').strip())
        at = match.end() + 1
        if text[match.end()] == "\n":
            break
    return cells, at - 1


def _past_ignored(text: str, at: int) -> int:
    match = _IGNORED.match(text, at)
    return match.end() if match else at
