"""The app's part in a match: picking words and dealing them. All chance is here."""

from functools import cache, cached_property
from random import Random

from gamehub.model.letters import fold
from gamehub.model.options import WordChoice
from gamehub.model.storage.store import Store
from gamehub.model.storage.used_words import draw_words
from gamehub.model.subtexto.moves import Deal
from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry

CHANCE = Random()
Pool = dict[str, Entry]


@cache
def _topics(language: str, categories: tuple[str, ...], difficulty: int) -> Pool:
    chosen = {
        fold(word.word): Entry(word.word, word.hint)
        for word in builtin.ahorcado_words(language)
        if (not categories or word.category in categories) and difficulty in (0, word.difficulty)
    }
    return chosen or (_topics(language, (), 0) if categories or difficulty else {})


@cache
def _level(language: str, level: int) -> Pool:
    words = builtin.subtexto_words(language)
    return {fold(word.word): Entry(word.word) for word in words if word.level == level}


class WordSupply:
    """Where the chosen lists are gone or cannot cover a deal, our words stand in."""

    def __init__(
        self, store: Store, choice: WordChoice, language: str, dealt: frozenset[str] = frozenset()
    ) -> None:
        self._store = store
        self._choice = choice
        self._language = choice.language if choice.language in builtin.languages() else language
        self._dealt = dealt

    @cached_property
    def chosen_pool(self) -> Pool:
        """The own lists, with any topics chosen beside them. Empty if no list is chosen."""
        choice = self._choice
        pool: Pool = {}
        if choice.lists and choice.categories:
            pool |= _topics(self._language, choice.categories, choice.difficulty)
        for list_id in choice.lists:
            pool |= self._store.lists.by_folded_word(list_id)
        return pool

    def secret(self) -> Entry:
        choice = self._choice
        name = f"{self._language} {choice.difficulty} {sorted(choice.categories)}"
        ours = _topics(self._language, choice.categories, choice.difficulty)
        return self._drawn("ahorcado", name, ours, 1)[0]

    def deal(self, players: tuple[str, ...], dealer: str, level: int) -> Deal:
        others = [name for name in players if name != dealer]
        ours = _level(self._language, level)
        entries = self._drawn("subtexto", f"{self._language} {level}", ours, len(others))
        CHANCE.shuffle(entries)
        words = {name: entry.word for name, entry in zip(others, entries, strict=True)}
        words[dealer] = words[CHANCE.choice(others)]
        CHANCE.shuffle(others)
        return Deal({name: words[name] for name in players}, tuple(others))

    def _drawn(self, game: str, name: str, ours: Pool, count: int) -> list[Entry]:
        database, own, choice = self._store.database, self.chosen_pool, self._choice
        if choice.fill:
            own = {key: entry for key, entry in own.items() if key not in self._dealt}
        own_name = f"{sorted(choice.lists)} {name if choice.categories else ''}"
        with database.transaction():
            keys = (
                draw_words(database, game, own_name, own, min(count, len(own)), CHANCE)
                if own
                else []
            )
            entries = [own[key] for key in keys]
            if missing := count - len(entries):
                rest = [key for key in ours if key not in self.chosen_pool]
                rest = rest if len(rest) >= missing else [key for key in ours if key not in keys]
                drawn = draw_words(database, game, name, rest, missing, CHANCE)
                entries += [ours[key] for key in drawn]
        return entries


Dealer = WordSupply  # Its name in 1.0.
