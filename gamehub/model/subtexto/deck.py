"""Picks the words and the partner for a deal, and for a change to one."""

from collections.abc import Collection, Iterable
from functools import cache

from gamehub.model.subtexto import dealing
from gamehub.model.subtexto.moves import Deal, NewWord, StepOut
from gamehub.model.subtexto.options import words_each
from gamehub.model.subtexto.round import Round
from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import HINT_LIMIT, fold
from gamehub.model.words.supply import CHANCE, Pool, WordSupply


@cache
def _level(language: str, level: int) -> Pool:
    words = (word for word, its_level in builtin.deck_words(language) if its_level == level)
    return {fold(word): Entry(word, builtin.explanation(language, word)) for word in words}


def _explanations(entries: Iterable[Entry]) -> dict[str, str]:
    return {entry.word: entry.hint for entry in entries if entry.hint}


class Deck(WordSupply):
    game = "subtexto"

    def deal(self, players: tuple[str, ...], dealer: str, level: int) -> Deal:
        others = [name for name in players if name != dealer]
        order = others * words_each(len(players))
        entries = self._pick_for_level(level, len(order))
        words, second = _handed_out(others, entries)
        words[dealer] = CHANCE.choice(entries).word
        CHANCE.shuffle(order)
        in_seating_order = {name: words[name] for name in players}
        explanations = _explanations(entries)
        return Deal(in_seating_order, tuple(order), second=second, explanations=explanations)

    def new_word(self, now: Round, asker: str, level: int) -> NewWord:
        names = [name for name in dealing.renewed_for(now, asker) if name != now.dealer]
        held = [
            (name, assignment.word) for name in now.words for assignment in now.assignments_of(name)
        ]
        count = sum(name in names for name, _ in held)
        entries = self._pick_for_level(level, count, {fold(word) for _, word in held})
        words, second = _handed_out(names, entries)
        kept = [word for name, word in held if name not in (*names, now.dealer)]
        words[now.dealer] = CHANCE.choice(kept + [entry.word for entry in entries])
        return NewWord(words, asker, second=second, explanations=_explanations(entries))

    def _pick_for_level(self, level: int, count: int, in_play: Collection[str] = ()) -> list[Entry]:
        """Draws until there are enough different words: `el gato` and `gato/a` are the same."""
        picked: Pool = {}
        drawn = set(in_play)
        while missing := count - len(picked):
            own, ours = (
                {key: entry for key, entry in pool.items() if key not in drawn}
                for pool in (self.chosen_pool, _level(self.language, level))
            )
            for entry in self._pick(f"{self.language} {level}", own, ours, missing):
                card, key = self._as_card(entry), fold(entry.word)
                drawn.add(key)
                spent = self._choice.fill and key in own and fold(card.word) in self._dealt
                if not spent and fold(card.word) not in in_play:
                    picked.setdefault(fold(card.word), card)
        entries = list(picked.values())
        CHANCE.shuffle(entries)
        return entries

    def _as_card(self, entry: Entry) -> Entry:
        """The word to draw. Its explanation has what stood beside it, its hint and its topic."""
        notation = self._notation_of(fold(entry.word), self._list_pools)
        if notation is None:
            return entry
        word, before, after, _ = notation.puzzle(entry)
        said = (entry.word if before or after else "", entry.hint, entry.topic)
        return Entry(word, " · ".join(filter(None, said))[:HINT_LIMIT].rstrip())


def step_out(now: Round, name: str) -> StepOut:
    """The move by which somebody leaves and the round goes on. It may hold a secret."""
    if not dealing.takes_the_partners_word(now, name):
        return StepOut({}, name)
    partner = CHANCE.choice([other for other in now.order if other != name])
    return StepOut({now.dealer: now.words[partner]}, name)


def _handed_out(names: list[str], entries: list[Entry]) -> tuple[dict[str, str], dict[str, str]]:
    """Each name's first word, and its second if there are that many."""
    words = [entry.word for entry in entries]
    second = dict(zip(names, words[len(names) :], strict=False))
    return dict(zip(names, words, strict=False)), second
