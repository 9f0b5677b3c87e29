"""Renaming, merging and removing players, with their history following."""

from dataclasses import replace
from itertools import count
from typing import Any

from gamehub.model.letters import checked_name, name_key
from gamehub.model.refusals import Illegal
from gamehub.model.storage.records import Records
from gamehub.model.storage.store import Store

_NAME_FIELDS = ("by", "name", "after")
_NAME_LISTS = ("order",)
_BY_NAME = ("words",)


def rename(store: Store, old: str, text: str) -> str:
    new = checked_name(text)
    if name_key(new) != name_key(old) and (other := store.players.spelling(new)):
        raise Illegal("refusal.name_taken_merge", name=other)
    with store.database.transaction():
        query = "UPDATE players SET key = ?, name = ? WHERE key = ?"
        store.database.write(query, name_key(new), new, name_key(old))
        _rewrite_history(store, old, new)
    return new


def shared_a_match(store: Store, one: str, other: str) -> bool:
    query = """SELECT 1 FROM seats AS one JOIN seats AS other USING (match)
        WHERE one.player = ? AND other.player = ? LIMIT 1"""
    return bool(store.database.rows(query, name_key(one), name_key(other)))


def merge(store: Store, gone: str, kept: str) -> None:
    if name_key(gone) == name_key(kept) or shared_a_match(store, gone, kept):
        raise Illegal("refusal.merge_shared", one=gone, other=kept)
    with store.database.transaction():
        _rewrite_history(store, gone, kept)
        store.database.write("DELETE FROM players WHERE key = ?", name_key(gone))


def remove(store: Store, name: str, stand_in: str) -> None:
    """Matches played alone go. Shared ones are the others' too, and get a stand-in name."""
    with store.database.transaction():
        for summary in store.history.of_player(name):
            if len(summary.scores) == 1:
                store.history.delete(summary.number)
        _rewrite_last_tables(store, name, None)
        numbered = (f"{stand_in} {number}" for number in count(1))
        unused = rename(store, name, next(n for n in numbered if not store.players.spelling(n)))
        store.database.write("UPDATE players SET removed = 1 WHERE key = ?", name_key(unused))


def _rewrite_history(store: Store, old: str, new: str) -> None:
    def renamed(name: str | None) -> Any:
        return new if name is not None and name_key(name) == name_key(old) else name

    def renamed_move(move: Any) -> Any:
        return (
            move
            | {field: renamed(move[field]) for field in _NAME_FIELDS if field in move}
            | {field: list(map(renamed, move[field])) for field in _NAME_LISTS if field in move}
            | {f: {renamed(n): v for n, v in move[f].items()} for f in _BY_NAME if f in move}
        )

    records = Records(store.database)
    summaries = store.history.of_player(old)
    if any(records.reveal(summary.number) is not None for summary in summaries):
        # Rewriting it would put the round's points in the history before the table sees them.
        raise Illegal("refusal.reveal_waiting", name=old)
    for summary in summaries:
        if record := records.load(summary.number):
            players, moves = map(renamed, record.players), map(renamed_move, record.moves)
            records.rewrite(summary.number, replace(record, players=(*players,), moves=[*moves]))
    query = "UPDATE drafts SET player = ? WHERE player = ?"
    store.database.write(query, name_key(new), name_key(old))
    _rewrite_last_tables(store, old, new)


def _rewrite_last_tables(store: Store, old: str, new: str | None) -> None:
    for (key,) in store.database.rows("SELECT key FROM settings WHERE key LIKE 'table%'"):
        before = store.settings.get(key, list[str]())
        names = [new if name_key(name) == name_key(old) else name for name in before]
        store.settings.set(key, list({name_key(name): name for name in names if name}.values()))
