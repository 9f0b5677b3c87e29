"""Teams that change from one match to the next."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from random import Random

from gamehub.model.engine.teams import split_evenly

_DRAWS = 40


def _pairs(teams: Iterable[Sequence[str]]) -> Iterator[tuple[str, str]]:
    return (pair for team in teams for pair in combinations(sorted(team), 2))


def draw_sides(
    people: Sequence[str], sides: int, earlier: Sequence[Sequence[str]], seed: str
) -> list[list[str]]:
    """Of several draws, the one that repeats the fewest pairs of the `earlier` teams."""
    chance, together = Random(seed), Counter(_pairs(earlier))
    draws = (split_evenly(chance.sample(people, len(people)), sides) for _ in range(_DRAWS))
    return min(draws, key=lambda teams: sum(together[pair] for pair in _pairs(teams)))
