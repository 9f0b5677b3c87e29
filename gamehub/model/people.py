"""Renaming, merging and removing players, with their history following."""

import json
from itertools import count
from typing import Any

from gamehub.model.fields import Json
from gamehub.model.letters import checked_name, name_key
from gamehub.model.record import Record
from gamehub.model.refusals import Illegal
from gamehub.model.storage import fingerprints, seats
from gamehub.model.storage.database import Database
from gamehub.model.storage.progress import Progress, counted, stage, unwatched
from gamehub.model.storage.records import Records, as_stored
from gamehub.model.storage.rows import DRAFTS, MATCHES, PLAYERS, MatchRow, moves_of
from gamehub.model.storage.store import Store

# The fields of a move or a summary that hold a name, a list of names, or a value for each name.
_NAME_FIELDS = frozenset({"by", "name", "after"})
_NAME_LISTS = frozenset({"order", "winners"})
_BY_NAME = frozenset({"words", "second", "scores", "places"})
_OWN_MATCHES = "WHERE number IN (SELECT match FROM seats WHERE player = ?)"


def rename(store: Store, old: str, text: str, progress: Progress = unwatched) -> str:
    new, database = checked_name(text), store.database
    with database.transaction():
        if name_key(new) != name_key(old) and (other := store.players.spelling(new)):
            raise Illegal("refusal.name_taken_merge", name=other)
        for row in database.read(PLAYERS, "WHERE key = ?", name_key(old)):
            database.change(PLAYERS, row, key=name_key(new), name=new)
        _rewrite_history(store, old, new, progress)
    return new


def shared_a_match(store: Store, one: str, other: str) -> bool:
    query = """SELECT 1 FROM seats AS one JOIN seats AS other USING (match)
        WHERE one.player = ? AND other.player = ? LIMIT 1"""
    return bool(store.database.rows(query, name_key(one), name_key(other)))


def merge(store: Store, gone: str, kept: str, progress: Progress = unwatched) -> None:
    with store.database.transaction():
        if name_key(gone) == name_key(kept) or shared_a_match(store, gone, kept):
            raise Illegal("refusal.merge_shared", one=gone, other=kept)
        for row in store.database.read(PLAYERS, "WHERE key = ?", name_key(gone)):
            store.players.saw([kept], row.last_seen)
        _rewrite_history(store, gone, kept, progress)
        store.database.write("DELETE FROM players WHERE key = ?", name_key(gone))


def remove(store: Store, name: str, stand_in: str, progress: Progress = unwatched) -> None:
    """Matches with no other person go. Shared ones are the others' too, and get a stand-in name."""
    database = store.database
    with database.transaction():
        own = database.read(MATCHES, _OWN_MATCHES, name_key(name))
        for match in counted(own, stage(progress, 0, 0.1)):
            if len(seats.people_in(match)) == 1:
                store.history.delete(match.number)
        _rewrite_last_tables(store, name, None)
        numbered = (f"{stand_in} {number}" for number in count(1))
        free = next(other for other in numbered if not store.players.spelling(other))
        unused = rename(store, name, free, stage(progress, 0.1, 1))
        for row in database.read(PLAYERS, "WHERE key = ?", name_key(unused)):
            database.change(PLAYERS, row, removed=1)


class _Renaming:
    """It edits what is stored and replays nothing, so its cost is that of reading and writing."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = name_key(old), new
        self._known: dict[str | None, str | None] = {None: None}

    def name(self, name: str | None) -> Any:
        if name is not None and name not in self._known:
            self._known[name] = self._new if name_key(name) == self._old else name
        return self._known[name]

    def fields(self, source: Json) -> Json:
        for field, value in source.items():
            if field in _NAME_FIELDS:
                source[field] = self.name(value)
            elif field in _NAME_LISTS:
                source[field] = list(map(self.name, value))
            elif field in _BY_NAME:
                source[field] = {self.name(name): held for name, held in value.items()}
        return source

    def match(self, database: Database, row: MatchRow) -> None:
        for computer in json.loads(row.computers):
            if name_key(computer) == name_key(self._new):
                raise Illegal("refusal.name_taken", name=computer)
        players = tuple(map(self.name, json.loads(row.players)))
        stored = moves_of(database.connection, row)
        moves = [self.fields(json.loads(move.decode())) for move in stored]
        setup = fingerprints.of_setup(Record(row.game, players, json.loads(row.options)))
        row = Records(database).replace_moves(
            row,
            as_stored(players),
            [as_stored(move).encode() for move in moves],
            fingerprints.chained(setup, moves),
            summary=as_stored(self.fields(json.loads(row.summary))),
        )
        seats.seat_again(database.connection, row)
        for draft in database.read(DRAFTS, "WHERE match = ? AND player = ?", row.number, self._old):
            database.change(DRAFTS, draft, player=name_key(self._new))


def _rewrite_history(store: Store, old: str, new: str, progress: Progress) -> None:
    matches = store.database.read(MATCHES, _OWN_MATCHES, name_key(old))
    if any(match.reveal is not None for match in matches):
        # Its summary is that of the round before, and may not know everybody yet.
        raise Illegal("refusal.reveal_waiting", name=old)
    renaming = _Renaming(old, new)
    for match in counted(matches, progress):
        renaming.match(store.database, match)
    _rewrite_last_tables(store, old, new)


def _rewrite_last_tables(store: Store, old: str, new: str | None) -> None:
    for (key,) in store.database.rows("SELECT key FROM settings WHERE key LIKE 'table%'"):
        before = store.settings.get(key, list[str]())
        names = [new if name_key(name) == name_key(old) else name for name in before]
        store.settings.set(key, list({name_key(name): name for name in names if name}.values()))
