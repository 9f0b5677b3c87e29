"""A reading as the user mends it before saving: rows changed, dropped and brought back."""

from collections.abc import Container
from functools import cached_property

from gamehub.model.letters import checked_hint, checked_secret, entry_key
from gamehub.model.refusals import Illegal
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading import Reading, Skipped


class Review:
    """`left_out` has all that will not be saved: dropped rows, skipped ones, then headings.

    `listed` are the keys of the list that is being added to.
    """

    def __init__(self, reading: Reading, listed: Container[str]) -> None:
        self.reading, self._listed = reading, listed
        self.entries = list(reading.entries)
        self.left_out = [*reading.skipped, *reading.headings]
        self.changed = False

    @cached_property
    def _words(self) -> dict[str, str]:
        return {entry_key(word): word for word, _ in self.entries}

    def change(self, place: int, typed: Entry) -> None:
        self.entries[place] = self._admitted(typed, self.entries[place])

    def drop(self, place: int) -> None:
        del self._words[entry_key(self.entries[place].word)]
        entry = self.entries.pop(place)
        self.left_out.insert(0, Skipped(0, entry.word, Illegal("lists.dropped"), entry))
        self.changed = True

    def bring_back(self, place: int, typed: Entry) -> None:
        self.entries.append(self._admitted(typed))
        del self.left_out[place]

    def _admitted(self, typed: Entry, instead_of: Entry | None = None) -> Entry:
        entry = Entry(checked_secret(typed.word), checked_hint(typed.hint))
        key, old = entry_key(entry.word), entry_key(instead_of.word) if instead_of else ""
        if key != old and (key in self._words or key in self._listed):
            raise Illegal("refusal.word_in_list", word=self._words.get(key, entry.word))
        self._words.pop(old, None)
        self._words[key] = entry.word
        self.changed = True
        return entry
