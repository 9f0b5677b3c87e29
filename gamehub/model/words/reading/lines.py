"""A text's lines, rid of what programs and editors leave around them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.names import is_header
from gamehub.model.words.reading.records import QUOTED, first_lines, is_ignored
from gamehub.model.words.reading.rows import capitalised, most, visible
from gamehub.model.words.reading.separators import like_saying
from gamehub.model.words.reading.styling import without_html

# Word's manual line break, and Unicode's own.
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_FILLED = re.compile(r"^[^\S\n]*+\S.*", re.M)
_FRONT_MATTER = re.compile(r"\s{0,9}---\n((?:[\w-]+:.*\n(?:[ -].*\n){0,20}?){1,20})---\n")
_FRONT_TITLE = re.compile(r"^(?:title|t[ií]tulo): *[\"']?(.+?)[\"']?$", re.I | re.M)
_UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))([^\W\d][^\n|;\t]{0,80})\n(?:={3,}+|-{3,}+) *+(?=\n)")
_QUOTE_MARKS = re.compile(r"^ {0,3}(?:> ?){1,5}(?=[-*+|#>] |\d+[.)] |\[!|$)(?:\[!\w+\].*)?", re.M)
_TIGHT = re.compile(r"[\t|]|[,;]\S")
_ANY_SEPARATOR = re.compile(r'[\t|:=–—]|[,;]\S| - |^".*"$| \W{1,3} ')
_IN_OTHER_QUOTES = re.compile(r"^['“«]([^,;\t|'”»\n]++[,;\t|])(?=[^\s'“«])(.*)['”»] *+$", re.M)
_EMPTY_FIELDS = re.compile(r'(?<=[^;,\n]")(?<![;,]"")(?:[;,]"")++ *+$', re.M)
_ROW_IN_QUOTES = re.compile(r'^[^\S\n]*+"((?:[^"\n]++|"")*+)"[^\S\n]*+$', re.M)

_BESIDE_QUOTES = re.compile(r'^("[^"\n]{1,2000}+")[,;\t].*+', re.M)
_PAST_EMPTY_CELLS = re.compile(r"^([^;|\n]++\|[^;\n]++);;++[^;\s].*+", re.M)


class Line(NamedTuple):
    number: int
    text: str


def with_line_feeds(text: str) -> str:
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text + "\n"


def lines_of(text: str) -> list[Line]:
    """Those that are not blank."""
    lines: list[Line] = []
    number, counted = 1, 0
    for found in _FILLED.finditer(text):
        number += text.count("\n", counted, found.start())
        counted = found.start()
        lines.append(Line(number, found[0].rstrip()))
        if len(lines) > limits.MAX_LINES:
            raise limits.too_many_rows()
    return lines


def text_of(lines: Sequence[Line]) -> str:
    """A text in which each line has its number."""
    pieces: list[str] = []
    number = 1
    for line in lines:
        pieces += ["\n" * (line.number - number) or " " * bool(pieces), line.text]
        number = line.number
    return "".join(pieces) + "\n"


def pass_over_comments(lines: Sequence[Line], job: Job) -> None:
    for line in lines:
        if is_ignored(line.text) and any(map(str.isalpha, line.text[:200])):
            job.pass_over(line.number, line.text, "reading.is_comment")


def undressed(text: str, job: Job) -> str:
    """Without HTML and Markdown's frames. Every line keeps its number."""
    text = visible(text).replace("\xa0", " ")
    if text.isspace():
        raise Malformed("reading.empty")
    if (bare := without_html(text)) != text:
        job.guess("reading.html_removed")
    if (front := _FRONT_MATTER.match(bare)) and bare[front.end() :].strip():
        title = _FRONT_TITLE.search(front[1])
        above = "\n" * bare.count("\n", 0, front.start(1) - 1)
        comments = "".join(f"// {line}\n" for line in front[1].splitlines())
        bare = f"{above}{'# ' + title[1] if title else ''}\n{comments}\n{bare[front.end() :]}"
    if "\n===" in bare or "\n---" in bare:
        # Rules between all the words underline none of them.
        ruled = 3 * (bare.count("\n---") + bare.count("\n===")) > bare.count("\n") > 4
        bare = bare if ruled else _UNDERLINED.sub(_as_heading, bare)
    return _QUOTE_MARKS.sub("", bare) if ">" in bare else bare


def _as_heading(found: re.Match[str]) -> str:
    header = "  " in found[1] or is_header(re.split(r"[,:]| - ", found[1]))
    return found[0] if header else f"# {found[1]}\n"


def is_packed(text: str, separator: str) -> bool:
    """Whether each row is one field, which has a separator of its own inside."""
    lines = [line.rstrip(separator + " ") for line in first_lines(text)]
    split = any(separator in QUOTED.sub("", line) for line in lines)
    return not split and most(map(_TIGHT.search, lines))


def without_added_notes(text: str, job: Job) -> str:
    """For a list that a spreadsheet opened in one column, and that got notes beside it there."""
    lines = first_lines(text)
    quoted = _BESIDE_QUOTES.match(lines[0]) if lines else None
    if quoted and is_header(re.split("[,;]", quoted[1][1:-1])):
        beside = _BESIDE_QUOTES
    elif len(lines) > 1 and all(map(_PAST_EMPTY_CELLS.match, lines)):
        beside = _PAST_EMPTY_CELLS
    else:
        return text
    if any(beside.sub(r"\1", line) != line.rstrip(",;\t ") for line in lines):
        job.guess("reading.notes_unused")
    return beside.sub(r"\1", text)


def unpacked(text: str) -> str:
    """Undoes what a spreadsheet does to a file that it opened in one column and saved again."""
    lines = [line.rstrip() for line in first_lines(text)]
    if lines and all(line.endswith((';""', ',""')) for line in lines):
        text = _EMPTY_FIELDS.sub("", text)
        lines = [line.rstrip() for line in first_lines(text)]
    if most(line.startswith(";") and ";" not in line.lstrip(";") for line in lines):
        text = re.sub("^;++", "", text, flags=re.M)
    for sign in ";,":
        bare = [line.rstrip(sign + " ") for line in lines]
        inside = most(sign in QUOTED.sub("", line) for line in bare)
        trailing = most(line.endswith(sign) for line in lines)
        if trailing and not inside and most(map(_ANY_SEPARATOR.search, bare)):
            text = re.sub(rf"(?<![{sign} ])[{sign} ]++$", "", text, flags=re.M)
            lines = bare
    if most(map(_IN_OTHER_QUOTES.match, lines)):
        return _IN_OTHER_QUOTES.sub(r"\1\2", text)
    quoted = [found[1] for line in lines if (found := QUOTED.fullmatch(line.strip()))]
    if _are_rows(quoted, lines):
        return _ROW_IN_QUOTES.sub(lambda found: found[1].replace('""', '"'), text)
    return text


def _are_rows(quoted: list[str], lines: list[str]) -> bool:
    """Whether these lines in quotes are whole rows, and not phrases that have a comma."""
    if any(re.search(r'[,;\t]""|""[,;\t]', line) and _TIGHT.search(line) for line in quoted):
        return most(map(_TIGHT.search, lines))
    if 2 * len(quoted) < len(lines) or not quoted:
        return False
    if is_header(re.split("[,;]", quoted[0][:2000])) or most(map(_TIGHT.search, quoted), 0.49):
        return True
    hints = (capitalised(re.split("[,;]|$", line + " ", maxsplit=1)[1]) for line in quoted)
    pairs = len(quoted) > 1 and all("," in line and not capitalised(line) for line in quoted)
    return (most(hints) or pairs) and not most(map(like_saying, quoted), 0.3)
