"""Headings and remarks among the words: "Semana 2", "[ANIMALES]", a closing sentence."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gamehub.model.refusals import Illegal
from gamehub.model.words.letters import fold
from gamehub.model.words.reading import limits, vocabulary
from gamehub.model.words.reading.contents import length_of
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.names import folded, is_header, is_of_series, is_topic
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import Row, capitalised, clipped, most

_FRAMED = re.compile(r"\[[^\[\]]+\]|<[^<>]+>|[-=*~_─═]+ ?[^-=*~_]+[-=*~_─═]{2,}|=.+=")
_ASIDE = re.compile(r"https?://|www\.|©|tags:")
_REMARKS = folded(vocabulary.REMARKS)
FORM_FIELD = re.compile(
    r"(nombre|name|alumn[oa]|fecha|date|curso|clase|class|grupo|profesora?)\b", re.I
)
# No page is narrower, so a shorter line was not wrapped.
_FULL_LINE = 50


def is_blank_to_fill(text: str) -> bool:
    """As a worksheet's `Nombre: ______`."""
    return bool(FORM_FIELD.match(text.lstrip("* "))) and ("_____" in text or "....." in text)


def unwrapped_hints(body: list[Row]) -> list[Row]:
    """Joins the lines of a hint that was copied from a page."""
    rows = body[:1]
    for before, row in pairwise(body):
        last = rows[-1].cells
        goes_on = len(row.cells) == 1 and len(last) == 2 and row.cells[0][:1].islower()
        wrapped = sum(map(len, before.cells)) > _FULL_LINE and not last[-1].endswith(tuple(".?!"))
        plain = goes_on and wrapped and not row.marked and row.number == before.number + 1
        if plain and (length_of(row.cells[0]) > 3 or row.cells[0].endswith(".")):
            rows[-1] = rows[-1]._replace(cells=[last[0], clipped(f"{last[1]} {row.cells[0]}")])
        else:
            rows.append(row)
    return rows


def without_sections(body: list[Row], job: Job) -> list[Row]:
    habits = _Habits(body)
    found = {
        index
        for index, row in enumerate(body)
        if habits.is_odd(row, body[index - 1] if index else None, body[index + 1 : index + 2])
    }
    # Whether the first row alone is a title has been settled already.
    if job.choice("first_row") == "word" or (
        found == {0} and body[0].cells[0].replace(" ", "").isalnum() and len(body[0].cells) == 1
    ):
        found.discard(0)
    if not found or 2 * len(found) > len(body):
        return body
    options = [Option("heading", "reading.odd_headings"), Option("word", "reading.odd_words")]
    if job.ask("odd_rows", "reading.ask_odd_rows", options, "heading") == "word":
        return body
    for index in sorted(found):
        job.skip(body[index].number, ", ".join(body[index].filled), Illegal("reading.odd_row"))
    return [row for index, row in enumerate(body) if index not in found]


class _Habits:
    """How most of the list's rows are written."""

    def __init__(self, body: Sequence[Row]) -> None:
        rows = body[: limits.SAMPLE_ROWS]
        firsts = [row.filled[0] for row in rows]
        self.hinted = most(len(row.filled) > 1 for row in rows)
        self.marked = most(row.marked for row in rows)
        self.small = most(first[:1].islower() for first in firsts)
        self.shouts = most(map(str.isupper, firsts))
        self.short = most((length_of(first) <= 2 for first in firsts), 0.6)
        self.colons = most(first.endswith(":") for first in firsts)
        self.topics = most(map(is_topic, firsts))
        self.spaced = most(after.number > before.number + 1 for before, after in pairwise(rows))

    def is_odd(self, row: Row, before: Row | None, after: Sequence[Row]) -> bool:
        apart = before is None or (row.number > before.number + 1 and not self.spaced)
        filled = row.filled
        if len(filled) > 1:
            titled = is_of_series(filled[0]) and not self.topics and len(filled) == 2
            remark = fold(filled[0]) in _REMARKS and capitalised(filled[0]) and self.small
            if remark or is_blank_to_fill(": ".join(filled)):
                return apart or not after or not self.hinted
            return apart and not row.marked and (titled or is_header(filled))
        text = filled[0]
        if _FRAMED.fullmatch(text) or _ASIDE.match(text) or is_blank_to_fill(text):
            return True
        if text.endswith((".", ":")) and self.short and length_of(text) > 4:
            return True
        if row.marked or not after:
            return False
        if self.marked and after[0].marked and (capitalised(text) or text.endswith(":")):
            return True
        stands_out = (capitalised(text) and self.small) or (text.isupper() and not self.shouts)
        topic = not self.topics and is_topic(text)
        if text.endswith(":") and not self.colons:
            return not self.hinted or stands_out or topic or apart
        if topic:
            return is_of_series(text) or stands_out or (apart and self.hinted)
        if not stands_out or not apart:
            return False
        return (self.hinted and len(after[0].filled) > 1) or (
            text.isupper() and (len(text) > 4 or len(text) == 1)
        )
