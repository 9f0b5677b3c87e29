"""Where the app's words come from. Each game's subclass turns them into moves."""

from collections.abc import Collection
from functools import cache, cached_property
from random import Random
from typing import TYPE_CHECKING, ClassVar, Protocol

from gamehub.model.engine.options import WordChoice
from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import fold

if TYPE_CHECKING:
    from gamehub.model.words.notation import Notation

# All the chance in a match comes from here, and is recorded as moves.
CHANCE = Random()

Pool = dict[str, Entry]


class _OwnLists(Protocol):
    def by_key(self, list_id: str) -> Pool: ...

    def by_folded_word(self, list_id: str) -> Pool: ...

    def notation(self, list_id: str) -> "Notation": ...


class _UsedWords(Protocol):
    def draw(
        self, game: str, pool: str, words: Collection[str], count: int, chance: Random
    ) -> list[str]: ...


class WordStore(Protocol):
    """The part of the store that is needed here. The store imports the games, not they it."""

    @property
    def lists(self) -> _OwnLists: ...

    @property
    def used_words(self) -> _UsedWords: ...


@cache
def _topics(language: str, categories: tuple[str, ...], difficulty: int) -> Pool:
    """The words of those topics, at the nearest difficulty that they have."""
    words = builtin.topic_words(language)
    chosen = [word for word in words if word.category in categories] or words
    levels = sorted({word.difficulty for word in chosen})
    nearest = difficulty and min(levels, key=lambda level: abs(level - difficulty), default=0)
    return {fold(w.word): Entry(w.word, w.hint) for w in chosen if nearest in (0, w.difficulty)}


class WordSupply:
    """Draws a match's words from the chosen lists, and from ours where those fall short.

    `dealt` are the folded words that the match has dealt so far.
    """

    game: ClassVar[str]

    def __init__(
        self,
        store: WordStore,
        choice: WordChoice,
        language: str,
        dealt: frozenset[str] = frozenset(),
    ) -> None:
        self._store = store
        self._choice = choice
        self.language = choice.language if choice.language in builtin.languages() else language
        self._dealt = dealt

    @property
    def _topic_pool(self) -> Pool:
        return _topics(self.language, self._choice.categories, self._choice.difficulty)

    @cached_property
    def _list_pools(self) -> dict[str, Pool]:
        return {own: self._store.lists.by_folded_word(own) for own in self._choice.lists}

    @cached_property
    def chosen_pool(self) -> Pool:
        """The words of the chosen lists and any topics beside them. Empty if no list is chosen."""
        choice = self._choice
        pool = dict(self._topic_pool) if choice.lists and choice.categories else {}
        for own in self._list_pools.values():
            pool |= own
        return pool

    def _notation_of(self, key: str, pools: dict[str, Pool]) -> "Notation | None":
        """The notation of the list that a word was taken from. None for a word of ours."""
        holder = next((own for own in reversed(pools) if key in pools[own]), None)
        return self._store.lists.notation(holder) if holder else None

    def _pick(self, name: str, own: Pool, ours: Pool, count: int) -> list[Entry]:
        """Draws `count` of the `own` words, making up any lack from `ours`, the pool `name`."""
        used, choice = self._store.used_words, self._choice
        if choice.fill:
            own = {key: entry for key, entry in own.items() if fold(key) not in self._dealt}
        own_name = f"{sorted(choice.lists)} {name if choice.categories else ''}"
        keys = used.draw(self.game, own_name, own, min(count, len(own)), CHANCE) if own else []
        entries = [own[key] for key in keys]
        if missing := count - len(entries):
            rest = [key for key in ours if key not in self.chosen_pool]
            rest = rest if len(rest) >= missing else [key for key in ours if key not in keys]
            entries += [ours[key] for key in used.draw(self.game, name, rest, missing, CHANCE)]
        return entries
