"""The app's part in a match: picking words and dealing them. All chance is here."""

from collections.abc import Collection, Iterable
from functools import cache, cached_property
from itertools import chain
from random import Random

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.engine.options import WordChoice
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.used_words import draw_words
from gamehub.model.subtexto import dealing
from gamehub.model.subtexto.moves import Deal, NewWord, StepOut
from gamehub.model.subtexto.options import words_each
from gamehub.model.subtexto.round import Round
from gamehub.model.words import alphabets, builtin
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import entry_key, fold

CHANCE = Random()
Pool = dict[str, Entry]


@cache
def _topics(language: str, categories: tuple[str, ...], difficulty: int) -> Pool:
    """At the nearest difficulty that those topics have."""
    words = builtin.ahorcado_words(language)
    chosen = [word for word in words if word.category in categories] or words
    levels = sorted({word.difficulty for word in chosen})
    nearest = difficulty and min(levels, key=lambda level: abs(level - difficulty), default=0)
    return {fold(w.word): Entry(w.word, w.hint) for w in chosen if nearest in (0, w.difficulty)}


@cache
def _topic_of(language: str) -> dict[Entry, str]:
    return {Entry(w.word, w.hint): w.category for w in builtin.ahorcado_words(language)}


@cache
def _level(language: str, level: int) -> Pool:
    words = (word for word, its_level in builtin.subtexto_words(language) if its_level == level)
    return {fold(word): Entry(word, builtin.explanation(language, word)) for word in words}


def _explanations(entries: Iterable[Entry]) -> dict[str, str]:
    return {word: hint for word, hint in entries if hint}


class WordSupply:
    """Where the chosen lists are gone or cannot cover a deal, our words stand in.

    `dealt` are the folded words that the match has dealt so far.
    """

    def __init__(
        self, store: Store, choice: WordChoice, language: str, dealt: frozenset[str] = frozenset()
    ) -> None:
        self._store = store
        self._choice = choice
        self.language = choice.language if choice.language in builtin.languages() else language
        self._dealt = dealt

    @property
    def _our_secrets(self) -> Pool:
        return _topics(self.language, self._choice.categories, self._choice.difficulty)

    @cached_property
    def chosen_pool(self) -> Pool:
        """The own lists, with any topics chosen beside them. Empty if no list is chosen."""
        choice = self._choice
        pool = dict(self._our_secrets) if choice.lists and choice.categories else {}
        for list_id in choice.lists:
            pool |= self._store.lists.by_folded_word(list_id)
        return pool

    # Ahorcado

    @cached_property
    def _own_secrets(self) -> Pool:
        """As `chosen_pool`, but here papa and papá are two words."""
        choice = self._choice
        beside = self._our_secrets.values() if choice.lists and choice.categories else ()
        pool = {entry_key(entry.word): entry for entry in beside}
        for list_id in choice.lists:
            pool |= self._store.lists.by_key(list_id)
        return pool

    @cached_property
    def whole_list(self) -> Pool:
        """What a lesson plays, each word once."""
        pool = self._own_secrets or {entry_key(e.word): e for e in self._our_secrets.values()}
        only = {entry_key(word): Entry(word) for word in self._choice.only}
        if only and self._choice.fill:
            pool = {entry_key(e.word): e for e in self._our_secrets.values()} | pool
        return {key: pool.get(key, entry) for key, entry in only.items()} or pool

    def secret(self) -> Entry:
        choice = self._choice
        name = f"{self.language} {choice.difficulty} {sorted(choice.categories)}"
        return self._drawn("ahorcado", name, self._own_secrets, self._our_secrets, 1)[0]

    def unplayed(self, played: Iterable[str]) -> Entry | None:
        """A lesson's next word, if any is left. One whose round was voided comes last."""
        done = set(map(entry_key, played))
        left = [entry for key, entry in self.whole_list.items() if key not in done]
        CHANCE.shuffle(left)
        unseen = (entry for entry in left if fold(entry.word) not in self._dealt)
        return next(chain(unseen, left), None)

    def as_move(self, entry: Entry) -> Secret:
        """With its topic, and the one alphabet of all the words that it might have been."""
        word, hint = entry
        topic = _topic_of(self.language).get(entry, "")
        if topic and self._choice.translated_hints:
            hint = builtin.other_language_hint(self.language, word) or hint
        if entry_key(word) in self._own_secrets:
            words = (own.word for own in self._own_secrets.values())
            script = alphabets.script_of(word) or alphabets.Script.LATIN
            alphabet = alphabets.for_list(words, script, self.language)
        else:
            alphabet = (
                alphabets.for_language(self.language) if topic else alphabets.for_secret(word)
            )
        return Secret(None, word, hint, alphabet.name, topic)

    # Subtexto

    def deal(self, players: tuple[str, ...], dealer: str, level: int) -> Deal:
        others = [name for name in players if name != dealer]
        order = others * words_each(len(players))
        entries = self._to_draw(level, len(order))
        words, second = _handed_out(others, entries)
        words[dealer] = CHANCE.choice(entries).word
        CHANCE.shuffle(order)
        in_seating_order = {name: words[name] for name in players}
        explanations = _explanations(entries)
        return Deal(in_seating_order, tuple(order), second=second, explanations=explanations)

    def new_word(self, now: Round, asker: str, level: int) -> NewWord:
        names = [name for name in dealing.renewed_for(now, asker) if name != now.dealer]
        held = [(name, sheet.word) for name in now.words for sheet in now.sheets_of(name)]
        count = sum(name in names for name, _ in held)
        entries = self._to_draw(level, count, {fold(word) for _, word in held})
        words, second = _handed_out(names, entries)
        kept = [word for name, word in held if name not in (*names, now.dealer)]
        words[now.dealer] = CHANCE.choice(kept + [entry.word for entry in entries])
        return NewWord(words, asker, second=second, explanations=_explanations(entries))

    def _to_draw(self, level: int, count: int, in_play: Collection[str] = ()) -> list[Entry]:
        own, ours = (
            {key: entry for key, entry in pool.items() if key not in in_play}
            for pool in (self.chosen_pool, _level(self.language, level))
        )
        entries = self._drawn("subtexto", f"{self.language} {level}", own, ours, count)
        CHANCE.shuffle(entries)
        return entries

    def _drawn(self, game: str, name: str, listed: Pool, ours: Pool, count: int) -> list[Entry]:
        database, own, choice = self._store.database, listed, self._choice
        if choice.fill:
            own = {key: entry for key, entry in own.items() if fold(key) not in self._dealt}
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


def step_out(now: Round, name: str) -> StepOut:
    if not dealing.takes_the_partners_word(now, name):
        return StepOut({}, name)
    partner = CHANCE.choice([other for other in now.order if other != name])
    return StepOut({now.dealer: now.words[partner]}, name)


def _handed_out(names: list[str], entries: list[Entry]) -> tuple[dict[str, str], dict[str, str]]:
    """Each name's first word, and its second if there are that many."""
    words = [entry.word for entry in entries]
    second = dict(zip(names, words[len(names) :], strict=False))
    return dict(zip(names, words, strict=False)), second
