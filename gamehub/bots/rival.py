"""The computer's seat at Ahorcado. It is given the table's view, so it can hold no secret."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from gamehub.bots.guesser import Skill, guess
from gamehub.bots.vocabulary import Vocabulary, vocabulary
from gamehub.model.ahorcado.moves import Ruling, Secret
from gamehub.model.ahorcado.options import AhorcadoOptions, Variant
from gamehub.model.ahorcado.view import AhorcadoView, RoundView
from gamehub.model.alphabets import for_language
from gamehub.model.letters import fold
from gamehub.model.moves import Move
from gamehub.model.words import builtin

SKILLS = {
    1: Skill(words=1_500, slips=0.6, shown=0.75, counts_chips=False),
    2: Skill(words=8_000, slips=0.2, shown=0.6, counts_chips=True),
    3: Skill(words=None, slips=0, shown=0.3, counts_chips=True),
}
BEST = max(SKILLS)


@dataclass(frozen=True)
class Rival:
    """Its move depends on the view alone, unless it has `chance` to vary its secrets."""

    level: int
    language: str
    chance: Random | None = None
    known: Vocabulary | None = None

    def move(
        self, view: AhorcadoView, options: AhorcadoOptions, used: Collection[str] = ()
    ) -> Move | None:
        """For whoever is awaited; None if no player is. It sets no secret among `used`."""
        if not view.waiting:
            return None
        now, seat = view.latest, view.waiting[0]
        if now is None or not view.round_open:
            return self._secret(view, seat, used)
        if now.awaits_ruling:
            return Ruling(seat, part=not self._pardons(now))
        barred = now.alphabet.vowels if options.variant is Variant.NO_VOWELS else ""
        known = self.known or vocabulary(self.language)
        return guess(now, SKILLS[self.level], known, barred)

    def _pardons(self, now: RoundView) -> bool:
        """The first level pardons every vowel, the second the first one, and the third none."""
        vowels = len(now.asked) - len(now.hits) - len(now.misses)
        return self.level == 1 or (self.level == 2 and vowels == 1)

    def _secret(self, view: AhorcadoView, seat: str, used: Collection[str]) -> Secret:
        played = {fold(word) for word in (*used, view.latest.board if view.latest else "")}
        ours = builtin.ahorcado_words(self.language)
        suitable = [word for word in ours if word.difficulty == self.level]
        if self.level == 1:
            suitable = [word for word in suitable if word.word.isalpha()]
        fresh = [word for word in suitable if fold(word.word) not in played]
        chance = self.chance or Random(f"{view.round} {view.players} {sorted(played)}")
        word = chance.choice(fresh or suitable)
        return Secret(seat, word.word, word.hint, for_language(self.language).name, word.category)
