"""What a column holds, told from its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from gamehub.model.words.letters import fold
from gamehub.model.words.reading import vocabulary
from gamehub.model.words.reading.markers import is_label
from gamehub.model.words.reading.names import folded
from gamehub.model.words.reading.rows import Row, most

_DATA = re.compile(
    r"""(?=[a-f-]*\d)[\da-f-]{6,} | [a-z]{0,12}[-_]?\d{3,} | [a-z]{1,12}[-_]\d+ | [abc][12]\+?
      | (?:https?://|www\.)\S+ | \S+\.(?:mp3|ogg|wav|m4a|jpe?g|png|gif|svg|webp)
      | -?[\d.,]+e[-+]?\d+ | nan | inf | n/a | \#[\w/]+[!?]
      | /[^/]+/ | \[[^\]]*[ˈˌːəɾθðʃŋɪʊ][^\]]*\] | \S+::.+ | \d{4}-\d\d-\d\d[T\d:. +Z-]*""",
    re.I | re.VERBOSE,
)
_CODE = re.compile(r"(?=\S*\d)[!-~]+|(?=\S*[a-z][A-Z])[!-~]{8,}")
_ARTICLE = re.compile(r"(?:el|la|los|las|una?|to|the|an?|les?|une|der|die|das|il|lo|os?|as) ", re.I)
_NUMBER = re.compile("|".join(vocabulary.NUMBERS.split()))
_YEAR = re.compile(r"1[0-9]{3}|20[0-9]{2}")
_TAGS = folded(f"{vocabulary.GRAMMAR} {vocabulary.LEVELS}")
_STEM = 4


def length_of(cell: str) -> int:
    """In words. `el faro` and `to run` are no longer than their translations."""
    count = len(cell.split())
    verb = count <= 4 and cell.startswith("to ")
    return 1 if verb or (count == 2 and _ARTICLE.match(cell)) else count


def is_data(cell: str) -> bool:
    """Whether it is a number, an id, a level, an address, a file or a pronunciation."""
    return is_label(cell) or bool(_DATA.fullmatch(cell))


def is_tag(cell: str) -> bool:
    """Whether it is a part of speech, a gender or a difficulty."""
    return fold(cell) in _TAGS


@dataclass(eq=False)
class Contents:
    """One column of a sample. `values` are its filled cells."""

    place: int
    name: str
    values: list[str]
    rows: Sequence[Row]

    @cached_property
    def is_text(self) -> bool:
        return not most(map(is_data, self.values))

    @cached_property
    def is_code(self) -> bool:
        return most((_CODE.fullmatch(value) for value in self.values), 0.6)

    @cached_property
    def is_tags(self) -> bool:
        return most(map(is_tag, self.values), 0.8)

    @cached_property
    def repeats(self) -> bool:
        """As a category or a level does."""
        return len(self.values) > 2 and 3 * len(set(self.values)) <= 2 * len(self.values)

    @cached_property
    def length(self) -> float:
        return sum(map(length_of, self.values)) / len(self.values)

    @property
    def counts_up(self) -> bool:
        numbers = [int(v) for value in self.values if (v := value.strip(".)")[:9]).isdecimal()]
        steps = (after == before + 1 for before, after in pairwise(numbers))
        return len(numbers) == len(self.values) and most(steps, 0.8)

    @property
    def names_numbers(self) -> bool:
        return most((_NUMBER.match(fold(value.split()[0])) for value in self.values), 0.4)

    @property
    def is_years(self) -> bool:
        return all(map(_YEAR.fullmatch, self.values)) and not self.counts_up

    def exemplifies(self, other: "Contents") -> bool:
        """Whether its cells are sentences that use the other column's words."""
        pairs = [(row.cell(other.place), row.cell(self.place)) for row in self.rows]
        uses = (_uses(sentence, word) for word, sentence in pairs if word and sentence)
        return self.length >= other.length + 1 and most(uses)


def _uses(sentence: str, word: str) -> bool:
    stem = fold(word.split()[-1])[:_STEM]
    return bool(stem) and any(fold(each).startswith(stem) for each in sentence.split())


def contents_of(rows: Sequence[Row], names: list[str]) -> list[Contents]:
    header = Row(0, names)
    return [
        Contents(place, header.cell(place), values, rows)
        for place in range(max(len(row.cells) for row in rows))
        if (values := [cell for row in rows if (cell := row.cell(place))])
    ]
