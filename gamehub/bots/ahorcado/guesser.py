"""The rival's move when it is its turn to guess."""

from dataclasses import dataclass
from random import Random

from gamehub.bots.ahorcado.belief import Belief
from gamehub.bots.ahorcado.lookahead import safest
from gamehub.bots.ahorcado.vocabulary import Vocabulary
from gamehub.model.ahorcado.moves import Letter, Pass, Solve
from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.variants import STAKES
from gamehub.model.ahorcado.view import CellState, RoundView
from gamehub.model.words.alphabets import Script

_SURE = 0.97
_WORTH_A_HANGING = 0.8


@dataclass(frozen=True)
class Skill:
    words: int | None
    """How many of the commonest words it knows. None is all, and our sayings too."""
    slips: float
    """How often it asks a common letter without thinking."""
    shown: float
    """How much of the board must show before it tries to solve."""
    counts_chips: bool


def guess(
    now: RoundView, skill: Skill, known: Vocabulary, barred: str
) -> Letter | Solve | Pass | None:
    """The rival's move, always the same for one board. It never asks a letter of `barred`."""
    least_seen = 0 if skill.words is None else known.rank_count(skill.words)
    belief = Belief(now, known, least_seen)
    common = known.spelling.after("")
    letters = [
        letter
        for letter in now.alphabet.letters
        if letter not in now.asked and letter not in barred
    ]
    letters.sort(key=lambda letter: (-common.get(letter, 0), letter not in now.alphabet.vowels))
    likely = sorted(letters, key=lambda letter: -round(belief.hit_chance(letter), 9))
    if now.alphabet.script is not Script.LATIN:
        likely = letters  # It knows no word in that script, so vowels first.
    letter = likely[0] if likely else None
    hit = belief.hit_chance(letter) if letter else 0

    hidden = now.marks.count(CellState.HIDDEN)
    shown = 1 - hidden / (hidden + now.marks.count(CellState.FOUND))
    answer = belief.answer() if now.may_solve else None
    if answer and (letter is None or _solves(now, answer.chance, hit, barred, shown, skill)):
        return Solve(now.turn, answer.text)
    if now.may_pass and skill.counts_chips and now.parts == PARTS - 1 and hit < _WORTH_A_HANGING:
        return Pass(now.turn)
    if letter is None:
        return None

    chance = Random(f"{now.board} {now.hint} {now.asked}")
    if chance.random() < skill.slips:
        letter = chance.choice(letters[:14])
    elif skill.words is None and hit < _SURE and not (barred or now.may_pass) and belief.one_word:
        letter = safest(likely[:4], belief.one_word, set(letters), PARTS - now.parts)
    if now.points is None:
        return Letter(now.turn, letter)
    stake = _stake(now, belief.expected_count(letter)) if skill.counts_chips else STAKES[0]
    return Letter(now.turn, letter, min(stake, now.points))


def _solves(
    now: RoundView, right: float, hit: float, barred: str, shown: float, skill: Skill
) -> bool:
    """Whether to solve now. `right` is the best attempt's chance, and `hit` the best letter's."""
    if barred:
        # Letters alone cannot win, and a sure one is a free look.
        return right >= hit or (right >= _SURE and now.parts < PARTS - 2)
    if shown < skill.shown or now.marks.count(CellState.HIDDEN) == 1:
        return False
    if now.may_pass:
        # A wrong attempt hangs it, but a miss hands the word to the next player.
        return right >= _SURE or (right >= _WORTH_A_HANGING and hit < _SURE)
    if skill.counts_chips and _last_chips(now) and now.parts < PARTS - 1 and hit < _SURE:
        return right > hit / 4  # An attempt costs no chips.
    # A letter is never the worse risk, so it shows off only with parts to spare.
    return right >= _SURE and now.parts < PARTS - 2


def _last_chips(now: RoundView) -> bool:
    """Whether even the smallest stake, with the fine, would lose everything."""
    return now.points is not None and now.points <= STAKES[0] + now.parts


def _stake(now: RoundView, expected_count: float) -> int:
    """How much to bet. A stake comes back once for each time that the letter occurs."""
    assert now.points is not None
    if _last_chips(now) or now.parts == PARTS - 1:
        return STAKES[-1]  # A miss ends it anyway.
    affordable = [stake for stake in STAKES if now.points > stake + now.parts]
    return affordable[-1] if expected_count > 1 else STAKES[0]
