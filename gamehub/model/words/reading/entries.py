"""A document becomes a reading: each word is checked, and kept or skipped with its reason."""

from collections.abc import Container
from operator import attrgetter

from gamehub.model.refusals import Illegal, Malformed, Refusal
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import (
    HINT_LIMIT,
    TOPIC_LIMIT,
    checked_hint,
    checked_secret,
    entry_key,
)
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.document import Document, Row
from gamehub.model.words.reading.layout import parts
from gamehub.model.words.reading.layout.cells import clean, shown
from gamehub.model.words.reading.layout.job import Candidate, Job, named_option
from gamehub.model.words.reading.layout.signs import is_prose
from gamehub.model.words.reading.result import (
    HINT_COLUMN,
    NO_COLUMN,
    WORD_COLUMN,
    Column,
    Reading,
)


def reading_of(document: Document, job: Job, listed: Container[str] = ()) -> Reading:
    if not any(sheet.rows for sheet in document.sheets):
        raise Malformed("reading.empty")
    if rival := document.rival:
        spellings = [named_option("best", document.spelling), named_option("rival", rival.spelling)]
        if job.decide("letters", spellings, "best", ["rival"]) == "rival":
            document = rival
    title = document.title
    if document.exact:
        found = _exported(document.sheets[0].rows, job)
    else:
        found = parts.candidates(document, job)
    if len(found) > limits.MAX_ROWS:
        raise limits.too_many_rows()
    headings = sorted(job.headings, key=attrgetter("sheet", "row"))
    start = min((each.row for each in found), default=0)
    above = [row for row in job.skipped if row.row < start and not is_prose(row.text)]
    titles = [row.text for row in headings if row.why.reason == "reading.is_title"]
    titles += [row.text for row in above[:1]]
    if len(document.sheets) == 1 and titles:
        title = title or clean(titles[0]).rstrip(":")
    entries = _checked(found, job, listed)
    # A heading over the whole list is its title, and tells no word from another.
    if not (document.exact or job.has_topic_column) and len({each.topic for each in found}) == 1:
        entries = [entry._replace(topic="") for entry in entries]
    return Reading(
        tuple(entries),
        tuple(sorted(job.skipped, key=attrgetter("sheet", "row"))),
        shown(title),
        tuple(job.questions),
        tuple(headings),
        tuple(job.guesses),
        tuple(job.columns),
        job.word_column,
        job.hint_column,
        tuple(job.doubts[:1]),
    )


def _exported(rows: list[Row], job: Job) -> list[Candidate]:
    header, *body = rows
    job.pass_over(header, "reading.is_header")
    samples = [next((row.cell(at) for row in body if row.cell(at)), "") for at in (0, 1)]
    job.columns = [Column(str(at), header.cell(at), shown(s)) for at, s in enumerate(samples) if s]
    word = int(job.answer(WORD_COLUMN) == "1")
    hint = None if job.answer(HINT_COLUMN) == NO_COLUMN or not all(samples) else 1 - word
    job.word_column, job.hint_column = str(word), NO_COLUMN if hint is None else str(hint)
    return [Candidate(row.number, row.cell(word), row.cell(hint), row.cell(2)) for row in body]


def _checked(found: list[Candidate], job: Job, listed: Container[str]) -> list[Entry]:
    entries: list[Entry] = []
    firsts: dict[str, Candidate] = {}
    topics = {topic: shown(topic, TOPIC_LIMIT) for topic in {each.topic for each in found}}
    cut = 0
    for candidate in job.paced(found):
        candidate = candidate._replace(topic=topics[candidate.topic])
        try:
            if not candidate.word:
                raise Illegal("reading.no_word")
            word = checked_secret(candidate.word)
            if (key := entry_key(word)) in listed:
                raise Illegal("reading.known")
            if first := firsts.get(key):
                if first.sheet != candidate.sheet:
                    raise Illegal("reading.repeated_in", row=first.row, name=first.sheet)
                raise Illegal("reading.repeated", row=first.row)
        except Refusal as why:
            job.skip(candidate, why.with_traceback(None))
            continue
        firsts[key] = candidate
        try:
            hint = checked_hint(candidate.hint)
        except Illegal:  # No hint costs its word.
            hint = shown(candidate.hint, HINT_LIMIT)
            cut += len(candidate.hint) > HINT_LIMIT
        entries.append(Entry(word, hint, candidate.topic))
    if cut:
        job.guess("reading.hints_cut", n=cut, limit=HINT_LIMIT)
    return entries
