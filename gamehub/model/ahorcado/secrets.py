"""Picking the app's secrets."""

from collections.abc import Iterable
from functools import cache, cached_property
from itertools import chain

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.words import alphabets, builtin
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.letters import entry_key, fold
from gamehub.model.words.supply import CHANCE, Pool, WordSupply


@cache
def _topic_of(language: str) -> dict[Entry, str]:
    return {Entry(w.word, w.hint): w.category for w in builtin.topic_words(language)}


class Secrets(WordSupply):
    game = "ahorcado"

    @property
    def _topic_secrets(self) -> Pool:
        return {entry_key(entry.word): entry for entry in self._topic_pool.values()}

    @cached_property
    def _list_secrets(self) -> dict[str, Pool]:
        return {own: self._store.lists.by_key(own) for own in self._choice.lists}

    @cached_property
    def _own_secrets(self) -> Pool:
        """The words of the chosen lists and topics. Unlike in `chosen_pool`, papa is not papá."""
        choice = self._choice
        pool = self._topic_secrets if choice.lists and choice.categories else {}
        for own in self._list_secrets.values():
            pool |= own
        return pool

    @cached_property
    def whole_list(self) -> Pool:
        """What a lesson plays, each word once."""
        pool = self._own_secrets or self._topic_secrets
        only = {entry_key(word): Entry(word) for word in self._choice.only}
        if only and self._choice.fill:
            pool = self._topic_secrets | pool
        return {key: pool.get(key, entry) for key, entry in only.items()} or pool

    def secret(self) -> Entry:
        choice = self._choice
        name = f"{self.language} {choice.difficulty} {sorted(choice.categories)}"
        return self._pick(name, self._own_secrets, self._topic_pool, 1)[0]

    def unplayed(self, played: Iterable[str]) -> Entry | None:
        """A lesson's next word, if any is left. One whose round was voided comes last."""
        done = set(map(entry_key, played))
        left = [entry for key, entry in self.whole_list.items() if key not in done]
        CHANCE.shuffle(left)
        unseen = (entry for entry in left if fold(entry.word) not in self._dealt)
        return next(chain(unseen, left), None)

    def as_move(self, entry: Entry) -> Secret:
        """The move that sets this word, with an alphabet that covers its whole list or language."""
        notation = self._notation_of(entry_key(entry.word), self._list_secrets)
        if notation is None and self._choice.lists and entry not in _topic_of(self.language):
            # A word to be played again may have left its list since.
            notation = self._store.lists.notation(self._choice.lists[0])
        word, before, after, accept = notation.puzzle(entry) if notation else Puzzle(entry.word)
        hint, list_topic = notation.clues(entry) if notation else (entry.hint, "")
        topic = _topic_of(self.language).get(entry, "")
        if topic and self._choice.translated_hints:
            hint = builtin.other_language_hint(self.language, word) or hint
        if entry_key(entry.word) in self._own_secrets:
            words = (own.word for own in self._own_secrets.values())
            script = alphabets.script_of(word) or alphabets.Script.LATIN
            alphabet = alphabets.for_list(words, script, self.language)
        else:
            alphabet = (
                alphabets.for_language(self.language) if topic else alphabets.for_secret(word)
            )
        typed = entry.word if entry.word != word else ""
        return Secret(
            None, word, hint, alphabet.name, topic, before, after, accept, list_topic, typed
        )
