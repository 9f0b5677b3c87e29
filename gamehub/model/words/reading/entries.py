"""The last step for every format: each word is checked, and kept or skipped with its reason."""

import re
from collections.abc import Container, Sequence
from operator import attrgetter
from typing import NamedTuple

from gamehub.model.refusals import Illegal, Malformed, Refusal
from gamehub.model.words.characters import tidy
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import HINT_LIMIT, checked_hint, checked_secret, entry_key
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import Job, shown
from gamehub.model.words.reading.result import (
    HINT_COLUMN,
    NO_COLUMN,
    WORD_COLUMN,
    Column,
    Reading,
)

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Candidate(NamedTuple):
    row: int
    word: str
    hint: str


def paired(candidates: list[Candidate], job: Job) -> list[Candidate]:
    """For a format with no columns of its own: offers its words and its hints as two."""
    word = next((each.word for each in candidates if each.word), "")
    hint = next((each.hint for each in candidates if each.hint), "")
    job.columns = [Column("0", "", shown(word))]
    job.word_column, job.hint_column = "0", NO_COLUMN
    if not hint:
        return candidates
    job.columns.append(Column("1", "", shown(hint)))
    job.hint_column = "1"
    if job.choice(WORD_COLUMN) == "1":
        job.word_column, job.hint_column = "1", "0"
        candidates = [Candidate(row, hint, word) for row, word, hint in candidates]
    if job.choice(HINT_COLUMN) == NO_COLUMN:
        job.hint_column = NO_COLUMN
        candidates = [each._replace(hint="") if each.word else each for each in candidates]
    return candidates


def collected(
    title: str,
    candidates: Sequence[Candidate],
    job: Job,
    listed: Container[str] = (),
) -> Reading:
    if not candidates:
        raise Malformed("reading.no_words")
    if len(candidates) > limits.MAX_ROWS:
        raise limits.too_many_rows()
    entries: list[Entry] = []
    first_rows: dict[str, int] = {}
    cut = 0
    for row, word, hint in job.paced(candidates, 1):
        try:
            secret = _checked(word)
            key = entry_key(secret)
            if key in listed:
                raise Illegal("reading.known")
            if key in first_rows:
                raise Illegal("reading.repeated", row=first_rows[key])
        except Refusal as why:
            job.skip(row, word, why.with_traceback(None), hint)
        else:
            first_rows[key] = row
            fitted, was_cut = _fitted(hint)
            cut += was_cut
            entries.append(Entry(secret, fitted))
    if cut:
        job.guess("reading.hints_cut", n=cut, limit=HINT_LIMIT)
    job.report(1)
    return Reading(
        tuple(entries),
        tuple(sorted(job.skipped, key=attrgetter("row"))),
        shown(title),
        tuple(job.questions),
        tuple(sorted(job.headings, key=attrgetter("row"))),
        tuple(job.guesses),
        tuple(job.columns),
        job.word_column,
        job.hint_column,
    )


def _checked(word: str) -> str:
    if not word:
        raise Illegal("reading.no_word")
    if len(word) > limits.MAX_CELL_LENGTH:
        raise Illegal("reading.row_too_long", limit=limits.MAX_CELL_LENGTH)
    return checked_secret(word)


def _fitted(hint: str) -> tuple[str, bool]:
    """The hint as it can be saved, and whether it had to be cut. No hint costs its word."""
    try:
        return checked_hint(hint), False
    except Illegal:
        hint = tidy(_CONTROL.sub(" ", hint))
    if len(hint) <= HINT_LIMIT:
        return hint, False
    whole_words = hint[:HINT_LIMIT].rpartition(" ")[0]
    kept = whole_words if 2 * len(whole_words) > HINT_LIMIT else hint[: HINT_LIMIT - 1]
    return kept.rstrip(" ,;:.") + "…", True
