"""An evening's points and its champion, from the places in its matches."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamehub.model.engine.results import places_by

MOST, LEAST, FOR_A_MISSED_MATCH = 10, 2, 5
_UNNAMED = 2  # So many stay off the table's rows, so that nobody is seen to be last.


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
    """`points` has everybody who has been there, and `gains` what the last match gave.

    The `leaders` have the most points, and have lost no tie-break.
    """

    points: Mapping[str, int]
    gains: Mapping[str, int]
    places: Mapping[str, int]
    leaders: tuple[str, ...]

    def top(self, most_rows: int) -> list[Row]:
        """The rows that may be shown to everybody. Of two people, both are."""
        rows: list[Row] = []
        below = len(self.points)
        for place in sorted({*self.places.values()})[:most_rows] if self.leaders else ():
            names = tuple(name for name, own in self.places.items() if own == place)
            below -= len(names)
            if rows and below < _UNNAMED < len(self.points):
                break
            rows.append(Row(place, self.points[names[0]], names))
        return rows


def standings(outcomes: Sequence[Outcome], present: Sequence[str]) -> Standings:
    scored = [outcome for outcome in outcomes if outcome.weight]
    points = dict.fromkeys(present, 0)
    owed: Counter[str] = Counter()
    everybody = dict.fromkeys((*present, *(name for one in scored for name in one.seats)))
    for outcome in scored:
        earned = outcome.points
        for name in everybody:
            if name in earned:
                points[name] = points.get(name, 0) + earned[name] + owed.pop(name, 0)
            else:  # It is paid when they come, so whoever has gone home gets none.
                owed[name] += FOR_A_MISSED_MATCH * outcome.weight
    points = {name: points[name] + owed[name] * (name in present) for name in everybody}

    played = [name for name in points if any(name in outcome.seats for outcome in scored)]
    leaders = [name for name in played if points[name] == max(map(points.__getitem__, played))]
    for tie_break in (outcome for outcome in outcomes if not outcome.weight):
        if leaders and all(name in tie_break.seats for name in leaders):
            best = min(tie_break.places[tie_break.seats[name]] for name in leaders)
            leaders = [name for name in leaders if tie_break.places[tie_break.seats[name]] == best]
    places = places_by({name: (name in leaders, total) for name, total in points.items()})
    return Standings(points, scored[-1].points if scored else {}, places, tuple(leaders))
