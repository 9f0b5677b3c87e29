"""Copies circles, matches and lists from one database to another, with no replaying."""

import sqlite3
from collections.abc import Callable, Container, Iterable
from typing import Any

from gamehub.model.people.names import name_key
from gamehub.model.storage.progress import Progress, counted, no_progress
from gamehub.model.storage.tables import rows, seats
from gamehub.model.storage.tables.rows import CircleRow, DraftRow, ListRow, MatchRow, PlayerRow

_PREFERENCES: tuple[rows.SqlTable[Any], ...] = (rows.SETTINGS, rows.USED_WORDS, rows.POOLS)


def next_number(target: sqlite3.Connection) -> int:
    """A number that no match has had, deleted or not."""
    query = """SELECT max(ifnull((SELECT max(number) FROM matches), 0),
        ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'matches' AND seq < 1 << 53), 0))"""
    return int(target.execute(query).fetchone()[0]) + 1


def nameless_circle(circle_id: str) -> CircleRow:
    """A circle that lost its name goes by its id, until a backup or the user names it."""
    return CircleRow(circle_id, circle_id)


def put_circle(target: sqlite3.Connection, circle: CircleRow) -> bool:
    """Adds a circle, or gives its name to one that lacks it. Says whether it was added."""
    added = rows.CIRCLES.add(target, [circle._replace(chosen=0)])
    for there in rows.CIRCLES.read(target, "WHERE id = ? AND name = id", circle.id):
        rows.CIRCLES.change(target, there, name=circle.name)
    return bool(added)


def copy_circles(
    source: sqlite3.Connection, target: sqlite3.Connection, dropped: Container[str]
) -> None:
    """Copies the circles that `target` lacks, with their people, who may have no match yet.

    In a circle that it has, somebody missing was renamed or removed, unless it is other data.
    """
    other_data = rows.ledger_of(source).identity != rows.ledger_of(target).identity
    for circle in rows.CIRCLES.read(source):
        if circle.id not in dropped and (put_circle(target, circle) or other_data):
            rows.PLAYERS.add(target, rows.PLAYERS.read(source, "WHERE circle = ?", circle.id))


def put_match(
    target: sqlite3.Connection,
    match: MatchRow,
    moves: list[bytes],
    drafts: Iterable[DraftRow],
    known: dict[tuple[str, str], PlayerRow],
) -> None:
    """Adds a match and its people, with the row that `known` has for their circle and key."""
    if not rows.MATCHES.add(target, [match]):
        return
    put_circle(target, nameless_circle(match.circle))
    rows.add_moves(target, match.number, 1, moves)
    rows.DRAFTS.add(target, (draft._replace(match=match.number) for draft in drafts))
    seats.rewrite_seats(target, match)
    for look, name in enumerate(seats.people_in(match)):
        stand_in = PlayerRow(name_key(name), name, look % rows.LOOKS, 0, match.date, match.circle)
        if stand_in.key:  # Format 2 let a name be blank, and upgrading gives it another.
            rows.PLAYERS.add(target, [known.get((match.circle, stand_in.key), stand_in)])


def put_list(target: sqlite3.Connection, own: ListRow, entries: Iterable[rows.Values]) -> None:
    """Adds a list, or the entries that it lacks if it is there already."""
    rows.LISTS.add(target, [own._replace(size=0)])
    [there] = rows.LISTS.read(target, "WHERE id = ?", own.id)
    size = there.size + rows.ENTRIES.add(target, entries)
    kept = own if there.name == own.id else there
    rows.LISTS.change(target, there, size=size, name=kept.name, articles=kept.articles)


def ids_in(source: sqlite3.Connection) -> set[str]:
    query = "SELECT id FROM matches UNION ALL SELECT id FROM lists"
    return {identity for (identity,) in source.execute(query)}


def copy_wanted(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    wanted: Callable[[str], bool],
    progress: Progress = no_progress,
) -> None:
    """Copies the matches and lists whose id is wanted. Call it in a transaction of `target`."""
    known = {(player.circle, player.key): player for player in rows.PLAYERS.read(source)}
    chosen = [match for match in rows.MATCHES.read(source) if wanted(match.id)]
    for match in counted(chosen, progress):
        drafts = rows.DRAFTS.read(source, "WHERE match = ? ORDER BY number", match.number)
        renumbered = match._replace(number=next_number(target))
        put_match(target, renumbered, rows.moves_of(source, match), drafts, known)
    for own in rows.LISTS.read(source):
        if wanted(own.id):
            entries = rows.ENTRIES.read(source, "WHERE list = ? ORDER BY number", own.id)
            put_list(target, own, entries)


def copy_preferences(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copies the settings and used words that `target` has no value for."""
    for table in _PREFERENCES:
        table.add(target, table.read(source))
