"""A list that another GameHub sent. Nothing is guessed about it, so nothing is asked."""

from collections.abc import Callable, Container

from gamehub.model.people.names import LIST_NAME_LIMIT, checked_name
from gamehub.model.refusals import Illegal, Malformed, Refusal
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import entry_key
from gamehub.model.words.list_file import ListFile
from gamehub.model.words.notation import checked_entry
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.layout.cells import shown
from gamehub.model.words.reading.result import Reading, Skipped

_STEP = 200


def reading_of_sent(
    sent: ListFile, file_name: str, listed: Container[str], tick: Callable[[], object]
) -> Reading:
    """An entry that cannot be played is skipped, as in any list. Its row is its place."""
    if not sent.entries:
        raise Malformed("reading.no_words")
    if len(sent.entries) > limits.MAX_ROWS:
        raise limits.too_many_rows()
    entries: list[Entry] = []
    skipped: list[Skipped] = []
    first_rows: dict[str, int] = {}
    for row, typed in enumerate(sent.entries, 1):
        if not row % _STEP:
            tick()
        try:
            entry = checked_entry(typed)
            if (key := entry_key(entry.word)) in listed:
                raise Illegal("reading.known")
            if first_rows.setdefault(key, row) != row:
                raise Illegal("reading.repeated", row=first_rows[key])
            entries.append(entry)
        except Refusal as why:
            skipped.append(Skipped(row, shown(typed.word), why.with_traceback(None), typed))
    title = _title(sent.name) or shown(file_name)
    return Reading(tuple(entries), tuple(skipped), title, articles_guessed=sent.articles_guessed)


def _title(name: str) -> str:
    try:
        return checked_name(name, LIST_NAME_LIMIT)
    except Refusal:  # No name costs its list.
        return shown(name)
