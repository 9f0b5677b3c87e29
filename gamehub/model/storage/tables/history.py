"""The list of saved matches. It reads summaries, so it needs neither the moves nor the rules."""

import json
from typing import Any, NamedTuple

from gamehub.model.people.names import name_key
from gamehub.model.refusals import Illegal
from gamehub.model.storage.tables.circles import InCircle
from gamehub.model.storage.tables.order import NEWEST_FIRST
from gamehub.model.storage.tables.rows import MATCHES, MatchRow, teams_in


class Summary(NamedTuple):
    """How a match stands, as of the last round that the table has seen scored.

    In one that `is_private`, only the first places may be shown.
    """

    number: int
    game: str
    date: float
    over: bool
    variant: str
    scores: dict[str, int]
    places: dict[str, int]
    winners: list[str]
    completed: int
    rounds: int | None
    teams: dict[str, list[str]]
    has_report: bool = False
    is_private: bool = False


def _summary(row: MatchRow) -> Summary:
    result = json.loads(row.summary)
    return Summary(row.number, row.game, row.date, bool(row.over), **result, teams=teams_in(row))


class History(InCircle):
    def _newest(
        self, condition: str, *values: object, count: int = -1, skip: int = 0
    ) -> list[Summary]:
        page = f"WHERE circle = ? {condition} {NEWEST_FIRST} LIMIT ? OFFSET ?"
        found = self._database.read(MATCHES, page, self.circle, *values, count, skip)
        return list(map(_summary, found))

    def newest(self, count: int, skip: int = 0) -> list[Summary]:
        return self._newest("", count=count, skip=skip)

    def last_of(self, game: str) -> list[Summary]:
        """That game's newest match, if it has one."""
        return self._newest("AND game = ?", game, count=1, skip=0)

    def unfinished(self, count: int, skip: int = 0) -> list[Summary]:
        return self._newest("AND NOT over", count=count, skip=skip)

    def of_player(self, name: str, count: int = -1, skip: int = 0) -> list[Summary]:
        seated = "AND EXISTS (SELECT 1 FROM seats WHERE match = number AND player = ?)"
        return self._newest(seated, name_key(name), count=count, skip=skip)

    def of_list(self, list_id: str) -> list[Summary]:
        """The matches that were set up to take words from it, newest first."""
        return self._newest("AND instr(options, ?)", json.dumps(list_id))

    def with_reports(self) -> list[Summary]:
        return self._newest("AND instr(summary, ?)", '"has_report":true')

    def get(self, number: int) -> Summary:
        return _summary(self._row(number))

    def options(self, number: int) -> dict[str, Any]:
        return dict(json.loads(self._row(number).options))

    def _row(self, number: int) -> MatchRow:
        for row in self._database.read(MATCHES, "WHERE number = ?", number):
            return row
        raise Illegal("refusal.match_gone")

    def delete(self, number: int) -> None:
        """Deletes a match with no trace, which takes as long as writing all the data anew."""
        with self._database.erasing():
            self.discard(number)

    def discard(self, number: int) -> None:
        """Deletes a match quickly, leaving traces. For one in which nothing was played."""
        identity = self._database.value("SELECT id FROM matches WHERE number = ?", number)
        self._database.write("DELETE FROM matches WHERE number = ?", number)
        self._database.dropped.add(identity)
