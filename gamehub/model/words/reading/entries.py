"""The last step for every format: each word is checked, and kept or skipped with its reason."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from gamehub.model.letters import checked_hint, checked_secret, fold, tidy
from gamehub.model.refusals import Illegal, Malformed, Refusal
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import Job, shortened
from gamehub.model.words.reading.result import Reading, Skipped

_SHOWN_LENGTH = 100


class Candidate(NamedTuple):
    row: int
    word: str
    hint: str


def collected(
    title: str, candidates: Sequence[Candidate], job: Job, known: Container[str]
) -> Reading:
    if not candidates:
        raise Malformed("reading.no_words")
    if len(candidates) > limits.MAX_ROWS:
        raise limits.too_many_rows()
    entries: list[Entry] = []
    skipped: list[Skipped] = []
    first_rows: dict[str, int] = {}
    for row, word, hint in job.paced(candidates, 1):
        try:
            entry = _checked(word, hint)
            key = fold(entry.word)
            if key in known:
                raise Illegal("reading.known")
            if key in first_rows:
                raise Illegal("reading.repeated", row=first_rows[key])
        except Refusal as why:
            skipped.append(Skipped(row, _shown(word or hint), why.with_traceback(None)))
        else:
            first_rows[key] = row
            entries.append(entry)
    job.report(1)
    return Reading(tuple(entries), tuple(skipped), _shown(title), tuple(job.questions))


def _checked(word: str, hint: str) -> Entry:
    if not word:
        raise Illegal("reading.no_word")
    if max(len(word), len(hint)) > limits.MAX_CELL_LENGTH:
        raise Illegal("reading.row_too_long", limit=limits.MAX_CELL_LENGTH)
    return Entry(checked_secret(word), checked_hint(hint))


def _shown(text: str) -> str:
    text = shortened(text, _SHOWN_LENGTH)
    return tidy(text if text.isprintable() else "".join(filter(str.isprintable, text)))
