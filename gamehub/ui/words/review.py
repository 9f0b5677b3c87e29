"""A reading as the user mends it before saving: rows changed, dropped and brought back."""

from collections.abc import Container
from contextlib import suppress
from functools import cached_property

from gamehub.model.refusals import Illegal
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import entry_key
from gamehub.model.words.notation import Notation, checked_entry
from gamehub.model.words.reading import Reading, Skipped


class Review:
    """The `entries` to save, and those `left_out`: dropped rows, skipped ones, then headings.

    `listed` are the keys of the list that is being added to.
    """

    def __init__(self, reading: Reading, listed: Container[str]) -> None:
        self.reading, self._listed = reading, listed
        # A list that has words already keeps its own choice.
        self.articles_guessed = reading.articles_guessed and not listed
        self.entries = list(reading.full_entries)
        self.left_out = [*reading.skipped, *reading.headings]
        # Each change, as the entry before and after it: None before one that was brought back.
        self._changes: list[tuple[Entry | None, Entry | None]] = []

    @property
    def changed(self) -> bool:
        return bool(self._changes)

    def redo(self, earlier: "Review", *, swapped: bool) -> None:
        """Makes the same changes to this reading, which has other hints or is `swapped`."""

        def turned(entry: Entry | None) -> Entry | None:
            return (
                Entry(entry.hint, entry.word, entry.topic)
                if entry and entry.hint and swapped
                else entry
            )

        for before, after in ((turned(b), turned(a)) for b, a in earlier._changes):
            words = [entry.word for entry in self.entries]
            with suppress(Illegal):
                if before is None and after:
                    self.entries.append(self._admitted(after))
                    texts = [row.text for row in self.left_out]
                    if after.word in texts:
                        del self.left_out[texts.index(after.word)]
                elif before and before.word in words:
                    place = words.index(before.word)
                    if after is None:
                        self.drop(place)
                    else:
                        hint = self.entries[place].hint if after.hint == before.hint else after.hint
                        self.change(place, after._replace(hint=hint))

    @cached_property
    def notation(self) -> Notation:
        words = (entry.word for entry in self.entries)
        return Notation(words, articles_guessed=self.articles_guessed)

    @cached_property
    def _words(self) -> dict[str, str]:
        return {entry_key(entry.word): entry.word for entry in self.entries}

    def change(self, place: int, typed: Entry) -> None:
        self.entries[place] = self._admitted(typed, self.entries[place])

    def drop(self, place: int) -> None:
        del self._words[entry_key(self.entries[place].word)]
        entry = self.entries.pop(place)
        self.left_out.insert(0, Skipped(0, entry.word, Illegal("lists.dropped"), entry))
        self._changes.append((entry, None))

    def bring_back(self, place: int, typed: Entry) -> None:
        self.entries.append(self._admitted(typed))
        del self.left_out[place]

    def _admitted(self, typed: Entry, instead_of: Entry | None = None) -> Entry:
        entry = checked_entry(typed)
        key, old = entry_key(entry.word), entry_key(instead_of.word) if instead_of else ""
        if key != old and (key in self._words or key in self._listed):
            raise Illegal("refusal.word_in_list", word=self._words.get(key, entry.word))
        self._words.pop(old, None)
        self._words[key] = entry.word
        self._changes.append((instead_of, entry))
        return entry
