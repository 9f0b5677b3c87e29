"""An evening's awards: one for everybody who has earned any."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from gamehub.model.engine.awards import Remark, sole_best
from gamehub.model.evening.points import Outcome


class Award(NamedTuple):
    """A remark, the people whom it honours, and the match that it was earned in, if in one."""

    remark: Remark
    people: tuple[str, ...]
    outcome: Outcome | None = None


def awards(
    outcomes: Sequence[Outcome], remarks: Mapping[int, Sequence[Remark]], champions: Collection[str]
) -> list[Award]:
    """Chooses among each match's `remarks`, by its number, and the wins.

    A person's own award comes before their team's, and a new kind before one already given.
    """
    by_match = ([_of_a_match(r, one) for r in remarks[one.number]] for one in outcomes)
    best_first = filter(None, chain.from_iterable(zip_longest(*by_match)))
    wins = (
        _of_a_match(Remark("evening.won", {"name": seat}), outcome)
        for outcome in outcomes
        for seat in outcome.winners
        if len(outcome.winners) < len(outcome.places)
    )
    left = [*_most_wins(outcomes), *best_first, *wins]
    given: list[Award] = []
    honoured: set[str] = set()

    def merit(award: Award) -> tuple[bool, bool]:
        kinds = {other.remark.text for other in given}
        return award.people == award.remark.names, award.remark.text not in kinds

    while left := [award for award in left if not honoured.issuperset(award.people)]:
        given.append(max(left, key=merit))
        honoured.update(given[-1].people)
    return sorted(given, key=lambda award: all(name in champions for name in award.people))


def _of_a_match(remark: Remark, outcome: Outcome) -> Award:
    people = tuple(name for seat in remark.names for name in outcome.members_of(seat))
    return Award(remark, people, outcome)


def _most_wins(outcomes: Sequence[Outcome]) -> Iterator[Award]:
    won = (one.members_of(seat) for one in outcomes if one.weight for seat in one.winners)
    for name, times in sole_best(Counter(chain.from_iterable(won))):
        if times > 1:
            yield Award(Remark("evening.most_wins", {"name": name, "n": times}), (name,))
