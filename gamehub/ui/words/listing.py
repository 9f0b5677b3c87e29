"""A list as the editor holds it: read once, then searched in memory and changed row by row."""

import re
import unicodedata

from gamehub.model.storage.tables.lists import Lists, Texts, WordList, entry_of, texts_of
from gamehub.model.words.characters import tidy
from gamehub.model.words.entry import Entry

_ACCENTS = re.compile("[\u0300-\u036f]")


def _plain(text: str) -> str:
    """The text without case or accents, but with Ñ. Unlike `fold`, it keeps digits and spaces."""
    apart = unicodedata.normalize("NFD", text.casefold())
    return _ACCENTS.sub("", apart.replace("n\u0303", "ñ"))


def found_by_name(lists: list[WordList], wanted: str) -> list[WordList]:
    """The lists whose name has each of the wanted words."""
    parts = _plain(wanted).split()
    return [own for own in lists if all(part in _plain(own.name) for part in parts)]


def _keys_of(entries: list[Texts]) -> list[str]:
    # All in one go is several times quicker. No saved text holds a tab or a line break.
    lines = "\n".join(["\t".join(texts[:3]) for texts in entries])
    return _plain(lines).split("\n") if entries else []


class Listing:
    """A list's entries. Rows count among those `shown`, and change only once the store has."""

    def __init__(self, lists: Lists, list_id: str) -> None:
        self._lists, self._id = lists, list_id
        self.reload()

    def reload(self) -> None:
        self.texts = self._lists.texts(self._id)
        self._keys: list[str] = []  # Left until the first search.
        self.search("")
        self._learn_notation()

    def _learn_notation(self) -> None:
        self.notation = self._lists.notation(self._id)

    def guess_articles(self, guessed: bool) -> None:
        self._lists.guess_articles(self._id, guessed)
        self._learn_notation()

    def search(self, text: str) -> None:
        """Shows the entries that have the text in their word, hint or topic."""
        if wanted := _plain(tidy(text)):
            self._keys += _keys_of(self.texts[len(self._keys) :])
            self.shown = [place for place, key in enumerate(self._keys) if wanted in key]
        else:
            self.shown = list(range(len(self.texts)))

    def entry(self, row: int) -> Entry:
        return entry_of(self.texts[self.shown[row]])

    def add(self, typed: Entry) -> None:
        """Adds an entry and ends the search, so that it is the last one shown."""
        self.texts.append(texts_of(self._lists.put(self._id, typed)))
        self._learn_notation()
        self.search("")

    def change(self, row: int, typed: Entry) -> None:
        place = self.shown[row]
        self.texts[place] = texts_of(self._lists.put(self._id, typed, self.entry(row)))
        self._learn_notation()
        if place < len(self._keys):
            [self._keys[place]] = _keys_of([self.texts[place]])

    def remove(self, row: int) -> None:
        self._lists.remove(self._id, self.entry(row))
        place = self.shown[row]
        del self.texts[place], self._keys[place : place + 1]
        self.shown[row:] = [later - 1 for later in self.shown[row + 1 :]]
        self._learn_notation()
