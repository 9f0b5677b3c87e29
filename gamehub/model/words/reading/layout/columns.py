"""Which column has the words, which the hints and which the topics."""

import re
from functools import cached_property
from itertools import combinations, starmap
from math import log2
from typing import NamedTuple

from gamehub.model.words.notation import languages
from gamehub.model.words.reading.document import Row
from gamehub.model.words.reading.layout.cells import shown
from gamehub.model.words.reading.layout.job import Job, named_option, options
from gamehub.model.words.reading.layout.names import Role, name_of, names_a_topic
from gamehub.model.words.reading.layout.signs import (
    FOREIGN,
    Profile,
    are_related,
    is_a_question,
    sample,
    share,
)
from gamehub.model.words.reading.result import (
    ALL_COLUMNS,
    HINT_COLUMN,
    LANGUAGE,
    NO_COLUMN,
    WORD_COLUMN,
    Column,
    Doubt,
    Option,
)

_ASIDES = (Role.OTHER, Role.EXAMPLE, Role.TOPIC)
# Scores nearer than this are a doubt.
_CLOSE = 0.3
_NUMBERED_ON = re.compile(r"(?!1\D)\d+[.)] [^\W\d]")


class Field(Profile):
    """A column, with what its header says."""

    def __init__(self, place: int, header: str, cells: list[str]) -> None:
        super().__init__(cells)
        self.place, self.header, self.name = place, header, name_of(header)
        # Whatever it is called, it has no topics if nearly every row has its own.
        if self.name.role is Role.TOPIC and len(set(self.texts)) > max(20, 0.9 * len(self.texts)):
            self.name = self.name._replace(role=None)

    @property
    def label(self) -> str:
        return f"{self.header} ({self.texts[0]}…)" if self.header else f"{self.texts[0]}…"

    @cached_property
    def has_content(self) -> bool:
        """Whether it could hold words or hints, rather than numbers, codes or labels."""
        return self.wording > 0.5 and self.fullness > 0.25 and not self.repetitive

    @property
    def is_merged(self) -> bool:
        """Whether each text stands once, at the top of the rows that it is for."""
        return (
            bool(self.cells[0]) and self.fullness <= 0.6 and len({*self.texts}) == len(self.texts)
        )

    @property
    def tongue(self) -> str:
        return self.name.language or self.language

    def extends(self, other: "Field") -> bool:
        """Whether its name is the other's with something more than a language."""
        rest = self.header.removeprefix(other.header)
        return other.name.known and rest not in ("", self.header) and not self.name.language

    def follows(self, other: "Field") -> bool:
        """Whether its cells are forms of the other's, or examples with them."""
        pairs = [pair for pair in zip(other.cells, self.cells, strict=True) if all(pair)]
        return share(pairs[:40], lambda pair: are_related(*pair)) > 0.6


class Layout(NamedTuple):
    """With several `words`, each is a list of its own, with the hint of the same place."""

    words: list[Field]
    hints: list[Field | None]
    topic: Field | None = None


def fields_of(header: tuple[str, ...], rows: list[Row]) -> list[Field]:
    # A row that is there twice does not make its columns repetitive.
    body = [*{row.cells: row for row in sample(rows)}.values()]
    # A column that only a few rows fill is a column too.
    widest = max(rows, key=lambda row: row.filled)
    body += [widest] * (widest not in body)
    names, width = Row(0, header), max(len(row.cells) for row in body)
    found = (Field(at, names.cell(at), [row.cell(at) for row in body]) for at in range(width))
    return [field for field in found if field.texts]


def choose(fields: list[Field], job: Job) -> Layout:
    job.columns = [Column(str(f.place), shown(f.header), shown(f.texts[0])) for f in fields]
    by_value = {str(field.place): field for field in fields}
    offered = [named_option(field.place, field.label) for field in fields]
    best, rivals = _word_column(fields, job)
    everything = options("columns", ALL_COLUMNS) * (len(fields) > 1)
    job.word_column = job.decide(WORD_COLUMN, offered + everything, best, rivals)
    if job.word_column == ALL_COLUMNS:
        words = [field for field in fields if field.wording > 0.5] or fields
        return Layout(words, [None] * len(words))
    word = by_value[job.word_column]
    others = [field for field in fields if field is not word]
    best, rivals = _hint_column(word, others)
    offered = [option for option in offered if option.value != job.word_column]
    job.hint_column = job.decide(HINT_COLUMN, offered + options("columns", NO_COLUMN), best, rivals)
    hint = by_value.get(job.hint_column)
    topic = next((field for field in others if field is not hint and _is_topic(field)), None)
    layout = _side_by_side(fields, word, hint, job) or Layout([word], [hint], topic)
    job.has_topic_column = layout.topic is not None
    used = (*layout.words, *layout.hints, layout.topic)
    if unused := [shown(f.header or f"{f.texts[0]}…", 20) for f in fields if f not in used]:
        job.guess("reading.unused", n=len(unused), names=", ".join(unused[:6]))
    if sum(f.has_content and not f.header for f in fields if f not in used) > 2:
        job.doubts.append(Doubt("reading.doubt_unused"))
    return layout


def _is_topic(field: Field) -> bool:
    if field.header:
        return field.name.role is Role.TOPIC
    return (field.repetitive or field.is_merged) and field.share(names_a_topic) > 0.3


def _word_column(fields: list[Field], job: Job) -> tuple[str, list[str]]:
    content = [field for field in fields if field.has_content]
    scores = {field: _word_score(field, content) for field in fields}
    if job.is_typed and content:
        scores[content[0]] += 0.8
    first, *others = sorted(fields, key=scores.__getitem__, reverse=True)
    # The numbering goes on from one column to the next.
    if content[1:] and all(field.share(_NUMBERED_ON.match) == 1 for field in content[1:]):
        return ALL_COLUMNS, []
    if _are_all_words(content):
        is_sure = len(content) > 7 or share(content, lambda f: names_a_topic(f.header)) > 0.5
        return ALL_COLUMNS, [] if is_sure else [str(first.place)]
    if wanted := _in_wanted_language(first, content, scores, job):
        return str(wanted.place), []
    rivals = [str(field.place) for field in others[:2] if scores[field] > scores[first] - _CLOSE]
    if len(content) == 2 and not job.is_typed and not any(f.name.known for f in content):
        are_words = all(
            f.length < 1.3 and f.language == first.language in ("es", "en") for f in content
        )
        are_words |= _are_alike(content) and content[1].place > content[0].place + 1
        if are_words and not content[1].follows(content[0]):
            rivals = [str(others[0].place), ALL_COLUMNS]
    return str(first.place), rivals


def _word_score(field: Field, content: list[Field]) -> float:
    role = field.name.role
    score = 3 * field.wording + 3 * field.playable + 2 * min(1, field.fullness / 0.8)
    score -= 3 * field.repetitive + 3 * (role in (*_ASIDES, Role.HINT))
    score += (3 if field.name.plain else 0.45) * (role is Role.WORD) + 0.2 * bool(
        field.name.language
    )
    score += 0.7 * (field in content[:1]) - 0.02 * field.place
    score -= 1.5 * (field.share(is_a_question) > 0.7) + 0.3 * (role is Role.QUESTION)
    # Between a phrase and its translation, the shorter is no likelier to be the word.
    is_translated = any(field.translates(other) for other in content[:8])
    return score - 0.9 * log2(max(1, field.first_form_length / (3.5 if is_translated else 1.6)))


def _are_alike(fields: list[Field]) -> bool:
    languages = {field.language for field in fields} - {""}
    return len(languages) <= 1 and all(field.length < 2.2 for field in fields)


def _are_all_words(content: list[Field]) -> bool:
    """Whether each column is a list of its own: short, in one language, and not about another."""
    if len(content) < 2 or any(field.length >= 2.2 for field in content):
        return False
    topics = share(content, lambda field: names_a_topic(field.header))
    if topics > 0.5 and len(content) > 2:
        return True
    if not _are_alike(content) or topics == 1:
        return _are_alike(content)
    is_named = any(field.name.role or field.name.language for field in content)
    have_forms = any(two.follows(one) for one, two in combinations(content[:6], 2))
    return len(content) > 2 and not is_named and not have_forms


def _in_wanted_language(
    first: Field, content: list[Field], scores: dict[Field, float], job: Job
) -> Field | None:
    """The best column in the language being learned, if the list is in several."""
    sides: dict[str, Field] = {}
    for field in sorted(content, key=scores.__getitem__, reverse=True):
        is_side = field.name.language or not (field.explains(first) or field.name.role in _ASIDES)
        tongue = field.tongue or FOREIGN * field.is_strange
        if tongue and field.playable > 0.5 and (field is first or is_side):
            sides.setdefault(tongue, field)
    if len(sides) < 2 or first not in sides.values():
        return None
    # The app's own language counts only against a header. Greek or Cyrillic is there to be learned.
    is_named = any(field.name.language for field in sides.values())
    in_latin = content[0].latin > 0.5
    wanted = [*job.learning, *[job.language] * (is_named and in_latin)]
    first = first if in_latin or content[0] not in sides.values() else content[0]
    own = next(name for name, field in sides.items() if field is first)
    best = next((language for language in wanted if language in sides), own)
    picked = (name for name, field in sides.items() if str(field.place) == job.answer(WORD_COLUMN))
    best = next(picked, best)
    return sides[job.decide(LANGUAGE, [*starmap(_language_option, sides.items())], best)]


def _language_option(code: str, field: Field) -> Option:
    if code in languages.codes():
        return options(LANGUAGE, code)[0]
    if field.name.language:
        return named_option(code, field.header)
    return Option(code, "reading.language_other", {"text": shown(field.texts[0], 20)})


def _hint_column(word: Field, others: list[Field]) -> tuple[str, list[str]]:
    scores = {field: _hint_score(field, word, others) for field in others}
    best = max(others, key=scores.__getitem__, default=None)
    if best is None:
        return NO_COLUMN, []
    if scores[best] > 0:
        return str(best.place), []
    # Numbers that rise may be the meanings, as in `siete, 7`. Counts fall, or wander.
    numbers = [int(text) for text in best.texts if text.isdecimal() and len(text) < 10]
    are_meanings = len(others) == 1 and best.place > word.place
    are_meanings &= len(numbers) == len(best.texts) and not best.repetitive
    are_meanings &= not best.header
    return NO_COLUMN, [str(best.place)] * (are_meanings and numbers == sorted(numbers))


def _hint_score(field: Field, word: Field, others: list[Field]) -> float:
    role = field.name.role
    is_aside = role in _ASIDES and role is not word.name.role
    if role in (Role.HINT, Role.QUESTION):
        score = 5 + 0.5 * (field.name.plain + (field.name.language == word.tongue))
        # `question` is the question, and `questionDetails` is about it.
        score -= 2 * field.repetitive + 2 * any(field.extends(other) for other in others)
    elif role is Role.OTHER and field.fullness > 0.6 and field.wording > 0.9 and len(others) == 1:
        return 1 if field.explains(word) and not field.repetitive else -1
    elif is_aside or (not field.name.language and (field.wording < 0.5 or field.repetitive)):
        return -1
    else:
        differs = bool(field.tongue) and field.tongue != word.tongue
        score = 1.5 + differs * (
            1.2 + bool(field.name.language) + 0.6 * (field.tongue in ("es", "en"))
        )
        # Where the words are not in the first column, that is what they translate.
        score += 0.3 * (differs and field is others[0] and field.place < word.place)
        # Forms of a word keep its first letter, however irregular they are.
        pairs = [pair for pair in zip(word.cells, field.cells, strict=True) if all(pair)]
        are_forms = share(pairs, lambda pair: pair[0][0] == pair[1][0]) > 0.8
        score -= 0.8 * (not differs and (are_forms or field.follows(word)))
    distance = field.place - word.place
    score -= 0.02 * (distance if distance > 0 else 5 - distance)
    return max(0.01, score * min(1, field.fullness / 0.7))


def _side_by_side(fields: list[Field], word: Field, hint: Field | None, job: Job) -> Layout | None:
    """Several lists across the page, each with its word and its hint."""
    if hint is None:
        return None
    at = {field.place: field for field in fields}
    step = hint.place - word.place

    def is_like(field: Field | None, model: Field) -> bool:
        if field is None or field in (word, hint) or not field.has_content:
            return False
        if model.name.known or field.name.known:
            return field.header == model.header
        alike = not (field.translates(model) or field.explains(model) or model.explains(field))
        return alike and not field.follows(model) and (hint.translates(word) or hint.explains(word))

    twins = [f for f in fields if is_like(f, word) and is_like(at.get(f.place + step), hint)]
    if not twins:
        return None
    rivals = [] if word.name.known else ["no"]
    if job.decide("blocks", options("blocks", "yes", "no"), "yes", rivals) == "no":
        return None
    words = sorted([word, *twins], key=lambda field: field.place)
    return Layout(words, [at[field.place + step] for field in words])
