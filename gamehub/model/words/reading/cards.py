"""Entries that take several lines: labelled fields, a hint under its word, words under a topic."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gamehub.model.refusals import Illegal
from gamehub.model.words.letters import fold
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.contents import length_of
from gamehub.model.words.reading.job import LOADED, Job
from gamehub.model.words.reading.lines import Line
from gamehub.model.words.reading.markers import HINT_MARKS, marker_for, split_at_mark, unmarked
from gamehub.model.words.reading.names import Role, is_header, is_topic, languages_in, role_of
from gamehub.model.words.reading.records import is_ignored
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import Row, capitalised, check_count, most
from gamehub.model.words.reading.signs import LONGEST_LINE

_LABEL = re.compile(r"(?:^|[,;|.\t–—]| - ) *+[*_]*+([^\W\d][\w ]{0,24}?)[*_]*+ ?[:=][*_]*+(?!/)")
_SHORT_LABELS = {"q": "question", "a": "answer", "p": "pregunta", "r": "respuesta"}
_HEADING = re.compile(r"(#{1,6}) +")
_UNDER = re.compile(r"[:>] +")
_COLUMNS = re.compile(r"[\t|;]|,\S")
_MARKER = marker_for(())
_HINTS, _TOPICS, _WORDS = "hints", "topics", "words"
_MOST_HINTS = 3
_MOST_LABELS = 20


class _Item(NamedTuple):
    number: int
    depth: int
    text: str


class _Group(NamedTuple):
    head: _Item
    under: list[_Item]


def labelled_rows(lines: Sequence[Line], job: Job) -> tuple[list[str], list[Row]] | None:
    """The names and the rows of a list such as `Palabra: faro`, `Pista: Torre con luz`."""
    sample = [_fields(line.text) for line in lines[: limits.SAMPLE_ROWS]]
    counts = Counter(label for fields in sample for label, _ in fields)
    repeated = [label for label, count in counts.items() if count > 1]
    names = list(counts)[:_MOST_LABELS]
    if not most(sample) or not (is_header(repeated) or len(languages_in(repeated)) > 1):
        return None
    if not most(label in repeated for fields in sample for label, _ in fields):
        return None
    rows: list[Row] = []
    for number, text in job.paced(lines, LOADED * 0.6):
        fields = [(label, value) for label, value in _fields(text) if label in names]
        if not rows and not (fields and fields[0][0] in repeated):
            job.pass_over(number, text, "reading.is_title")
            continue
        if not fields:
            job.skip(number, text, Illegal("reading.odd_row"))
        for label, value in fields:
            place = names.index(label)
            if not rows or label == repeated[0] or rows[-1].cells[place]:
                rows.append(Row(number, [""] * len(names)))
                check_count(len(rows))
            rows[-1].cells[place] = value
    return names, rows


def _fields(text: str) -> list[tuple[str, str]]:
    """Each label that the line has, with what follows it. The first one begins the line."""
    text = unmarked(text[:LONGEST_LINE].strip(), _MARKER)
    if ":" not in text and "=" not in text:
        return []
    found = [(match, fold(match[1])) for match in _LABEL.finditer(text)]
    if not found or found[0][0].start():
        return []
    found = found[:1] + [each for each in found[1:] if role_of(each[0][1])]
    ends = [match.start() for match, _ in found[1:]] + [len(text)]
    return [
        (_SHORT_LABELS.get(key, match[1].strip().lower()), text[match.end() : end].strip())
        for (match, key), end in zip(found, ends, strict=True)
    ]


def outline_rows(lines: Sequence[Line], job: Job) -> list[Row] | None:
    """The rows, if each word has its hint under it, or each topic its words. Give it comments."""
    sample = _items(lines[: limits.SAMPLE_ROWS])
    deeper = Counter(b.depth for a, b in pairwise(sample) if b.depth > a.depth)
    depth = max(deeper, key=lambda each: (deeper[each], each), default=0)
    groups = [group for group in _groups(sample, depth) if group.under]
    if len(groups) < 2 or most(_COLUMNS.search(group.head.text) for group in groups):
        return None
    level = Counter(group.head.depth for group in groups).most_common(1)[0][0]
    if 2 * len(groups) < sum(item.depth == level for item in sample):
        return None
    default = _HINTS if _are_hints(groups) else _TOPICS
    if default == _TOPICS and (level < 0 or _has_columns(groups)):
        return None
    options = [
        Option(_HINTS, "reading.under_hints"),
        Option(_TOPICS, "reading.under_topics"),
        Option(_WORDS, "reading.under_words"),
    ]
    chosen = job.ask("outline", "reading.ask_outline", options, default)
    if chosen == _WORDS:
        return None
    rows = []
    for head, under in job.paced(_groups(_items(lines), depth), LOADED * 0.6):
        if head.depth < level or (chosen == _TOPICS and under):
            job.pass_over(head.number, head.text, "reading.is_title")
            rows += [Row(i.number, split_at_mark(i.text, HINT_MARKS), True) for i in under]
        elif chosen == _TOPICS:
            job.skip(head.number, head.text, Illegal("reading.odd_row"))
        elif head.text:
            cells = [cell for cell in split_at_mark(head.text, HINT_MARKS) if cell.strip()]
            rows.append(Row(head.number, cells + _hints_first(under), marked=True))
        check_count(len(rows))
    return rows


def is_heading(text: str) -> bool:
    return bool(_HEADING.match(text.lstrip()))


def _items(lines: Sequence[Line]) -> list[_Item]:
    items = []
    for number, whole in lines:
        text = whole[:LONGEST_LINE].strip()
        if heading := _HEADING.match(text):
            bare = unmarked(text[heading.end() :], _MARKER)
            items.append(_Item(number, len(heading[1]) - 10, bare))
        elif not is_ignored(text):
            indent = len(whole[:40].expandtabs(4)) - len(whole[:40].expandtabs(4).lstrip())
            under = _UNDER.match(text)
            bare = text[under.end() :] if under else unmarked(text, _MARKER)
            if under or (not indent and _label(bare)[0] is Role.HINT):
                step = 3
            else:
                step = 0 if bare == text else 1 if text[0].isdigit() else 2
            items.append(_Item(number, indent // 2 * 4 + step, bare))
    return items


def _groups(items: list[_Item], depth: int) -> list[_Group]:
    groups: list[_Group] = []
    for item in items:
        if groups and item.depth >= depth > groups[-1].head.depth:
            groups[-1].under.append(item)
        else:
            groups.append(_Group(item, []))
    return groups


def _label(text: str) -> tuple[Role | None, str]:
    found = _LABEL.match(text) if ":" in text else None
    role = role_of(found[1]) if found else None
    return (role, text[found.end() :]) if found and role else (None, text)


def _hints_first(under: list[_Item]) -> list[str]:
    labelled = [_label(item.text) for item in under[: limits.MAX_COLUMNS]]
    return [text for _, text in sorted(labelled, key=lambda each: each[0] is not Role.HINT)]


def _has_columns(groups: list[_Group]) -> bool:
    return most(_COLUMNS.search(item.text) or "," in item.text for g in groups for item in g.under)


def _are_hints(groups: list[_Group]) -> bool:
    under = [item.text for group in groups for item in group.under]
    if most(_label(text)[0] for text in under):
        return True
    if most(len(split_at_mark(group.head.text, HINT_MARKS)) > 1 for group in groups):
        return not most(is_topic(group.head.text) for group in groups)
    if most((is_topic(group.head.text) for group in groups), 0.3):
        return False
    if most(len(split_at_mark(text, HINT_MARKS)) > 1 or _COLUMNS.search(text) for text in under):
        return False
    runs = ("," in text and all(length_of(p) <= 2 for p in text.split(",")) for text in under)
    if most(runs, 0.49):
        return False
    if most((len(group.under) == 1 for group in groups), 0.7):
        return True
    few = most(len(group.under) <= _MOST_HINTS for group in groups)
    return few and most(length_of(text) > 2 for text in under)


def alternating_rows(lines: Sequence[Line], job: Job) -> list[Row] | None:
    """The rows, if a line with a word is followed by a line with its hint, as on a web page."""
    sample = lines[: limits.SAMPLE_ROWS]
    texts = [line.text[:LONGEST_LINE] for line in sample]
    if len(lines) < 4 or most((_has_hint(text) for text in texts), 0.3):
        return None
    blocks = _blocks(sample)
    in_blocks = len(blocks) > 2 and most((len(block) == 2 for block in blocks), 0.74)
    start = next((at for at in (0, 1) if _take_turns(texts[at:])), None)
    if not in_blocks and start is None:
        return None
    options = [Option(_HINTS, "reading.under_hints"), Option(_WORDS, "reading.under_words")]
    if job.ask("outline", "reading.ask_alternating", options, _HINTS) == _WORDS:
        return None
    if in_blocks:
        blocks = _blocks(lines)
    else:
        blocks = [list(lines[:1])] if start else []
        blocks += [list(lines[at : at + 2]) for at in range(start or 0, len(lines), 2)]
    check_count(len(blocks))
    # A longer block is several entries with no blank line between them.
    pairs = (block[at : at + 2] for block in blocks for at in range(0, len(block), 2))
    return [
        Row(pair[0].number, [pair[0].text, *(unmarked(line.text, _MARKER) for line in pair[1:])])
        for pair in pairs
    ]


def _has_hint(text: str) -> bool:
    return bool(_COLUMNS.search(text)) or len(split_at_mark(text, HINT_MARKS)) > 1


def _blocks(lines: Sequence[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in lines:
        if blocks and line.number == blocks[-1][-1].number + 1:
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return blocks


def _take_turns(texts: list[str]) -> bool:
    texts = [unmarked(text.strip(), _MARKER) for text in texts]
    pairs = list(zip(texts[::2], texts[1::2], strict=False))
    longer = [length_of(hint) > max(2, length_of(word)) for word, hint in pairs]
    capital = [capitalised(hint) and not capitalised(word) for word, hint in pairs]
    short = most(length_of(word) <= 2 for word, _ in pairs)
    if len(pairs) < 3:
        return len(pairs) == 2 and len(texts) == 4 and short and all(longer) and all(capital)
    return short and most(longer, 0.7)
