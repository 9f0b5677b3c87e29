"""Awards: true things to say in somebody's favour, and the order in which they are given."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True)
class Remark:
    """A sentence yet to be put into a language: a key in resources/text, and its details."""

    text: str
    details: dict[str, str | int]

    @property
    def names(self) -> tuple[str, ...]:
        """Whom it is about."""
        return tuple(str(self.details[k]) for k in ("name", "one", "other") if k in self.details)


class Candidates(NamedTuple):
    """The awards earned in a match. A `small` one goes only to somebody who has no other."""

    notable: Sequence[Remark] = ()
    small: Sequence[Remark] = ()


def in_order(candidates: Candidates, come_last: Collection[str] = ()) -> list[Remark]:
    """Chooses and orders the awards, with as many kinds and people as it can.

    Those with no award go first, unless they `come_last`. A kind is given a second time only to
    somebody who has no award yet.
    """
    notable, small = candidates
    given: list[Remark] = []
    named: set[str] = set()
    kinds: set[str] = set()

    def urgency(remark: Remark) -> tuple[bool, bool, bool]:
        first_for = set(remark.names) - named
        return bool(first_for.difference(come_last)), bool(first_for), remark.text not in kinds

    while True:
        left = [r for r in notable if r.text not in kinds or not named.issuperset(r.names)]
        left += [r for r in small if not named.issuperset(r.names)]
        if not left:
            return given
        given.append(max(left, key=urgency))
        named.update(given[-1].names)
        kinds.add(given[-1].text)


def sole_best(tally: Counter[_Key]) -> list[tuple[_Key, int]]:
    """Who did something most often, and how often. Nobody for a tie, or for doing it once."""
    return _clear_first(tally, least=2)


def greatest(sizes: Counter[_Key], least: int) -> list[tuple[_Key, int]]:
    """The greatest thing and its size. None for a tie, for the only one, or below `least`."""
    return _clear_first(sizes, least) if len(sizes) > 1 else []


def _clear_first(counts: Counter[_Key], least: int) -> list[tuple[_Key, int]]:
    top = counts.most_common(2)
    clear = top and top[0][1] >= least and (len(top) == 1 or top[0][1] > top[1][1])
    return top[:1] if clear else []
