"""The saved reports of matches played together, and one pupil's words over all of them."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.together import stored_form
from gamehub.model.ahorcado.together.report import Answer, ClassReport
from gamehub.model.people.names import name_key
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.history import Summary
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.letters import entry_key


def seat_of(pupil: str, match: Summary) -> str | None:
    """Which of a match's seats was that pupil's, or their team's."""
    members = ((seat, match.teams.get(seat, [seat])) for seat in match.scores)
    return next((seat for seat, names in members if name_key(pupil) in map(name_key, names)), None)


def options_of(store: Store, match: Summary) -> AhorcadoOptions:
    return AhorcadoOptions.from_json(store.history.options(match.number))


def saved_report(store: Store, match: Summary, seats: Container[str] | None = None) -> ClassReport:
    """The report of a match that `has_report`: of all its seats, or only of those."""
    stored = Records(store.database).report(match.number)
    return stored_form.read(stored, match.scores, match.scores if seats is None else seats)


class PupilWord(NamedTuple):
    """A word with each of a pupil's tries at it, the latest first, and the `date` of that one."""

    entry: str
    hint: str
    date: float
    answers: list[Answer]


def words_of(store: Store, pupil: str) -> list[PupilWord]:
    """Every word that the pupil has tried: first those to practise, and then the latest."""
    words: dict[str, PupilWord] = {}
    for match, seat in _lessons_of(store, pupil):
        report = saved_report(store, match, [seat])
        answered = zip(report.words, report.answers.get(seat, ()), strict=False)
        for word, answer in reversed([*answered]):
            if answer.tried:
                new = PupilWord(word.entry, word.hint, match.date, [])
                words.setdefault(entry_key(word.entry), new).answers.append(answer)
    return sorted(words.values(), key=lambda word: not word.answers[0].needs_practice)


def has_lessons(store: Store, pupil: str) -> bool:
    return any(_lessons_of(store, pupil))


def _lessons_of(store: Store, pupil: str) -> Iterator[tuple[Summary, str]]:
    """Each match of the app's words or a list's, the latest first, with the pupil's seat."""
    for match in store.history.with_reports():
        if match.game == "ahorcado" and match.completed:
            options = options_of(store, match)
            if options.app_moderates and (seat := seat_of(pupil, match)):
                yield match, seat
