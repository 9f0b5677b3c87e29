"""The order in which things happened, which holds though the clock is set back."""

import sqlite3
import time

# A match's `ahead` is what keeps it after those played before it, where its date would not.
MOMENT = "date + ahead"
NEWEST_FIRST = f"ORDER BY {MOMENT} DESC, number DESC"

_STEP_SECONDS = 0.001


def now_or_after(latest: float | None) -> float:
    return max(time.time(), (latest or 0) + _STEP_SECONDS)


def put_last(connection: sqlite3.Connection, number: int) -> None:
    """Makes a match the latest in its circle's history, whatever the clock says."""
    query = f"""SELECT {MOMENT} FROM matches WHERE number != :number
        AND circle = (SELECT circle FROM matches WHERE number = :number) {NEWEST_FIRST} LIMIT 1"""
    for (latest,) in connection.execute(query, {"number": number}).fetchall():
        ahead = "CASE WHEN date > :latest THEN 0 ELSE :latest - date + :step END"
        connection.execute(
            f"UPDATE matches SET ahead = {ahead} WHERE number = :number AND ahead != {ahead}",
            {"latest": latest, "step": _STEP_SECONDS, "number": number},
        )
