"""Teams that change from one match to the next."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from random import Random

from gamehub.model.engine.teams import split_evenly

_DRAWS = 40


def _pairs(teams: Iterable[Sequence[str]]) -> Iterator[tuple[str, str]]:
    return (pair for team in teams for pair in combinations(sorted(team), 2))


def draw_sides(
    people: Sequence[str],
    sides: int,
    earlier: Sequence[Sequence[str]],
    seed: str,
    places: Mapping[str, int] | None = None,
    shuffles: int = 0,
) -> list[list[str]]:
    """Of several draws, the one that repeats the fewest pairs of the `earlier` teams.

    Those with the best `places` get a side each. Each of the `shuffles` gives the next best draw.
    """
    chance, together = Random(seed), Counter(_pairs(earlier))

    def draw() -> list[list[str]]:
        order = chance.sample(people, len(people))
        rivals = sorted(order, key=places.__getitem__)[:sides] if places else ()
        return split_evenly(sorted(order, key=lambda name: name not in rivals), sides)

    draws = {frozenset(_pairs(teams)): teams for teams in (draw() for _ in range(_DRAWS))}
    best_first = sorted(draws, key=lambda pairs: sum(together[pair] for pair in pairs))
    return draws[best_first[shuffles % len(best_first)]]
