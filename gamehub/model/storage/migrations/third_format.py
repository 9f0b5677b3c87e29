"""Corrects what format 2 stored: who is ranked, and which names are the same.

Damaged rows are left as they are, for the check that follows to find. It may be run twice.
"""

import json
import sqlite3
from contextlib import suppress

from gamehub.model.engine.record import Record
from gamehub.model.people import name_in_tables
from gamehub.model.people.name_in_tables import NameChange
from gamehub.model.people.names import NAMELESS, name_key, seat_key
from gamehub.model.refusals import Refusal
from gamehub.model.storage.tables import rows, seats
from gamehub.model.storage.tables.rows import MATCHES, ONE_PLAYER, PLAYERS, MatchRow, PlayerRow
from gamehub.model.storage.tables.summaries import summary_of

_COMINGS_AND_GOINGS = """SELECT DISTINCT match FROM moves WHERE substr(move, 1, 14)
    IN ('{"move":"join"', '{"move":"leave', '{"move":"step-')"""


def convert(connection: sqlite3.Connection) -> None:
    _rank_again(connection)
    _join_lookalikes(connection)


def _rank_again(connection: sqlite3.Connection) -> None:
    """Ranks again the matches counted wrongly: those joined or left, and those with no winner."""
    changed_tables = {number for (number,) in connection.execute(_COMINGS_AND_GOINGS)}
    for stored in filter(MATCHES.is_whole, connection.execute(MATCHES.select).fetchall()):
        match = MatchRow._make(stored[:-1])
        with suppress(Refusal, ValueError, KeyError):
            summary = json.loads(match.summary)
            if match.number in changed_tables or (match.over and not summary["completed"]):
                match = _summarised_again(connection, match)
            elif summary["winners"] or not match.over:
                continue
            seats.rewrite_seats(connection, match)


def _summarised_again(connection: sqlite3.Connection, match: MatchRow) -> MatchRow:
    moves = list(map(json.loads, rows.moves_of(connection, match)))
    record = Record(match.game, tuple(json.loads(match.players)), json.loads(match.options), moves)
    states = [record.start(), *(state for _, state in record.steps())]
    if match.reveal is not None:  # Its summary is as of the round before.
        states = [s for s in states if s.table.completed < states[-1].table.completed]
    return MATCHES.change(connection, match, summary=summary_of(states[-1]))


def _join_lookalikes(connection: sqlite3.Connection) -> None:
    for stored in filter(PLAYERS.is_whole, connection.execute(PLAYERS.select).fetchall()):
        player = PlayerRow._make(stored[:-1])
        if player.key != name_key(player.name):
            new = player.name if name_key(player.name) else NAMELESS
            for holder in PLAYERS.read(connection, ONE_PLAYER, player.circle, name_key(new)):
                new = holder.name
            change = NameChange(player.name, new, key_of=seat_key, circle=player.circle)
            name_in_tables.apply(connection, change)
