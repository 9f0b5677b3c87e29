"""Renaming, merging and removing the current circle's players, in the history and the backups."""

import json
from dataclasses import replace
from itertools import count

from gamehub.model.people import name_in_files, name_in_tables
from gamehub.model.people.name_in_tables import NameChange
from gamehub.model.people.names import checked_name, name_key
from gamehub.model.refusals import Illegal
from gamehub.model.storage.database import Database
from gamehub.model.storage.progress import Progress, no_progress, stage
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.rows import teams_in


def rename(store: Store, old: str, text: str, progress: Progress = no_progress) -> str:
    new = checked_name(text)
    with store.database.erasing():
        if name_key(new) != name_key(old) and (other := store.players.spelling(new)):
            raise Illegal("refusal.name_taken_merge", name=other)
        _apply_everywhere(store, NameChange(old, new), progress)
    return new


def shared_a_match(store: Store, one: str, other: str) -> bool:
    query = """SELECT 1 FROM seats AS one JOIN seats AS other USING (match)
        WHERE one.circle = ? AND one.player = ? AND other.player = ? LIMIT 1"""
    return bool(store.database.rows(query, store.players.circle, name_key(one), name_key(other)))


def merge(store: Store, gone: str, kept: str, progress: Progress = no_progress) -> None:
    with store.database.erasing():
        if name_key(gone) == name_key(kept) or shared_a_match(store, gone, kept):
            raise Illegal("refusal.merge_shared", one=gone, other=kept)
        _apply_everywhere(store, NameChange(gone, kept), progress)


def check_erasable(database: Database) -> None:
    if not database.saved and database.path.exists():
        raise Illegal("refusal.remove_while_unsaved")


def remove(store: Store, name: str, stand_in: str, progress: Progress = no_progress) -> None:
    """Deletes a player and their solo matches. In shared matches they get a stand-in name."""
    database = store.database
    with database.erasing():
        check_erasable(database)
        numbered = (f"{stand_in} {number}" for number in count(1))
        free = next(other for other in numbered if not store.players.spelling(other))
        _apply_everywhere(store, NameChange(name, free, removes=True), progress)


def _apply_everywhere(store: Store, change: NameChange, progress: Progress) -> None:
    """Changes the tables, then the files, before the commit: a kill leaves it to be done again."""
    database, deleted = store.database, set[str]()
    change = replace(change, circle=store.players.circle)
    for match in name_in_tables.matches_of(database.connection, change):
        for seat in (*json.loads(match.computers), *teams_in(match)):
            if name_key(seat) == name_key(change.new):
                raise Illegal("refusal.name_taken", name=seat)
        if change.deletes(match):
            deleted.add(match.id)
    name_in_tables.apply(database.connection, change, stage(progress, 0, 0.3))
    if database.saved:
        name_in_files.apply(database.folder, change, stage(progress, 0.3, 1))
    database.dropped |= deleted
