"""The users' own word lists."""

import os
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from gamehub.model.letters import (
    LIST_NAME_LIMIT,
    checked_hint,
    checked_name,
    checked_secret,
    fold,
    name_key,
    tidy,
)
from gamehub.model.refusals import Illegal
from gamehub.model.storage.database import Database
from gamehub.model.words.entry import Entry

# As many as a file may have, so that any list that is exported can be imported.
MAX_ENTRIES = 100_000


class WordList(NamedTuple):
    id: str
    name: str
    size: int


class Lists:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[WordList]:
        query = "SELECT id, name, (SELECT count(*) FROM entries WHERE list = id) FROM lists"
        return sorted(map(WordList._make, self._database.rows(query)), key=lambda x: fold(x.name))

    def get(self, list_id: str) -> WordList:
        name = self._database.value("SELECT name FROM lists WHERE id = ?", list_id)
        return WordList(list_id, name, self.size(list_id))

    def free_name(self, wish: str) -> str:
        """The wish, cut to the limit, with a number after it if it is taken."""
        taken = {name_key(name) for (name,) in self._database.rows("SELECT name FROM lists")}
        endings = (f" {number}" if number > 1 else "" for number in count(1))
        names = (tidy(wish[: LIST_NAME_LIMIT - len(ending)] + ending) for ending in endings)
        return next(name for name in names if name_key(name) not in taken)

    def _unused_name(self, text: str, own_id: str | None = None) -> str:
        name = checked_name(text, LIST_NAME_LIMIT)
        for other_id, other in self._database.rows("SELECT id, name FROM lists"):
            if other_id != own_id and name_key(other) == name_key(name):
                raise Illegal("refusal.list_name_taken", name=other)
        return name

    def create(self, name: str, entries: Iterable[Entry] = ()) -> str:
        list_id = os.urandom(8).hex()
        with self._database.transaction():
            self._database.write(
                "INSERT INTO lists VALUES (?, ?)", list_id, self._unused_name(name)
            )
            self.add(list_id, entries)
        return list_id

    def adopt(self, own: WordList, entries: Iterable[Entry]) -> None:
        """A list from another copy of the store, under the same id."""
        with self._database.transaction():
            self._database.write("INSERT INTO lists VALUES (?, ?)", own.id, own.name)
            self.add(own.id, entries)

    def rename(self, list_id: str, name: str) -> None:
        name = self._unused_name(name, list_id)
        self._database.write("UPDATE lists SET name = ? WHERE id = ?", name, list_id)

    def delete(self, list_id: str) -> None:
        self._database.write("DELETE FROM lists WHERE id = ?", list_id)

    def size(self, list_id: str) -> int:
        return int(self._database.value("SELECT count(*) FROM entries WHERE list = ?", list_id))

    def entries(self, list_id: str) -> list[Entry]:
        return list(map(Entry._make, self.pairs(list_id)))

    def pairs(self, list_id: str) -> list[tuple[str, str]]:
        """Words and hints in the order they were added, as bare tuples: much quicker to make."""
        # The plus sign keeps SQLite off the index, whose order would have to be sorted again.
        query = "SELECT word, hint FROM entries WHERE +list = ? ORDER BY number"
        return self._database.rows(query, list_id)

    def folded_words(self, list_id: str) -> set[str]:
        query = "SELECT folded FROM entries WHERE list = ?"
        return {folded for (folded,) in self._database.rows(query, list_id)}

    def by_folded_word(self, list_id: str) -> dict[str, Entry]:
        query = "SELECT folded, word, hint FROM entries WHERE list = ?"
        return {key: Entry(word, hint) for key, word, hint in self._database.rows(query, list_id)}

    def add(self, list_id: str, entries: Iterable[Entry]) -> int:
        """Takes checked entries. Gives how many were not in the list already."""
        with self._database.transaction():
            added = self._database.write_many(
                "INSERT OR IGNORE INTO entries (list, folded, word, hint) VALUES (?, ?, ?, ?)",
                ((list_id, fold(word), word, hint) for word, hint in entries),
            )
            if self.size(list_id) > MAX_ENTRIES:
                raise Illegal("lists.full", limit=MAX_ENTRIES)
        return added

    def put(self, list_id: str, typed: Entry, instead_of: Entry | None = None) -> Entry:
        """Adds or changes one entry, and gives it as it was saved."""
        entry = Entry(checked_secret(typed.word), checked_hint(typed.hint))
        folded, old = fold(entry.word), instead_of and fold(instead_of.word)
        query = "SELECT word FROM entries WHERE list = ? AND folded = ?"
        if folded != old and (there := self._database.value(query, list_id, folded)):
            raise Illegal("refusal.word_in_list", word=there)
        if old is None:
            self.add(list_id, [entry])
        else:
            self._database.write(
                "UPDATE entries SET folded = ?, word = ?, hint = ? WHERE list = ? AND folded = ?",
                *(folded, *entry, list_id, old),
            )
        return entry

    def remove(self, list_id: str, entry: Entry) -> None:
        query = "DELETE FROM entries WHERE list = ? AND folded = ?"
        self._database.write(query, list_id, fold(entry.word))
