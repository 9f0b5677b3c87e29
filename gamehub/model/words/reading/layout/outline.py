"""Lines under a label: a topic and its words, or a word and its hints."""

import re
from functools import lru_cache
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple

from gamehub.model.words.reading.document import Kind, Row
from gamehub.model.words.reading.layout.cells import clean, is_emphasised
from gamehub.model.words.reading.layout.job import Job, options
from gamehub.model.words.reading.layout.names import Role, name_of, names_a_section, names_a_topic
from gamehub.model.words.reading.layout.separators import COLON, DASH, is_pair
from gamehub.model.words.reading.layout.signs import (
    Profile,
    is_capitalised,
    is_prose,
    sample,
    share,
)

_BANNER = re.compile(
    r"\s*+(?:[-=*#~_─━═]{2,}+|\[)\s*+([^=*#~\[\],─━═]*?\w)\s*+(?:[-=*#~_─━═]{2,}+|\])[\s,;]*+"
)
_IN_BRACKETS = re.compile(r"\A\[([^\[\]]*+)\]")
_DELIMITED = re.compile(r"[\t;|] *+[^\s;|]|,[^\s,]|, .*,")
_LONGEST_BANNER = 1200
_BELOW_HEADINGS = 7
# A sign further along a line than this is the punctuation of a sentence.
_HEAD = 60


class _Group(NamedTuple):
    """The `members` were the rows up to `end`, or the items after the label on its own line."""

    label: Row
    members: list[Row]
    end: int


def flattened(rows: list[Row], job: Job) -> list[Row]:
    """The rows with their topics, without headings, and with each hint beside its word."""
    rows = _with_headings(_unbracketed(rows), job)
    groups = _groups(rows)
    bare = [group for group in groups.values() if _is_bare(group)]
    covered = sum(group.end - place for place, group in groups.items() if _is_bare(group))
    labels_are = _decide(bare, job) if bare and 2 * covered >= len(rows) else ""
    job.is_typed = labels_are == "words"
    result: list[Row] = []
    place = 0
    while place < len(rows):
        group = groups.get(place)
        taken = group and _resolved(group, labels_are, job)
        result += taken or [rows[place]]
        place = group.end if group and taken else place + 1
    return _with_topics(result, job)


def _unbracketed(rows: list[Row]) -> list[Row]:
    """Brackets that most lines have mark no headings."""
    if share(sample(rows), lambda row: _IN_BRACKETS.fullmatch(row.text.strip())) < 0.6:
        return rows
    return [
        row._replace(cells=tuple(_IN_BRACKETS.sub(r"\1", c) for c in row.cells)) for row in rows
    ]


def _with_headings(rows: list[Row], job: Job) -> list[Row]:
    """Without comments, and with the lines that head others known for headings."""
    has_sections = share(sample(rows), _opens_a_section) <= 0.4
    is_top = share(sample(rows), _names_a_class) <= 0.4
    result: list[Row] = []
    for row, below in zip(job.paced(rows), [*rows[1:], *rows[-1:]], strict=True):
        if row.kind is Kind.COMMENT or _is_to_fill_in(row):
            job.pass_over(row, "reading.is_comment")
            continue
        is_apart = row.gap or len(result) < 2 or result[-1].kind is not Kind.LINE
        is_section = has_sections and _opens_a_section(row)
        is_top = is_top and (is_section or row.kind is Kind.HEADING or _names_a_class(row))
        if (
            (is_top and row.kind is Kind.LINE)
            or is_section
            or (is_apart and _is_caption(row, below))
        ):
            row = row._replace(kind=Kind.HEADING, depth=2)
        result.append(_as_heading(row, below))
    return result


def _names_a_class(row: Row) -> bool:
    """As `Spanish 2 - Food` and `Mrs. Ortega - Period 3` do."""
    halves = [clean(half) for half in DASH.split(row.text[:_HEAD])]
    is_plain = row.kind is Kind.LINE and not (row.listed or _DELIMITED.search(row.text[:_HEAD]))
    return is_plain and any(
        names_a_section(half) or (half[-1:].isdigit() and name_of(half).language) for half in halves
    )


def _is_to_fill_in(row: Row) -> bool:
    """As a worksheet's `Nombre: ______` is."""
    return row.kind is Kind.LINE and "____" in row.text and name_of(row.text).known


def _opens_a_section(row: Row) -> bool:
    """As `Unidad 3: La familia` does, though it has a separator. A table's row has a delimiter."""
    if row.kind is not Kind.LINE or not names_a_section(row.text):
        return False
    return not (_DELIMITED.search(row.text) or is_prose(row.text) or _items(row))


def _is_caption(row: Row, below: Row) -> bool:
    """Whether it is a short line just over a table."""
    if row.kind is not Kind.LINE or not below.table or row.listed:
        return False
    return is_capitalised(row.text) and not (is_pair(row.text) or is_prose(row.text))


def _as_heading(row: Row, below: Row) -> Row:
    """A line between rules is one, as are `Tema: Frutas` and a line in bold over a sentence."""
    if row.kind is not Kind.LINE or len(row.text) > _LONGEST_BANNER:
        return row
    if banner := _BANNER.fullmatch(row.text):
        return row._replace(cells=(banner[1],), kind=Kind.HEADING, depth=2)
    if _role(row) is Role.TOPIC and not COLON.pattern.search(below.text) and not _items(row):
        return row._replace(cells=(COLON.split(row.text, 1)[1],), kind=Kind.HEADING, depth=2)
    is_term = is_emphasised(row.text) and not is_pair(row.text) and not is_prose(row.text)
    if is_term and below.kind is Kind.LINE and is_prose(below.text):
        return row._replace(kind=Kind.HEADING, depth=_BELOW_HEADINGS)
    return row


def _groups(rows: list[Row]) -> dict[int, _Group]:
    """By the place of their labels."""
    groups = {}
    for place, label in enumerate(rows):
        if label.kind not in (Kind.LINE, Kind.HEADING):
            continue
        floor = label.depth if label.kind is Kind.LINE else -1
        end = place + 1
        while end < len(rows) and rows[end].kind is Kind.LINE and _depth(rows[end]) > floor:
            end += 1
        if end > place + 1:
            groups[place] = _Group(label, rows[place + 1 : end], end)
        elif label.kind is Kind.LINE and (items := _items(label)):
            groups[place] = _Group(label._replace(cells=(COLON.split(label.text)[0],)), items, end)
    return groups


def _depth(row: Row) -> int:
    return min(row.depth, 20) + row.text.startswith(": ")


def _items(row: Row) -> list[Row]:
    """Those of `Frutas: pera, uva`."""
    cells = COLON.split(row.text) if "," in row.text else []
    items = re.split(r",| y | and ", cells[1].rstrip(". ")) if len(cells) == 2 else []
    if len(items) < 2 or is_pair(cells[0]) or Profile(items).length > 2:
        return []
    return [row._replace(cells=(item.strip(),), listed=False) for item in items]


def _is_bare(group: _Group) -> bool:
    """Whether no separator tells which of its lines are the entries."""
    members = sample(group.members)
    if group.label.depth == _BELOW_HEADINGS and all(is_prose(row.text) for row in members):
        return True
    is_level = len({_depth(row) for row in members}) == 1
    has_pairs = share(members, lambda row: is_pair(row.text[:_HEAD])) >= 0.5
    return not has_pairs and (
        is_level if group.label.kind is Kind.HEADING else not is_pair(group.label.text)
    )


def _decide(groups: list[_Group], job: Job) -> str:
    """Whether the labels are `words` or `topics`."""
    labels = Profile([clean(group.label.text) for group in groups])
    items = [[item for row in g.members[:20] for item in _pieces(row.text)] for g in sample(groups)]
    members = Profile([clean(item) for each in items for item in each])
    size = fmean(map(len, items))
    named = labels.share(lambda text: names_a_topic(text) or names_a_section(text) or len(text) < 2)
    are_headings = groups[0].label.kind is Kind.HEADING
    on_one_line = groups[0].members[0].number == groups[0].label.number
    if named >= 0.4 or size > 7 or (len(groups) == 1 and are_headings):
        best, is_sure = "topics", True
    elif (
        all(group.label.listed and not group.members[0].listed for group in sample(groups))
        and not on_one_line
    ):
        best, is_sure = "words", True
    elif members.translates(labels) or members.explains(labels) or size < 1.5:
        best, is_sure = "words", size < 4 or members.translates(labels)
    else:
        stand_out = labels.share(is_capitalised) > members.share(is_capitalised) + 0.5
        best = "words" if size < 4 and not (stand_out or are_headings) else "topics"
        is_sure = not on_one_line and (size >= 4 or stand_out)
    rivals = () if is_sure else ("words", "topics")
    return job.decide("labels", options("labels", "words", "topics"), best, rivals, labels.cells[0])


def _pieces(line: str) -> list[str]:
    """The items of a line, unless its commas are those of a sentence."""
    pieces = line.split(",")
    return pieces if Profile(pieces).length < 3 else [line]


def _resolved(group: _Group, labels_are: str, job: Job) -> list[Row]:
    """The rows that take the place of a group. None, if it is to be read line by line."""
    label, members, _ = group
    heading = label._replace(kind=Kind.HEADING, depth=_BELOW_HEADINGS)
    roles = [_role(row) for row in members[:12]]
    if _role(label) is Role.WORD and label.kind is Kind.LINE:
        return []
    if label.kind is Kind.LINE and is_pair(label.text):
        notes = [row for row in members if _role(row) or not is_pair(row.text)]
        for row in notes:
            job.pass_over(row, "reading.is_comment")
        return [label, *(row for row in members if not _role(row) and is_pair(row.text))]
    is_one_entry = Role.WORD not in roles and members[0].depth == members[-1].depth
    if Role.HINT in roles and is_one_entry and roles.count(None) < len(members) / 2:
        return [_entry(label, COLON.split(members[roles.index(Role.HINT)].text, 1)[1])]
    if members[0].number == label.number:
        return [heading, *members] if labels_are == "topics" else []
    if labels_are == "words" and _is_bare(group):
        senses = takewhile(lambda row: row.depth == members[0].depth, members)
        hints = [clean(row.text.removeprefix(": ")) for row in senses]
        return [_entry(label, ("; " if any(" " in hint for hint in hints) else ", ").join(hints))]
    if label.kind is Kind.LINE and labels_are == "topics" and members[0].depth == members[-1].depth:
        return [heading, *members]
    return []


def _role(row: Row) -> Role | None:
    """That of a named field, as in `Ejemplo: El faro gira`."""
    cells = COLON.split(row.text[:60], 1)
    return name_of(clean(cells[0])).role if len(cells) > 1 else None


def _entry(label: Row, hint: str) -> Row:
    """As a line with a tab, which is a separator in any list."""
    text = clean(label.text).removesuffix(":")
    return label._replace(cells=(f"{text}\t{clean(hint)}",), kind=Kind.LINE, depth=0)


@lru_cache(maxsize=256)
def as_topic(text: str) -> str:
    text = clean(text).strip(" :.")
    return "" if is_prose(text) else text


def _with_topics(rows: list[Row], job: Job) -> list[Row]:
    result: list[Row] = []
    topic = ""
    for row in rows:
        if row.kind is Kind.HEADING:
            job.pass_over(row, "reading.is_comment" if result or topic else "reading.is_title")
            topic = as_topic(row.text)
        else:
            result.append(row._replace(topic=topic) if topic else row)
    return result
