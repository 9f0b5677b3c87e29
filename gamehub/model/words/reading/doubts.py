"""Stage 3: the reader doubts where two readings are close, or where the result looks wrong."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from gamehub.model.words.entry import Entry
from gamehub.model.words.notation.marks import STEM_CHANGE
from gamehub.model.words.reading.layout import vocabulary
from gamehub.model.words.reading.layout.cells import shown
from gamehub.model.words.reading.layout.job import CloseCall
from gamehub.model.words.reading.layout.names import name_of
from gamehub.model.words.reading.layout.separators import is_pair
from gamehub.model.words.reading.layout.signs import (
    ARTICLES,
    KNOWN,
    Profile,
    is_prose,
    is_wording,
    language_of,
    length,
    sample,
    share,
)
from gamehub.model.words.reading.result import Doubt, Outcome, Reading

# Reads the same document with one more answer.
Reread = Callable[[str, str], Reading]

_ROWS_SHOWN, _A_FEW = 5, 4
# Each costs a reading or two more.
_MOST_CLOSE_CALLS = 4
# Shares of the rows.
_SEVERAL, _MANY, _MOST = 0.08, 0.15, 0.7
_NOT_THE_READERS_DOING = [
    f"reading.{why}"
    for why in ("repeated", "repeated_in", "known", "outside", "other_sheet", "no_word")
]
_NOT_WORDS, _UNDIVIDED = "reading.doubt_not_words", "reading.doubt_undivided"
_LINKS = {"/", *vocabulary.FILLERS.split()}
_CODE = re.compile(r"[{}<>\\|\t]|\w_\w|//|\*\*|\"\s*[:,]|[=\[]$|^\[|[-=~]{3}")
# The end of a sentence that began on another line.
_FRAGMENT = re.compile(r"(?=[a-z]).*\w{5}\.")
_GARBLED = re.compile("\ufffd|Ã[\x80-\xbf‰“š‘]|Â[¿¡]|â€|[a-z][¢¤‡ƒ†±¶§¦¨][a-z]")


def doubts(reading: Reading, close_calls: Sequence[CloseCall], reread: Reread) -> tuple[Doubt, ...]:
    compared = (_compared(reading, call, reread) for call in islice(close_calls, _MOST_CLOSE_CALLS))
    wrong = (*islice(_about_rows_left_out(reading), 1), *islice(_about_words(reading), 1))
    return (*filter(None, compared), *reading.doubts, *wrong)


def _compared(reading: Reading, call: CloseCall, reread: Reread) -> Doubt | None:
    """The question with what each answer gives, unless they all give the same."""
    question = call.question
    readings = {question.chosen: reading.full_entries}
    for value in call.rivals:
        entries = reread(question.name, value).full_entries
        if entries and entries not in readings.values():
            readings[value] = entries
    if len(readings) < 2:
        return None
    alike = zip(*readings.values(), strict=False)
    shortest = min(map(len, readings.values()))
    parting = next((at for at, row in enumerate(alike) if len({e[:2] for e in row}) > 1), shortest)
    start = max(0, parting - 2)
    by_value = {option.value: option for option in question.options}
    outcomes = tuple(
        Outcome(by_value[value], entries[start : start + _ROWS_SHOWN], len(entries))
        for value, entries in readings.items()
    )
    text = question.prompt.replace("ask_", "doubt_")
    return Doubt(text, {"text": call.about}, question.name, outcomes)


def _about_rows_left_out(reading: Reading) -> Iterator[Doubt]:
    size = len(reading.full_entries)
    hints = {entry.hint for entry in reading.full_entries}
    lost = [row for row in reading.skipped if row.why.reason not in _NOT_THE_READERS_DOING]
    repeats = [row for row in reading.skipped if row.why.reason == "reading.repeated"]
    # Words that come again and again with other hints may be the wrong column.
    if any(c.value == reading.word_column and name_of(c.name).plain for c in reading.columns):
        repeats = []
    topics = {entry.topic for entry in reading.full_entries}
    comments = [row for row in reading.headings if row.why.reason == "reading.is_comment"]
    # Each kind of row, and how many of them are no cause for doubt.
    kinds = (
        (lost, _MANY * size),
        ([row for row in lost if any(map(str.isalpha, row.text))], _SEVERAL * size),
        ([row for row in repeats if row.entry and row.entry.hint not in hints], size),
        (comments, 3 * size),
        ([row for row in comments if row.text not in topics and hints == {""}], 4 + _MANY * size),
    )
    for rows, allowed in kinds:
        if len(rows) > max(1, allowed):
            yield Doubt("reading.doubt_left_out", {"n": len(rows), "text": shown(rows[0].text, 40)})
    texts = (row.entry.word for row in (*lost, *reading.headings) if row.entry)
    prose = [*filter(is_prose, texts)]
    if hints == {""} and sum(map(len, prose)) > 3 * sum(len(word) for word, _ in reading.entries):
        yield Doubt("reading.doubt_prose", {"text": shown(prose[0], 40)})


def _about_words(reading: Reading) -> Iterator[Doubt]:
    entries = sample(reading.full_entries)
    are_phrases = share(entries, lambda e: length(e.word) + e.word.endswith(".") > 2) > _MOST
    all_stop = all(entry.word.endswith(".") for entry in entries)
    is_headed = any(column.name for column in reading.columns)
    inner = Counter(token for entry in entries for token in set(entry.word.split()[1:-1]) - _LINKS)
    # What stands inside nearly every word is a separator that was not found.
    signs = {token for token, count in inner.items() if count > max(5, _MOST * len(entries))}
    # Each fault, the share of the entries that may have it, and its doubt.
    faults: tuple[tuple[Callable[[Entry], object], float, str], ...] = (
        (lambda e: _GARBLED.search(f"{e.word} {e.hint}"), 0, "reading.doubt_garbled"),
        (lambda e: _is_code(STEM_CHANGE.sub("", e.word)), _SEVERAL, _NOT_WORDS),
        (lambda e: is_prose(e.word) and not are_phrases, _MANY, _NOT_WORDS),
        (lambda e: _FRAGMENT.fullmatch(e.word) and not all_stop, _MANY, _NOT_WORDS),
        (lambda e: is_pair(e.word) and not (is_headed and e.hint), _MANY, _UNDIVIDED),
        (lambda e: _ends_in_a_name(e) or _is_bilingual(e), _MANY, _UNDIVIDED),
        (lambda e: e.word[-1].isdigit() or signs.intersection(e.word.split()), _MOST, _UNDIVIDED),
        (lambda e: "•" in e.word or e.hint.count("•") == 1, _MANY, _UNDIVIDED),
        (_is_a_heap, _MOST, _UNDIVIDED),
        (_only_gives_a_letter, _MOST, _NOT_WORDS),
    )
    for has_fault, allowed, text in faults:
        faulty = [*filter(has_fault, entries)]
        if len(faulty) > allowed * len(entries):
            yield Doubt(text, {"text": shown(faulty[0].word, 40)})
    yield from _about_missing_hints(reading, is_headed=is_headed)
    yield from _about_columns(entries)


def _about_columns(entries: Sequence[Entry]) -> Iterator[Doubt]:
    """Hints that neither translate nor explain, and are sentences by turns, are the next column."""
    words, hints = Profile([e.word for e in entries]), Profile([e.hint for e in entries])
    are_alike = words.language == hints.language in KNOWN and hints.length < 1.3 * words.length
    if are_alike and all(_MANY < side.share(is_prose) < _MOST for side in (words, hints)):
        yield Doubt("reading.doubt_across", {"text": shown(entries[0].word, 40)})


def _about_missing_hints(reading: Reading, *, is_headed: bool) -> Iterator[Doubt]:
    """In notes or a booklet, hints that come and go mean that lines were parted by chance."""
    entries = reading.full_entries
    bare = [entry for entry in entries if not entry.hint]
    is_uneven = len(entries) - len(bare) > _A_FEW and len(bare) > max(1, _SEVERAL * len(entries))
    are_long = share(sample(bare), lambda entry: length(entry.word) > _A_FEW) > _MANY
    asides = sum(row.why.reason == "reading.is_comment" for row in reading.headings)
    if is_uneven and (asides >= _A_FEW or (are_long and not is_headed)):
        yield Doubt("reading.doubt_some_hints", {"text": shown(bare[0].word, 40)})


def _is_code(word: str) -> bool:
    return bool(_CODE.search(word)) or not is_wording(word)


def _only_gives_a_letter(entry: Entry) -> bool:
    """As `Con la A` does, of the answer that ends its hint."""
    letter, answer = (text.rpartition(" ")[2].upper() for text in entry[:2])
    return len(letter) == 1 and letter in answer and bool(re.search(r"[.?:(] ?\w", entry.hint))


def _ends_in_a_name(entry: Entry) -> bool:
    """As `faro, Pista` does."""
    return ", " in entry.word and name_of(entry.word.rpartition(", ")[2]).plain


def _is_bilingual(entry: Entry) -> bool:
    """Whether a word with no hint begins in one language and ends in the other."""
    words = [word for word in entry.word.split() if word.isalpha() and word.lower() not in ARTICLES]
    ends = {language_of(words[:1]), language_of(words[-1:])} if len(words) > 1 else set()
    return not entry.hint and ends == {"es", "en"}


def _is_a_heap(entry: Entry) -> bool:
    """Whether it is several words with none of the little ones that would make them a phrase."""
    words = entry.word.split()
    return not entry.hint and len(words) > 2 and min(map(len, words)) > 2 and entry.word.islower()
