"""Who sat in each match: derived from its row, so that the scores need no replaying."""

import json
import sqlite3

from gamehub.model.people.names import name_key, seat_key
from gamehub.model.storage.tables.rows import (
    SEATS,
    MatchRow,
    SeatRow,
    stored_moves,
    tally,
    teams_in,
)


def people_in(match: MatchRow) -> dict[str, str]:
    """The people in a match's summary, each with their seat, which may be a team's."""
    computers, teams = json.loads(match.computers), teams_in(match)
    seats = (seat for seat in json.loads(match.summary)["scores"] if seat not in computers)
    return {name: seat for seat in seats for name in teams.get(seat, [seat])}


def seat_in(match: MatchRow, name: str, played: int = 0, won: int = 0, streak: int = 0) -> SeatRow:
    key = name_key(name)
    share = tally(match.game, key, won, match.circle)
    return SeatRow(match.number, key, match.game, played, won, streak, share, match.circle)


def rewrite_seats(target: sqlite3.Connection, match: MatchRow) -> None:
    """Rewrites a match's seats. With a winner and no computer, it counts for all with a place."""
    summary, among_people = json.loads(match.summary), not json.loads(match.computers)
    winners, streak = (summary["winners"], match.streak) if among_people else ((), 0)
    seats = [
        seat_in(match, name, bool(winners) and seat in summary["places"], seat in winners, streak)
        for name, seat in people_in(match).items()
    ]
    target.execute("DELETE FROM seats WHERE match = ?", (match.number,))
    late = (seat_in(match, name) for name in joined_in_a_reveal(target, match))
    SEATS.add(target, [*seats, *late])


def joined_in_a_reveal(source: sqlite3.Connection, match: MatchRow) -> list[str]:
    """Those who joined during the present reveal, and so are not yet in the summary."""
    moves = map(json.loads, stored_moves(source, match.number) if match.reveal is not None else ())
    known = set(map(seat_key, json.loads(match.summary)["scores"]))
    joined = (move["name"] for move in moves if move["move"] == "join")
    return [name for name in joined if seat_key(name) not in known]
