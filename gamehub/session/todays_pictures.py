"""The drawings that a group has seen revealed today, in this match and the ones before it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta
from itertools import islice

from gamehub.model.engine.match import Match
from gamehub.model.refusals import Refusal
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.history import History, Summary
from gamehub.model.storage.tables.records import Records
from gamehub.session.game import Picture
from gamehub.session.games import GAMES

MOST_PICTURES = 36
_MOST_MATCHES = 30
# An evening does not end at midnight.
_DAY_BEGINS = timedelta(hours=5)


def _start_of_today() -> float:
    day = (datetime.now() - _DAY_BEGINS).date()
    return (datetime.combine(day, time()) + _DAY_BEGINS).timestamp()


class TodaysPictures:
    """A match is replayed only if its drawings are needed, and again only after another round."""

    def __init__(self, store: Store, number: int) -> None:
        self._store, self._number = store, number
        self._found: dict[tuple[int, int], Sequence[Picture]] = {}

    def latest(self) -> list[Picture]:
        """The newest first. There are none from a round whose reveal has not ended."""
        pictures = (picture for match in self._matches() for picture in reversed(self._of(match)))
        return list(islice(pictures, MOST_PICTURES))

    def _matches(self) -> Iterator[Summary]:
        database = self._store.database
        with suppress(Refusal):  # The game goes on without them.
            history = History(database, Records(database).circle(self._number))
            yield history.get(self._number)
            for match in history.newest(_MOST_MATCHES):
                if match.number != self._number and match.date >= _start_of_today():
                    yield match

    def _of(self, match: Summary) -> Sequence[Picture]:
        key, pictures = (match.number, match.completed), GAMES[match.game].pictures
        if pictures and match.completed and key not in self._found:
            with suppress(Refusal):
                self._found[key] = pictures(Match(self._store, match.number))
        return self._found.get(key, ())
