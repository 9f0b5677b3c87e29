"""Who sat in each match: derived from its row, so that the scores need no replaying."""

import json
import sqlite3
from collections.abc import Iterable

from gamehub.model.letters import name_key
from gamehub.model.storage.rows import SEATS, MatchRow, SeatRow, tally


def people_in(match: MatchRow) -> list[str]:
    """As of its summary, and less the computer's seats."""
    computers = json.loads(match.computers)
    return [name for name in json.loads(match.summary)["scores"] if name not in computers]


def newcomer(number: int, game: str, name: str) -> SeatRow:
    return SeatRow(number, name_key(name), game, 0, 0, 0, tally(game, name_key(name), 0))


def seat_again(target: sqlite3.Connection, match: MatchRow, newcomers: Iterable[str] = ()) -> None:
    """A match against the computer is in its people's histories, but not in their standings."""
    counts = not json.loads(match.computers)
    winners = json.loads(match.summary)["winners"] if counts else ()
    played, streak = (match.over, match.streak) if counts else (0, 0)
    seats = []
    for name in people_in(match):
        key, won = name_key(name), name in winners
        share = tally(match.game, key, won)
        seats.append(SeatRow(match.number, key, match.game, played, won, streak, share))
    target.execute("DELETE FROM seats WHERE match = ?", (match.number,))
    SEATS.add(target, [*seats, *(newcomer(match.number, match.game, n) for n in newcomers)])
