"""The users' own word lists."""

import json
import os
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from gamehub.model.people.names import LIST_NAME_LIMIT, checked_name, name_key
from gamehub.model.refusals import Illegal
from gamehub.model.storage.database import Database
from gamehub.model.storage.errors import Damaged
from gamehub.model.storage.tables.order import now_or_after
from gamehub.model.storage.tables.rows import ENTRIES, LISTS, ListRow, as_stored
from gamehub.model.words.characters import cut_at_word, tidy
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.letters import entry_key, fold
from gamehub.model.words.notation import Notation, checked_entry
from gamehub.model.words.notation.articles import SAMPLE

# As many as a file may have, so that any list that is exported can be imported.
MAX_ENTRIES = 100_000
_ONE = "WHERE list = ? AND key = ?"
_GUESSED = "guessed"

# An entry's word, hint, topic and correction, as they are stored: much quicker to make.
Texts = tuple[str, str, str, str]


def texts_of(entry: Entry) -> Texts:
    return (
        entry.word,
        entry.hint,
        entry.topic,
        as_stored(entry.correction) if entry.correction else "",
    )


def entry_of(texts: Texts) -> Entry:
    word, hint, topic, correction = texts
    if not correction:
        return Entry(word, hint, topic)
    secret, before, after, accept = json.loads(correction)
    return Entry(word, hint, topic, Puzzle(secret, before, after, tuple(accept)))


class WordList(NamedTuple):
    id: str
    name: str
    size: int


class Lists:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _row(self, list_id: str) -> ListRow:
        """The list's row, or an empty one if it has been deleted."""
        found = self._database.read(LISTS, "WHERE id = ?", list_id)
        return found[0] if found else ListRow(list_id, "")

    def _by_name(self) -> list[ListRow]:
        return sorted(self._database.read(LISTS), key=lambda row: fold(row.name))

    def all(self) -> list[WordList]:
        return [WordList(*row[:3]) for row in self._by_name()]

    def recent_first(self) -> list[WordList]:
        """The lists, by when each was last made, added to or played."""
        return [WordList(*row[:3]) for row in sorted(self._by_name(), key=lambda row: -row.touched)]

    def played(self, list_ids: Iterable[str], date: float) -> None:
        for row in map(self._row, list_ids):
            if row.name and date > row.touched:
                self._database.change(LISTS, row, touched=date)

    def get(self, list_id: str) -> WordList:
        return WordList(*self._row(list_id)[:3])

    def free_name(self, wish: str) -> str:
        """The name wished for, cut to the limit, with a number after it if it is taken."""
        taken = {name_key(row.name) for row in self._database.read(LISTS)}
        endings = (f" {number}" if number > 1 else "" for number in count(1))
        names = (
            tidy(cut_at_word(wish, LIST_NAME_LIMIT - len(ending)) + ending) for ending in endings
        )
        return next(name for name in names if name_key(name) not in taken)

    def _unused_name(self, text: str, own_id: str | None = None) -> str:
        name = checked_name(text, LIST_NAME_LIMIT)
        for other in self._database.read(LISTS):
            if other.id != own_id and name_key(other.name) == name_key(name):
                raise Illegal("refusal.list_name_taken", name=other.name)
        return name

    def create(self, name: str, entries: Iterable[Entry] = ()) -> str:
        list_id = os.urandom(8).hex()
        with self._database.transaction():
            self.adopt(WordList(list_id, self._unused_name(name), 0), entries)
        return list_id

    def adopt(self, own: WordList, entries: Iterable[Entry]) -> None:
        """Adds a list from another copy of the store, under the same id."""
        with self._database.transaction():
            LISTS.add(self._database.connection, [ListRow(own.id, own.name)])
            self.add(own.id, entries)

    def rename(self, list_id: str, name: str) -> None:
        with self._database.transaction():
            self._database.change(LISTS, self._row(list_id), name=self._unused_name(name, list_id))

    def delete(self, list_id: str) -> None:
        with self._database.erasing():
            self._database.write("DELETE FROM lists WHERE id = ?", list_id)
        self._database.dropped.add(list_id)

    def size(self, list_id: str) -> int:
        return self._row(list_id).size

    def guess_articles(self, list_id: str, guessed: bool) -> None:
        """Sets whether the list's articles are guessed too, rather than shown."""
        with self._database.transaction():
            self._database.change(LISTS, self._row(list_id), articles=_GUESSED if guessed else "")

    def notation(self, list_id: str) -> Notation:
        """How the list's entries play."""
        first = self._database.read(
            ENTRIES, "WHERE +list = ? ORDER BY number LIMIT ?", list_id, SAMPLE
        )
        guessed = self._row(list_id).articles == _GUESSED
        return Notation((row.word for row in first), articles_guessed=guessed)

    def _stored(self, list_id: str) -> list[tuple[str, str, str, str, str, str, int]]:
        # The plus sign keeps SQLite off the index, whose order would have to be sorted again.
        query = f"{ENTRIES.select} WHERE +list = ? ORDER BY number"
        with self._database.reading():
            stored = self._database.rows(query, list_id)
            ENTRIES.check(stored)
            if len(stored) != self.size(list_id):
                raise Damaged
        return stored

    def entries(self, list_id: str) -> list[Entry]:
        return list(map(entry_of, self.texts(list_id)))

    def texts(self, list_id: str) -> list[Texts]:
        return [row[2:6] for row in self._stored(list_id)]

    def among(self, list_id: str, keys: Iterable[str]) -> dict[str, str]:
        """The words that have those keys, in the list's order. It reads no others."""
        condition = "WHERE list = ? AND key IN (SELECT value FROM json_each(?)) ORDER BY number"
        found = self._database.read(ENTRIES, condition, list_id, json.dumps([*keys]))
        return {row.key: row.word for row in found}

    def keys(self, list_id: str) -> set[str]:
        """The `entry_key` of each word."""
        return {row[1] for row in self._stored(list_id)}

    def by_key(self, list_id: str) -> dict[str, Entry]:
        return {row[1]: entry_of(row[2:6]) for row in self._stored(list_id)}

    def by_folded_word(self, list_id: str) -> dict[str, Entry]:
        """The entries by folded word: of those that differ only by an accent, the first."""
        found: dict[str, Entry] = {}
        for entry in self.entries(list_id):
            found.setdefault(fold(entry.word), entry)
        return found

    def _resize(self, list_id: str, change: int) -> None:
        row = self._row(list_id)
        if row.size + change > MAX_ENTRIES:
            raise Illegal("lists.full", limit=MAX_ENTRIES)
        latest = self._database.value("SELECT max(touched) FROM lists")
        self._database.change(LISTS, row, size=row.size + change, touched=now_or_after(latest))

    def add(self, list_id: str, entries: Iterable[Entry]) -> int:
        """Adds entries that have been checked, and gives how many were new."""
        rows = ENTRIES.with_checksums((list_id, entry_key(e.word), *texts_of(e)) for e in entries)
        with self._database.transaction():
            added = self._database.write_many(f"INSERT OR IGNORE {ENTRIES.into}", rows)
            self._resize(list_id, added)
        return added

    def put(self, list_id: str, typed: Entry, instead_of: Entry | None = None) -> Entry:
        """Adds or changes one entry, and gives it as it was saved."""
        entry = checked_entry(typed)
        key, old = entry_key(entry.word), instead_of and entry_key(instead_of.word)
        with self._database.transaction():
            if key != old and (there := self._database.read(ENTRIES, _ONE, list_id, key)):
                raise Illegal("refusal.word_in_list", word=there[0].word)
            if old is None:
                self.add(list_id, [entry])
            for row in self._database.read(ENTRIES, _ONE, list_id, old):
                fields = dict(zip(Entry._fields, texts_of(entry), strict=True))
                self._database.change(ENTRIES, row, key=key, **fields)
        return entry

    def remove(self, list_id: str, entry: Entry) -> None:
        with self._database.transaction():
            query = f"DELETE FROM entries {_ONE}"
            removed = self._database.write_many(query, [(list_id, entry_key(entry.word))])
            self._resize(list_id, -removed)
