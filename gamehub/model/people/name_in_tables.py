"""Changes a player's name in every table of a database, within their circle.

It edits what is stored and replays nothing, so its cost is that of reading and writing.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain

from gamehub.model.engine.record import Record
from gamehub.model.engine.renaming import renamed_moves, renamed_setup, renamed_summary
from gamehub.model.people.names import distinct_name, name_key
from gamehub.model.people.team_names import after_renaming
from gamehub.model.storage.progress import Progress, counted, no_progress
from gamehub.model.storage.tables import fingerprints, rows, seats
from gamehub.model.storage.tables.circle_settings import EVENING, LAST_TABLE, settings_of
from gamehub.model.storage.tables.rows import (
    DRAFTS,
    FIRST_CIRCLE,
    MATCHES,
    ONE_PLAYER,
    PLAYERS,
    SETTINGS,
    MatchRow,
    as_stored,
)

# A draft of this kind is a list of guests.
WAITING_GUESTS = "lasting:guests"
_IN_CIRCLE = "(SELECT circle FROM matches WHERE number = match) = ?"


@dataclass(frozen=True)
class NameChange:
    """A player's renaming, which is a merge if `new` is already a player.

    One that `removes` leaves `new` only where others' matches need a name in that seat.
    """

    old: str
    new: str
    removes: bool = False
    key_of: Callable[[str], str] = name_key
    circle: str = FIRST_CIRCLE

    @property
    def old_key(self) -> str:
        return self.key_of(self.old)

    def concerns(self, name: str) -> bool:
        return self.key_of(name) == self.old_key

    def deletes(self, match: MatchRow) -> bool:
        """Whether this match of the player's is to be deleted, as no other person was in it."""
        return self.removes and len(seats.people_in(match)) == 1

    def in_list(self, names: Iterable[str]) -> list[str]:
        """Applies the change to a list of names that hold no seat yet."""
        kept = (name for name in names if not (self.removes and self.concerns(name)))
        changed = (self.new if self.concerns(name) else name for name in kept)
        return list({name_key(name): name for name in changed}.values())


def apply(
    connection: sqlite3.Connection, change: NameChange, progress: Progress = no_progress
) -> None:
    """Changes the name in every table. Call it in a transaction."""
    _in_matches(connection, change, progress)
    _in_waiting_lists(connection, change)
    _in_settings(connection, change)
    _in_players(connection, change)


def matches_of(connection: sqlite3.Connection, change: NameChange) -> list[MatchRow]:
    condition = "WHERE number IN (SELECT match FROM seats WHERE circle = ? AND player IN (?, ?))"
    return MATCHES.read(connection, condition, change.circle, change.old_key, name_key(change.old))


def _in_matches(connection: sqlite3.Connection, change: NameChange, progress: Progress) -> None:
    for match in counted(matches_of(connection, change), progress):
        if change.deletes(match):
            connection.execute("DELETE FROM matches WHERE number = ?", (match.number,))
        else:
            _in_match(connection, change, match)


def _in_match(connection: sqlite3.Connection, change: NameChange, match: MatchRow) -> None:
    summary, stored = json.loads(match.summary), rows.moves_of(connection, match)
    late, teams = seats.joined_in_a_reveal(connection, match), rows.teams_in(match)
    roster = (*summary["scores"], *late, *chain(*teams.values()))
    others = [name for name in roster if not change.concerns(name)]
    if len(others) == len(roster):
        return
    # An older copy of the data may have a match with both names in it.
    new = distinct_name(change.new, others)
    if new != change.new:
        numbered = rows.PlayerRow(name_key(new), new, 0, change.removes, circle=match.circle)
        PLAYERS.add(connection, [numbered])
    of_teams = _new_team_names(teams, change.old, new, [*others, new])

    @cache
    def rename(name: str) -> str:
        return new if change.concerns(name) else of_teams.get(name_key(name), name)

    setup = Record(match.game, tuple(json.loads(match.players)), json.loads(match.options))
    setup = renamed_setup(setup, rename)
    moves = renamed_moves(match.game, (json.loads(move.decode()) for move in stored), rename)
    match = rows.replace_moves(
        connection,
        match,
        [as_stored(move).encode() for move in moves],
        players=as_stored(setup.players),
        options=as_stored(setup.options),
        fingerprint=fingerprints.chained(fingerprints.of_setup(setup), moves),
        summary=as_stored(renamed_summary(summary, rename)),
    )
    seats.rewrite_seats(connection, match)
    _move_drafts(connection, match.number, change.old_key, name_key(new))
    for key, team in of_teams.items():
        _move_drafts(connection, match.number, key, name_key(team))
        _in_waiting_list(connection, NameChange(key, team), "match = ?", match.number)


def _new_team_names(
    teams: dict[str, list[str]], old: str, new: str, taken: list[str]
) -> dict[str, str]:
    """Those that change with a person's name, by the key of the old one."""
    changed: dict[str, str] = {}
    for team, members in teams.items():
        others = [name for name in (*taken, *changed.values()) if name != team]
        if (name := after_renaming(team, members, old, new, others)) != team:
            changed[name_key(team)] = name
    return changed


def _move_drafts(connection: sqlite3.Connection, match: int, old_key: str, new_key: str) -> None:
    """Gives a player's drafts in a match to another key, in place of any that it has."""
    drafts = DRAFTS.read(connection, "WHERE match = ? AND player = ?", match, old_key)
    if drafts and old_key != new_key:
        connection.execute("DELETE FROM drafts WHERE match = ? AND player = ?", (match, new_key))
        for draft in drafts:
            DRAFTS.change(connection, draft, player=new_key)


def _in_waiting_list(
    connection: sqlite3.Connection, change: NameChange, condition: str, value: object
) -> None:
    """Changes that of each match that meets the condition."""
    waiting = f"WHERE player = '' AND kind = ? AND {condition}"
    for draft in DRAFTS.read(connection, waiting, WAITING_GUESTS, value):
        guests = dict(json.loads(draft.step))
        if old := next(filter(change.concerns, guests), None):
            on = {change.new: guests[old]} | guests
            step = json.dumps([[name, on[name]] for name in change.in_list(guests)])
            DRAFTS.change(connection, draft, step=step)


def _in_waiting_lists(connection: sqlite3.Connection, change: NameChange) -> None:
    """Changes the waiting lists, and the drafts of a guest with no seat, such as their phone."""
    new_key = name_key(change.new)

    def is_seated(match: int) -> bool:
        query = "SELECT 1 FROM seats WHERE match = ? AND player = ?"
        return bool(connection.execute(query, (match, new_key)).fetchall())

    _in_waiting_list(connection, change, _IN_CIRCLE, change.circle)
    if change.old_key == new_key:
        return
    theirs, values = (
        f"FROM drafts WHERE player = ? AND {_IN_CIRCLE}",
        (change.old_key, change.circle),
    )
    for (match,) in connection.execute(f"SELECT DISTINCT match {theirs}", values).fetchall():
        if not (change.removes or is_seated(match)):
            _move_drafts(connection, match, change.old_key, new_key)
    connection.execute(f"DELETE {theirs}", values)


def _in_settings(connection: sqlite3.Connection, change: NameChange) -> None:
    for setting in settings_of(connection, change.circle):
        names = json.loads(setting.value) if setting.key.startswith(LAST_TABLE) else []
        if any(map(change.concerns, names)):
            SETTINGS.change(connection, setting, value=json.dumps(change.in_list(names)))
        evening = json.loads(setting.value) if setting.key.startswith(EVENING) else {}
        if any(map(change.concerns, evening.get("people", ()))):
            changed = evening | {"people": change.in_list(evening["people"])}
            SETTINGS.change(connection, setting, value=json.dumps(changed))


def _in_players(connection: sqlite3.Connection, change: NameChange) -> None:
    new_key = name_key(change.new)
    for old in PLAYERS.read(connection, ONE_PLAYER, change.circle, change.old_key):
        connection.execute(f"DELETE FROM players {ONE_PLAYER}", (old.circle, old.key))
        if kept := PLAYERS.read(connection, ONE_PLAYER, change.circle, new_key):
            seen, removed = (
                max(old.last_seen, kept[0].last_seen),
                kept[0].removed and change.removes,
            )
            PLAYERS.change(connection, kept[0], last_seen=seen, removed=removed)
        else:
            PLAYERS.add(
                connection,
                [old._replace(key=new_key, name=change.new, removed=old.removed or change.removes)],
            )
