"""Rows that do not look like the others: titles, remarks, and hints that ran onto another line."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from gamehub.model.words.reading.document import Row
from gamehub.model.words.reading.layout.job import Candidate, Job, options
from gamehub.model.words.reading.layout.names import names_a_section, names_a_topic
from gamehub.model.words.reading.layout.outline import as_topic
from gamehub.model.words.reading.layout.separators import TAB, is_typed_pair
from gamehub.model.words.reading.layout.signs import (
    Profile,
    is_capitalised,
    is_prose,
    length,
    sample,
    share,
)

Item = tuple[Row, Candidate]


TITLE, WORD, RUN_ON = "heading", "word", "hint"
# So few unsure rows are not worth a question. They are in the preview, like all the others.
_FEW = 0.03


class _Verdict(NamedTuple):
    fate: str
    is_sure: bool = True


def without_odd_rows(items: list[Item], bold: set[int], headed: bool, job: Job) -> list[Candidate]:
    """`bold` has the numbers of the rows that are all in bold. A title is the topic below it."""
    norms = _Norms(items, bold, headed, job.chosen("separator") == TAB.name and not job.is_typed)
    verdicts = [norms.verdict(place) for place in job.paced(range(len(items)))]
    kept: list[Candidate] = []
    topic = outer_topic = ""
    for (row, candidate), fate in zip(items, _fates(verdicts, items, job), strict=True):
        if row.topic != outer_topic:
            topic, outer_topic = "", row.topic
        if fate == TITLE:
            job.pass_over(row, "reading.is_comment" if kept or topic else "reading.is_title")
            topic = topic if candidate.hint and kept else as_topic(candidate.word) or topic
        elif fate == RUN_ON and kept:
            kept[-1] = kept[-1]._replace(hint=f"{kept[-1].hint[:1000]} {candidate.word}".strip())
        else:
            word = candidate.word.removesuffix(":").rstrip()
            kept.append(candidate._replace(word=word, topic=candidate.topic or topic or row.topic))
    return kept


def _fates(verdicts: list[_Verdict], items: list[Item], job: Job) -> list[str]:
    """The user's answer is for the unsure rows, or if there are none for all the odd ones."""
    fates = [verdict.fate for verdict in verdicts]
    unsure = [place for place, verdict in enumerate(verdicts) if not verdict.is_sure]
    if asked := unsure or [place for place, fate in enumerate(fates) if fate != WORD]:
        best = fates[asked[0]]
        values = [TITLE, WORD, *[RUN_ON] * (RUN_ON in fates)]
        rivals = values if len(unsure) > _FEW * len(items) else ()
        about = items[asked[0]][1].word
        answer = job.decide("odd_rows", options("odd_rows", *values), best, rivals, about)
        for place in asked if job.answer("odd_rows") else ():
            fates[place] = answer
    return fates


class _Norms:
    """What most rows are like."""

    def __init__(self, items: list[Item], bold: set[int], headed: bool, tabbed: bool) -> None:
        self._items, self._bold, self._headed, self._tabbed = items, bold, headed, tabbed
        some = sample(items)
        self._hinted = share(some, lambda item: item[1].hint)
        # Where many have a hint, those are the rows that are surely entries.
        usual = [item for item in some if item[1].hint] if self._hinted > 0.4 else some[1:] or some

        def is_rare(test: Callable[[Item], object], most: float = 0.34) -> bool:
            return share(usual, test) <= most

        self._rare_bold = is_rare(lambda item: item[0].number in bold)
        self._rare_upper = is_rare(lambda item: item[1].word.isupper())
        self._rare_capital = is_rare(lambda item: is_capitalised(item[1].word), 0.2)
        self._rare_gap = share(some[2:], lambda item: item[0].gap) <= 0.34
        self._rare_unlisted = is_rare(lambda item: not item[0].listed, 0.4)
        self._first_listed = next((at for at, item in enumerate(items[:5]) if item[0].listed), 0)
        self._asides = Counter(
            found.word.lower() for row, found in some if row.depth or not found.hint
        )
        self._rare_listed = is_rare(lambda item: item[0].listed, 0.1)
        self._rare_colon = is_rare(lambda item: item[1].word.endswith(":"))
        self._rare_section = share(some, lambda item: names_a_section(item[1].word)) < 0.4
        self._has_examples = share(range(min(len(items), 100)), self._is_example) > 0.3
        starts = [*filter(self._heads_hints, range(min(len(items), 200)))]
        self._has_sections = len(starts) > 1 and starts[0] < 3 and self._hinted > 0.7
        self._words = Profile([item[1].word for item in usual])
        self._hints = Profile([item[1].hint for item in usual])

    def verdict(self, place: int) -> _Verdict:
        row, (_, text, hint, *_) = self._items[place]
        if len(self._items) < 2 or not text:
            return _Verdict(WORD)
        weight = self._weight_with_hint(place) if hint else self._weight(place)
        above = self._items[place - 1][1].hint if place else ""
        # What comes again and again, indented or with no hint, is a label such as `Ejemplo`.
        if (row.depth or not hint) and self._hinted > 0.4 and self._asides[text.lower()] > 3:
            return _Verdict(TITLE)
        if above and self._hinted > 0.5 and len(row.cells) == 1 and not (row.gap or row.listed):
            if len(above) > 40 and text[0].islower() and not above.endswith("."):
                return _Verdict(RUN_ON, length(text) > 2)
            # Spreadsheets and Quizlet leave a tab even where there is no hint.
            if weight < 2 and ((self._tabbed and self._hinted > 0.7) or self._is_like_a_hint(text)):
                return _Verdict(RUN_ON, False)
        return _Verdict(TITLE if weight >= 1.5 else WORD, not 1 <= weight < 2)

    def _weight_with_hint(self, place: int) -> float:
        """A title may have the separator in it, and an example its translation."""
        text = self._items[place][1].word
        if self._is_section(text) or (self._has_examples and self._is_example(place)):
            return 2
        if place < self._first_listed and self._rare_unlisted:
            return 1.5
        if place or not (self._items[1][0].gap and self._rare_gap and is_capitalised(text)):
            return 0
        return 2 if self._rare_capital or names_a_topic(text) else len(self._items) > 3

    def _is_section(self, text: str) -> bool:
        return names_a_section(text) and self._rare_section

    def _is_example(self, place: int) -> bool:
        text, above = self._items[place][1].word, self._items[place - 1][1].word
        return place > 0 and text.endswith((".", "?", "!")) and length(text) > 2 * length(above) + 1

    def _is_like_a_hint(self, text: str) -> bool:
        line = Profile([text])
        if is_capitalised(text):
            return False
        if self._hints.translates(self._words):
            return line.language == self._hints.language
        return line.explains(self._words)

    def _weight(self, place: int) -> float:
        """Of the signs that a row with no hint is a title or a remark."""
        row, (_, text, *_) = self._items[place]
        below = self._items[place + 1] if place + 1 < len(self._items) else None
        if row.filled > 2 or (below and below[0].number == row.number):  # It is not alone.
            return 0
        if row.listed and self._rare_listed and self._hinted > 0.5:
            return 2
        if row.listed and not (row.number in self._bold and self._rare_bold):
            return 2 * (text.endswith(":") and self._rare_colon)
        first = not place and not self._headed
        opens = first or (row.gap and self._rare_gap)
        among_hints = self._hinted >= 0.5
        among_hints &= bool(below and (below[1].hint or is_typed_pair(below[1].word)))
        capital = is_capitalised(text)
        _, top, top_hint, *_ = self._items[0][1]
        like_first = (top.isupper(), len(top) > 1) == (text.isupper(), len(text) > 1)
        like_first &= not top_hint and (first or self._hinted > 0.6)
        signs = (
            (2, text.endswith(":") and self._rare_colon),
            (2, self._is_section(text)),
            (2, row.number in self._bold and self._rare_bold),
            (2, self._rare_unlisted),
            (2, is_prose(text) and self._words.length < 3),
            (1, text.isupper() and self._rare_upper and (opens or among_hints)),
            (1, capital and self._rare_capital and (opens or among_hints)),
            (1, capital and names_a_topic(text) and (opens or among_hints)),
            (1, first and below is not None and below[0].gap and self._rare_gap and capital),
            (1, capital and among_hints and (opens or like_first)),
            (1, capital and like_first and self._heads_hints(place) and self._has_sections),
            (1.5, capital and self._rare_capital and below is None and text.endswith("!")),
            (0.5, among_hints and len(row.cells) == 1 and capital),
            (1, self._hinted >= 0.5 and length(text) > 2 * self._words.length + 1),
            (1, first and length(text) > 2 * self._words.length + 1),
        )
        return sum(weight for weight, holds in signs if holds)

    def _heads_hints(self, place: int) -> bool:
        hinted = [bool(item[1].hint) for item in self._items[place : place + 3]]
        return hinted == [False, True, True]
