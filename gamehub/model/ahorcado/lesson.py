"""How a list has gone with the current circle: last time, its hard words, and what is due."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from gamehub.model.ahorcado.report import report
from gamehub.model.ahorcado.together.pupils import saved_report
from gamehub.model.ahorcado.together.report import Tally
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.history import Summary
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.entry import HardWord
from gamehub.model.words.letters import entry_key
from gamehub.model.words.progress import ListProgress

# The days until a word is due, after it has gone well on one day, on two in a row, and so on.
_DAYS_UNTIL_DUE = (3, 7, 14, 30)
_REPLAYS_AT_A_GLANCE = 4


class _Time(NamedTuple):
    """One time that a word was played."""

    match: Summary
    tally: Tally


def list_progress(store: Store, list_id: str, today: date) -> ListProgress | None:
    """None if none of the list's words has been played."""
    return _progress(store, list_id, store.history.of_list(list_id), today)


def at_a_glance(store: Store, list_id: str, today: date) -> ListProgress | None:
    """The same, or only the last result where the rest would take many replays."""
    matches = store.history.of_list(list_id)
    if sum(not match.has_report for match in matches) <= _REPLAYS_AT_A_GLANCE:
        return _progress(store, list_id, matches, today)
    each = (_progress(store, list_id, [match], today) for match in matches if match.completed)
    return next((last._replace(hard=[], due=()) for last in each if last), None)


def _progress(
    store: Store, list_id: str, matches: list[Summary], today: date
) -> ListProgress | None:
    times: dict[str, list[_Time]] = {}  # The latest first.
    for match in matches:
        for entry, tally in reversed([*_tallies(store, match)]):
            if tally.tried:
                times.setdefault(entry_key(entry), []).append(_Time(match, tally))
    listed = store.lists.among(list_id, times)
    played = {word: times[key] for key, word in listed.items()}
    if not played:
        return None
    last = next(own[0].match for key, own in times.items() if key in listed)
    latest = [own[0].tally for own in played.values() if own[0].match is last]
    overdue = {word: _days_overdue(own, today) for word, own in played.items()}
    due = [word for word, days in overdue.items() if days >= 0]
    due.sort(key=lambda word: (not played[word][0].tally.is_to_teach_again, -overdue[word]))
    share, report_of = Tally.total(latest).share, last.number if last.has_report else None
    return ListProgress(last.date, len(latest), share, report_of, _hard_words(played), tuple(due))


def _tallies(store: Store, match: Summary) -> Iterator[tuple[str, Tally]]:
    """Each word's entry and tally. By turns, the whole table counts as one."""
    if match.game != "ahorcado":
        return
    if match.has_report:
        saved = saved_report(store, match)
        yield from zip((word.entry for word in saved.words), saved.by_word, strict=True)
    elif record := Records(store.database).load(match.number):
        for result in report(record, over=match.over):
            yield result.word, Tally(int(not result.missed), int(result.missed), result.faults)


def _hard_words(played: dict[str, list[_Time]]) -> list[HardWord]:
    totals = {word: Tally.total(time.tally for time in own) for word, own in played.items()}
    words = (HardWord(word, t.tried, t.unsolved, t.faults) for word, t in totals.items())
    hard = (word for word in words if word.missed or word.faults)
    return sorted(hard, key=lambda word: (-word.missed / word.played, -word.faults / word.played))


def _days_overdue(times: list[_Time], today: date) -> int:
    """Negative while the word is not due."""
    good_days = set()
    for time in times:
        if time.tally.is_to_teach_again:
            break
        good_days.add(date.fromtimestamp(time.match.date))
    if not good_days:
        return 0
    wait = _DAYS_UNTIL_DUE[min(len(good_days), len(_DAYS_UNTIL_DUE)) - 1]
    return (today - max(good_days)).days - wait
