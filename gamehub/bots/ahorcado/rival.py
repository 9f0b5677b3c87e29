"""The computer's seat at Ahorcado. It is given the table's view, so it can hold no secret."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from gamehub.bots.ahorcado.guesser import Skill, guess
from gamehub.bots.ahorcado.vocabulary import Vocabulary, vocabulary
from gamehub.model.ahorcado.moves import Letter, Pass, Ruling, Secret, Solve
from gamehub.model.ahorcado.options import AhorcadoOptions, Variant
from gamehub.model.ahorcado.view import AhorcadoView, RoundView
from gamehub.model.engine.moves import Move
from gamehub.model.words import builtin
from gamehub.model.words.letters import fold

SKILLS = {
    1: Skill(words=1_500, slips=0.6, shown=0.75, counts_chips=False),
    2: Skill(words=8_000, slips=0.2, shown=0.6, counts_chips=True),
    3: Skill(words=None, slips=0, shown=0.3, counts_chips=True),
}
BEST = max(SKILLS)


@dataclass(frozen=True)
class Rival:
    """A computer player of one level. `known` replaces the language's own vocabulary."""

    level: int
    language: str
    known: Vocabulary | None = None

    def move(self, view: AhorcadoView, options: AhorcadoOptions) -> Move | None:
        """The awaited player's move, always the same for one view. None if none is awaited."""
        if not view.waiting:
            return None
        now, seat = view.latest, view.waiting[0]
        if now is None or not view.round_open:
            last = [now.board] if now else []
            word = self.secret(Random(f"{view.round} {view.players} {last}"), last)
            return Secret(seat, word.word, word.hint)
        if now.awaits_ruling:
            return Ruling(seat, part=not self.pardons(now))
        return self.guess(now, options)

    def guess(self, now: RoundView, options: AhorcadoOptions) -> Letter | Solve | Pass | None:
        barred = now.alphabet.vowels if options.variant == Variant.NO_VOWELS else ""
        return guess(now, SKILLS[self.level], self.known or vocabulary(self.language), barred)

    def pardons(self, now: RoundView) -> bool:
        """The first level pardons every vowel, the second the first one, and the third none."""
        vowels = sum(letter in now.alphabet.vowels for letter in now.asked)
        return self.level == 1 or (self.level == 2 and vowels == 1)

    def secret(self, chance: Random, used: Collection[str] = ()) -> builtin.HintedWord:
        """A built-in word as hard as its level, and not among `used` while others are left."""
        ours = builtin.topic_words(self.language)
        suitable = [word for word in ours if word.difficulty == self.level]
        played = set(map(fold, used))
        return chance.choice([w for w in suitable if fold(w.word) not in played] or suitable)
