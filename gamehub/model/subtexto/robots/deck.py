"""Deals a fair round: its words, the pictures that are their clues, and the robots' drawings."""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import NamedTuple, TypeVar

from gamehub.model.subtexto.robots.cast import ROBOTS
from gamehub.model.subtexto.robots.hands import HANDS
from gamehub.model.subtexto.robots.moves import RobotClue, RobotDeal
from gamehub.model.subtexto.robots.options import LEVELS
from gamehub.model.subtexto.robots.round import CHOICES
from gamehub.model.words import builtin
from gamehub.model.words.clues import clues_by_word
from gamehub.model.words.letters import fold
from gamehub.model.words.supply import CHANCE, WordSupply

_T = TypeVar("_T")


class _Card(NamedTuple):
    """A word, the `pictures` that a level draws for it, and all that are `related` to it."""

    key: str
    word: str
    pictures: tuple[str, ...]
    related: frozenset[str]


class Plan(NamedTuple):
    """A round before anything is drawn. Each of the `decoys` is a word and a picture.

    The first of the word's `pictures` is the partner's, and a second is the dealer's.
    """

    word: str
    pictures: tuple[str, ...]
    decoys: tuple[tuple[str, str], ...]
    choices: tuple[str, ...]


@cache
def _cards(language: str, level: int) -> tuple[_Card, ...]:
    known, chosen = clues_by_word(language), LEVELS[level]
    return tuple(
        _Card(fold(word), word, tuple(clues.explained)[chosen.clues], clues.related)
        for word, deck_level in builtin.deck_words(language)
        if deck_level in chosen.deck_levels and (clues := known.get(word))
    )


def _preferring(options: Iterable[_T], wish: Callable[[_T], object]) -> list[_T]:
    """Those that meet the wish, or all of them if none does."""
    every = list(options)
    return list(filter(wish, every)) or every


class RobotDeck(WordSupply):
    game = "subtexto"

    def deal(self, level: int, seen: Collection[str] = (), *, alone: bool) -> RobotDeal:
        """`seen` are the pictures that the match has had. Any robot is as likely for any part."""
        plan = self.plan(level, seen, alone=alone)
        robots = iter(CHANCE.sample(ROBOTS, len(ROBOTS)))
        partner, *dealer = (self.clue(next(robots), plan.word, one) for one in plan.pictures)
        lettered = [partner, *(self.clue(next(robots), *decoy) for decoy in plan.decoys)]
        CHANCE.shuffle(lettered)
        if alone:
            return RobotDeal(plan.word, tuple(lettered), dealer[0], plan.choices)
        explanation = builtin.explanation(self.language, plan.word)
        return RobotDeal(plan.word, tuple(lettered), explanation=explanation)

    def clue(self, robot: str, word: str, picture: str) -> RobotClue:
        why = clues_by_word(self.language)[word].explained[picture]
        return RobotClue(robot, word, picture, why, HANDS[robot].draw(picture, CHANCE))

    def plan(self, level: int, seen: Collection[str] = (), *, alone: bool) -> Plan:
        cards, needed = _cards(self.language, level), 2 if alone else 1
        card = self._draw(
            level, _preferring(cards, lambda c: len({*c.pictures} - {*seen}) >= needed)
        )
        shuffled = CHANCE.sample(card.pictures, len(card.pictures))
        pictures = sorted(shuffled, key=lambda picture: picture in seen)[:needed]
        CHANCE.shuffle(pictures)
        barred = set(card.related)
        if alone and not LEVELS[level].lures:
            barred |= self._companions(pictures[-1])
        decoys = self._decoys(level, card, barred, seen)
        choices = self._choices(level, card, pictures, decoys) if alone else ()
        return Plan(card.word, tuple(pictures), tuple(decoys.items()), choices)

    def _draw(self, level: int, cards: Iterable[_Card]) -> _Card:
        """One of them: not of this match, nor of any other while fresh ones remain."""
        by_key = {c.key: c for c in _preferring(cards, lambda c: c.key not in self._dealt)}
        pool = f"{self.language} robots {level}"
        [key] = self._store.used_words.draw(self.game, pool, by_key, 1, CHANCE)
        return by_key[key]

    def _companions(self, picture: str) -> set[str]:
        """The pictures that are clues to some word together with that one."""
        sets = (clues.explained for clues in clues_by_word(self.language).values())
        return {other for clues in sets if picture in clues for other in clues}

    def _decoys(
        self, level: int, dealers: _Card, barred: set[str], seen: Collection[str]
    ) -> dict[str, str]:
        """A picture for each of some other words."""
        decoys: dict[str, str] = {}
        while len(decoys) < LEVELS[level].drawings - 1:
            fair = [
                (card, picture)
                for card in _cards(self.language, level)
                if card.word not in (dealers.word, *decoys)
                for picture in card.pictures
                if picture not in barred and picture not in decoys.values()
            ]
            fair = _preferring(fair, lambda pair: pair[1] not in seen)
            card = self._draw(level, (card for card, _ in fair))
            decoys[card.word] = CHANCE.choice([picture for one, picture in fair if one is card])
        return decoys

    def _choices(
        self, level: int, dealers: _Card, pictures: list[str], decoys: Collection[str]
    ) -> tuple[str, ...]:
        """The word among wrong ones that neither of its pictures suggests: the decoys' first."""
        wrong = [card for card in _cards(self.language, level) if card.related.isdisjoint(pictures)]
        CHANCE.shuffle(wrong)
        wrong.sort(key=lambda card: (card.word not in decoys, card.key in self._dealt))
        words = [dealers.word, *(card.word for card in wrong[: CHOICES - 1])]
        return tuple(CHANCE.sample(words, CHOICES))
