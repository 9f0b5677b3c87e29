"""An evening's awards: one for everybody who has earned any."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from gamehub.model.engine.awards import Remark, greatest, sole_best
from gamehub.model.evening.points import Outcome, Standings, standings

_MOST_OF_A_KIND = 2
_A_CLIMB = 2  # Places. Fewer are no comeback.


class Award(NamedTuple):
    """A remark, the people whom it honours, and the match that it was earned in, if in one."""

    remark: Remark
    people: tuple[str, ...]
    outcome: Outcome | None = None

    @property
    def kind(self) -> str:
        return self.remark.text.partition(".")[2]


def awards(
    outcomes: Sequence[Outcome], remarks: Mapping[int, Sequence[Remark]], final: Standings
) -> list[Award]:
    """Chooses among each match's `remarks`, by its number, and what the table itself shows.

    A person's own award comes before their team's, and a new kind before one already given. No
    kind is given a third time to anybody who can have another.
    """
    scored = [outcome for outcome in outcomes if outcome.weight]
    by_match = ([_of_a_match(r, one) for r in remarks[one.number]] for one in scored)
    best_first = filter(None, chain.from_iterable(zip_longest(*by_match)))
    earned = [*_most_wins(scored), *_climb(scored, final), *best_first, *_placings(scored)]
    given: list[Award] = []
    _give(given, earned, _MOST_OF_A_KIND)
    others = [name for name in final.points if name not in _honoured(given)]
    if stayed := tuple(name for name in others if all(name in one.seats for one in scored)):
        given.append(Award(Remark("evening_awards.stayed", {"n": len(scored)}), stayed))
    _give(given, earned, len(earned))
    return sorted(given, key=lambda award: all(name in final.leaders for name in award.people))


def _honoured(given: Iterable[Award]) -> set[str]:
    return {name for award in given for name in award.people}


def _give(given: list[Award], earned: Sequence[Award], most_of_a_kind: int) -> None:
    kinds = Counter(award.kind for award in given)

    def is_due(award: Award) -> bool:
        return kinds[award.kind] < most_of_a_kind and not _honoured(given) >= {*award.people}

    while left := [*filter(is_due, earned)]:
        given.append(max(left, key=lambda one: (one.people == one.remark.names, -kinds[one.kind])))
        kinds[given[-1].kind] += 1


def _of_a_match(remark: Remark, outcome: Outcome) -> Award:
    people = tuple(name for seat in remark.names for name in outcome.members_of(seat))
    return Award(remark, people, outcome)


def _own(kind: str, name: str, **details: int) -> Award:
    return Award(Remark(f"evening_awards.{kind}", {"name": name, **details}), (name,))


def _most_wins(scored: Sequence[Outcome]) -> Iterator[Award]:
    won = (one.members_of(seat) for one in scored for seat in one.winners)
    for name, times in sole_best(Counter(chain.from_iterable(won))):
        yield _own("most_wins", name, n=times)


def _climb(scored: Sequence[Outcome], final: Standings) -> Iterator[Award]:
    """For whoever rose most from their lowest place after any match."""
    risen: Counter[str] = Counter()
    for count in range(1, len(scored)):
        then = standings(scored[:count], ()).places
        risen |= Counter({name: place - final.places[name] for name, place in then.items()})
    for name, places in greatest(Counter({name: risen[name] for name in final.places}), _A_CLIMB):
        yield _own("climb", name, n=places)


def _placings(scored: Sequence[Outcome]) -> Iterator[Award]:
    """First and second places, where somebody came after."""
    for place, kind in enumerate(("won", "second"), 1):
        for outcome in (one for one in scored if one.ranked and max(one.places.values()) > place):
            for seat in (seat for seat, own in outcome.places.items() if own == place):
                team = "_as_team" * (outcome.members_of(seat) != (seat,))
                yield _of_a_match(Remark(f"evening_awards.{kind}{team}", {"name": seat}), outcome)
