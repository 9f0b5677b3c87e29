"""The names in a list of people, ready for a seat, and what was done to them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from gamehub.model.people.class_lists.cells import Rows, Spellings
from gamehub.model.people.class_lists.layout import Layout, Unclear
from gamehub.model.people.class_lists.short_names import short_names
from gamehub.model.people.names import checked_name, distinct_name, name_key
from gamehub.model.refusals import Malformed
from gamehub.model.words.characters import tidy

MOST_AT_ONCE = 200

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 2 * MOST_AT_ONCE, MOST_AT_ONCE + 1, 120
_UNSEEN = re.compile("[\x00\x1a\xad\u200b\u200e\u200f\u2060\ufeff]")


class NameList(NamedTuple):
    """`shortened` and `numbered` are among the `names`; `left_out` are lines that are not."""

    names: list[str]
    shortened: list[str]
    numbered: list[str]
    left_out: list[str]

    @property
    def needs_a_look(self) -> bool:
        return bool(self.shortened or self.numbered or self.left_out)


def read_names(sheets: Mapping[str, Rows], answers: Mapping[str, str]) -> NameList:
    """Raises Unclear until `answers` has one of its options under its topic."""
    layout = Layout(answers)
    people = layout.people(_tidied(_chosen_sheet(sheets, answers)))
    if len(people) > MOST_AT_ONCE:
        raise Malformed("circles.too_many", limit=MOST_AT_ONCE)
    found = NameList([], [], [], layout.left_out)
    for person, short in zip(people, short_names(people), strict=True):
        found.names.append(name := distinct_name(checked_name(short), found.names))
        if name != short:
            found.numbered.append(name)
        elif name != person.whole:
            found.shortened.append(name)
    return found


def _chosen_sheet(sheets: Mapping[str, Rows], answers: Mapping[str, str]) -> Rows:
    if len(sheets) < 2:
        return next(iter(sheets.values()), [])
    if answers.get("sheet") not in sheets:
        reason = "circles.which_letters" if isinstance(sheets, Spellings) else "circles.which_sheet"
        raise Unclear("sheet", {name: name for name in sheets}, reason)
    return sheets[answers["sheet"]]


def _tidied(rows: Rows) -> Rows:
    def clean(cell: str) -> str:
        text = tidy(_UNSEEN.sub("", cell[:_LONGEST_CELL]))
        return text if name_key(text) else ""

    filled = [row for row in rows if any(map(str.strip, row))]
    if len(filled) > _MOST_ROWS or any(any(row[_MOST_COLUMNS:]) for row in filled):
        raise Malformed("circles.too_many", limit=MOST_AT_ONCE)
    return [cells for row in filled if any(cells := list(map(clean, row[:_MOST_COLUMNS])))]
