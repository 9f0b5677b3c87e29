"""An evening's points and its champion, from the places in its matches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamehub.model.engine.results import places_by

MOST, LEAST = 10, 2
_ROWS_SHOWN = 3


class Outcome(NamedTuple):
    """How one match ended: the place of each seat that has one, and each person's seat.

    One that is not `ranked` has no winner. A tie-break has no `weight`.
    """

    number: int
    game: str
    variant: str
    places: Mapping[str, int]
    seats: Mapping[str, str]
    ranked: bool
    weight: int

    def members_of(self, seat: str) -> tuple[str, ...]:
        return tuple(name for name, own in self.seats.items() if own == seat)

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(seat for seat, place in self.places.items() if place == 1 and self.ranked)

    @property
    def points(self) -> dict[str, int]:
        """By the share of rival seats beaten, so a match is worth the same however many it has."""
        return {name: self.weight * self._worth(seat) for name, seat in self.seats.items()}

    def _worth(self, seat: str) -> int:
        own, rivals = self.places[seat], [p for other, p in self.places.items() if other != seat]
        if not (self.ranked and rivals):
            return (MOST + LEAST) // 2
        halves = sum(2 * (own < place) + (own == place) for place in rivals)
        return LEAST + (MOST - LEAST) * halves // (2 * len(rivals))


class Row(NamedTuple):
    """Those who share a place."""

    place: int
    points: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class Standings:
    """`points` has everybody who has been there, and `gone` those who no longer are.

    `by_match` has what each match gave them: None for one played after they left. The `leaders`
    have the most points, and have lost no tie-break.
    """

    points: Mapping[str, int]
    by_match: Mapping[str, tuple[int | None, ...]]
    places: Mapping[str, int]
    leaders: tuple[str, ...]
    gone: frozenset[str]

    @property
    def gains(self) -> dict[str, int]:
        """What the last match gave."""
        return {name: own[-1] or 0 for name, own in self.by_match.items() if own}

    @property
    def top(self) -> list[Row]:
        """The first three places, which are shown to everybody."""
        rows = []
        for place in sorted({*self.places.values()})[:_ROWS_SHOWN] if self.leaders else ():
            names = tuple(name for name, own in self.places.items() if own == place)
            rows.append(Row(place, self.points[names[0]], names))
        return rows


def _paid(name: str, earned: Sequence[Mapping[str, int]], *, here: bool) -> tuple[int | None, ...]:
    """A missed match is worth the least that anybody got in it, but only to one who came later."""
    return tuple(
        match.get(name, min(match.values(), default=0))
        if here or any(name in later for later in earned[at:])
        else None
        for at, match in enumerate(earned)
    )


def standings(outcomes: Sequence[Outcome], present: Sequence[str]) -> Standings:
    scored = [outcome for outcome in outcomes if outcome.weight]
    earned = [outcome.points for outcome in scored]
    everybody = dict.fromkeys((*present, *(name for one in scored for name in one.seats)))
    by_match = {name: _paid(name, earned, here=name in present) for name in everybody}
    points = {name: sum(filter(None, own)) for name, own in by_match.items()}

    played = [name for name in points if any(name in outcome.seats for outcome in scored)]
    leaders = [name for name in played if points[name] == max(map(points.__getitem__, played))]
    for tie_break in (outcome for outcome in outcomes if not outcome.weight):
        if leaders and all(name in tie_break.seats for name in leaders):
            best = min(tie_break.places[tie_break.seats[name]] for name in leaders)
            leaders = [name for name in leaders if tie_break.places[tie_break.seats[name]] == best]
    places = places_by({name: (name in leaders, total) for name, total in points.items()})
    return Standings(
        points, by_match, places, tuple(leaders), frozenset(points).difference(present)
    )
