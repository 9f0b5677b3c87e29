"""Which column holds the words, and which the hints."""

from collections.abc import Sequence
from typing import NamedTuple

from gamehub.model.words.alphabets import Script, script_of
from gamehub.model.words.letters import fold
from gamehub.model.words.reading import vocabulary
from gamehub.model.words.reading.contents import Contents, contents_of
from gamehub.model.words.reading.job import Job, named_option, shown
from gamehub.model.words.reading.names import (
    Name,
    Role,
    columns_named,
    folded,
    is_topic,
    name_of,
    role_of,
)
from gamehub.model.words.reading.result import (
    ALL_COLUMNS,
    HINT_COLUMN,
    NO_COLUMN,
    WORD_COLUMN,
    Column,
    Option,
)
from gamehub.model.words.reading.rows import Row, most

_MOST_OPTIONS = 3
_SIDES = folded(vocabulary.SIDES)
_SENTENCES = folded("frase frases phrase phrases")
_PROMPTS = {WORD_COLUMN: "reading.ask_word_column", HINT_COLUMN: "reading.ask_hint_column"}
_LABELS = {ALL_COLUMNS: "reading.all_columns", NO_COLUMN: "reading.no_column"}


class Columns(NamedTuple):
    words: list[int]
    hint: int | None


class _Pick(NamedTuple):
    """Our guess, and the answers to offer where it is in doubt."""

    value: str
    offered: Sequence[str] = ()


def columns_of(rows: Sequence[Row], names: list[str], word_first: bool, job: Job) -> Columns:
    columns = contents_of(rows, names)
    by_value = {str(column.place): column for column in columns}
    named = any(role_of(name) in (Role.WORD, Role.HINT, Role.LANGUAGE) for name in names)
    in_order = word_first and not named
    guess = _first(columns) if in_order else _word_pick(columns, names, len(rows), job)
    word = _settled(WORD_COLUMN, guess, by_value, ALL_COLUMNS, job)
    others = {value: column for value, column in by_value.items() if value != word}
    job.columns = [
        Column(value, shown(c.name), shown(c.values[0])) for value, c in by_value.items()
    ]
    job.word_column, job.hint_column = word, NO_COLUMN
    if word == ALL_COLUMNS:
        return Columns([column.place for column in _text(columns)], None)
    if in_order:
        beside = str(int(word) + 1) if word == guess.value else guess.value
        pick = _Pick(beside if beside in others else NO_COLUMN)
    else:
        pick = _hint_pick(list(others.values()), by_value.get(word), names, job)
    job.hint_column = hint = _settled(HINT_COLUMN, pick, others, NO_COLUMN, job)
    if unused := [c.name or f"{c.values[0]}…" for value, c in others.items() if value != hint]:
        job.guess("reading.unused", n=len(unused), names=shown(", ".join(unused)))
    return Columns([int(word)], None if hint == NO_COLUMN else int(hint))


def _settled(name: str, pick: _Pick, columns: dict[str, Contents], other: str, job: Job) -> str:
    """The user may choose any column, offered or not."""
    choice = job.choice(name)
    chosen = choice if choice and (choice in columns or choice == other) else pick.value
    if not pick.offered:
        return chosen
    options = [
        named_option(value, column.name or f"{column.values[0]}…")
        for value, column in columns.items()
        if value in pick.offered or value == chosen
    ]
    if other in pick.offered or other == chosen:
        options.append(Option(other, _LABELS[other]))
    return job.ask(name, _PROMPTS[name], options, chosen)


def _values(columns: Sequence[Contents]) -> list[str]:
    return [str(column.place) for column in columns]


def _first(columns: list[Contents]) -> _Pick:
    """Numbers may have a column of their own before the words."""
    text = [column.place for column in columns if column.is_text]
    if text and len(columns) > 2:
        return _Pick(str(text[0]))
    return _Pick(str(columns[0].place))


def _text(columns: list[Contents]) -> list[Contents]:
    """The columns that could hold words."""
    text = [column for column in columns if column.is_text]
    worded = [column for column in text if not (column.is_code or column.is_tags)]
    if len(worded) > 1 or (worded and worded[0].length <= 2 and not text[0].is_tags):
        return worded
    return text or [column for column in columns if column.is_code][:1] or columns[-1:]


def _word_pick(columns: list[Contents], names: list[str], height: int, job: Job) -> _Pick:
    named = [(name, column) for column in columns if (name := name_of(column.name))]
    words = [(name, column) for name, column in named if name.role is Role.WORD]
    words.sort(key=lambda pair: pair[0].rank)
    languages = [(name, column) for name, column in named if name.role is Role.LANGUAGE]
    if not (words and words[0][0].plain):
        # The words' column is named but empty: every row is listed as missing its word.
        if (empty := columns_named(names, Role.WORD)) and not words and not languages:
            return _Pick(str(empty[0]))
        if len(languages) > 1 or (languages and not words):
            return _word_language(languages, job)
    alike = [pair for pair in words if pair[0].language and pair[0].rank == words[0][0].rank]
    if len(alike) > 1:
        return _word_language(alike, job)
    if words:
        return _shorter_side(words[0][1], columns)
    unnamed = [column for column in columns if not role_of(column.name)]
    not_hints = [column for column in columns if role_of(column.name) is not Role.HINT]
    return _by_contents(unnamed or not_hints or columns, height)


def _word_language(named: list[tuple[Name, Contents]], job: Job) -> _Pick:
    """A list that leads with Greek or Cyrillic is for learning that script's words."""
    pick, first = _in_language(named, job), named[0][1]
    if script_of(" ".join(first.values[:20])) in (Script.GREEK, Script.CYRILLIC):
        return pick._replace(value=str(first.place))
    if pick.value != str(first.place):
        job.guess("reading.in_our_language")
    return pick


def _in_language(named: list[tuple[Name, Contents]], job: Job) -> _Pick:
    columns = [column for _, column in named]
    ours = next((column for name, column in named if name.language == job.language), columns[0])
    return _Pick(str(ours.place), _values(columns))


def _shorter_side(word: Contents, columns: list[Contents]) -> _Pick:
    sides = [column for column in columns if fold(column.name) in _SIDES]
    if len(sides) != 2 or word not in sides:
        return _Pick(str(word.place))
    other = sides[sides[0] is word]
    if other.length <= 2 and word.length >= other.length + 1:
        return _Pick(str(other.place), _values(sides))
    return _Pick(str(word.place))


def _by_contents(columns: list[Contents], height: int) -> _Pick:
    text = _text(columns)
    varied = [column for column in text if not column.repeats] or text
    first = best = text[0] if text[0].length <= 2 < varied[0].length else varied[0]
    for other in varied:
        if other.place <= first.place:
            continue
        # Every row has a word, and words are shorter than hints.
        fuller = len(other.values) - len(best.values)
        shorter = other.length <= 2 and best.length >= other.length + 1
        sparse = fuller > len(best.values)
        if sparse or (fuller >= 0 and shorter) or (fuller > 0 and other.length < best.length):
            best = other
    if len(text) > 1 and most(is_topic(column.name) for column in text):
        return _Pick(ALL_COLUMNS, [*_values(text[:_MOST_OPTIONS]), ALL_COLUMNS])
    rivals = [
        column
        for column in varied
        if column is not best
        and 2 * len(column.values) > height
        and (column.length < best.length + 1 or column is first)
    ]
    if not rivals:
        return _Pick(str(best.place))
    offered = _values([best, *rivals[: _MOST_OPTIONS - 1]])
    if not most((column.length <= 2 for column in varied), 0.7):
        return _Pick(str(best.place), offered)
    one_row = height == 1 and len(varied) > 2
    return _Pick(ALL_COLUMNS if one_row else str(best.place), [*offered, ALL_COLUMNS])


def _hint_pick(columns: list[Contents], word: Contents | None, names: list[str], job: Job) -> _Pick:
    own = name_of(word.name) if word else None
    named = [(name, column) for column in columns if (name := name_of(column.name))]
    if hints := [(name, column) for name, column in named if name.role is Role.HINT]:
        language = (own and own.language) or job.language
        best = min(hints, key=lambda hint: (hint[0].rank, hint[0].language != language))
        return _Pick(str(best[1].place))
    if word is None:
        return _Pick(NO_COLUMN)
    translations = [
        (name, column)
        for name, column in named
        if name.language and name.role is not Role.OTHER and fold(column.name) not in _SENTENCES
    ]
    if translations:
        return _in_language(translations, job)
    if any(place != word.place for place in columns_named(names, Role.HINT)):
        return _Pick(NO_COLUMN)
    free = [column for column in columns if role_of(column.name) is not Role.OTHER]
    return _hint_by_contents(free, word, columns)


def _hint_by_contents(free: list[Contents], word: Contents, others: list[Contents]) -> _Pick:
    text = [c for c in free if c.is_text and not c.is_tags]
    text = [c for c in text if not (c.is_code and (c.place < word.place or len(text) > 1))]
    if not text:
        # Numbers after a word may be its hint (siete, 7), or only a count or a level.
        after = [c for c in others if c.place > word.place and not c.values[0].isalpha()][:1]
        if not after or (after[0] not in free and not word.names_numbers):
            return _Pick(NO_COLUMN)
        meant = word.names_numbers or after[0].is_years
        return _Pick(str(after[0].place) if meant else NO_COLUMN, [*_values(after), NO_COLUMN])
    # An example gives its word away, so it is a hint only where the list has nothing else.
    examples = [c for c in text if any(map(c.exemplifies, [word, *text[:_MOST_OPTIONS]]))]
    rest = [column for column in text if column not in examples]
    varied = [column for column in rest if not column.repeats] or examples or rest
    best = min(varied, key=lambda column: -round(column.length))
    unfit = bool(best.name) and (
        best.repeats or (best in examples and fold(best.name) in _SENTENCES)
    )
    if len(varied) == 1 and not unfit:
        return _Pick(str(best.place))
    offered = sorted(varied, key=lambda column: -round(column.length))[:_MOST_OPTIONS]
    return _Pick(NO_COLUMN if unfit else str(best.place), [*_values(offered), NO_COLUMN])
