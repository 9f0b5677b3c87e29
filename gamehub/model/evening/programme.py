"""The matches that fit a company and the time that it has."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from gamehub.model.engine.offers import Company, Offer
from gamehub.model.engine.options import SHORT_MATCH
from gamehub.model.engine.pace import Pace
from gamehub.model.games import GAMES

MOST_MATCHES = 6
_FEWEST_MATCHES = 2
_MINUTES_A_MATCH = 20


class Item(NamedTuple):
    """A line of a programme, as it is stored. What it means depends on who is there by then."""

    game: str
    way: str
    rounds: int


class Fixture(NamedTuple):
    """A match that is ready for a company."""

    game: str
    offer: Offer
    rounds: int
    company: Company

    @property
    def item(self) -> Item:
        return Item(self.game, self.offer.way, self.rounds)

    @property
    def pace(self) -> Pace:
        return self.offer.options.pace(self.company.people, on_phones=self.company.on_phones)

    @property
    def seconds(self) -> int:
        return self.pace.round_seconds * self.rounds

    @property
    def minutes(self) -> int:
        return round(self.seconds / 60)

    def with_paper(self, on: bool) -> "Fixture":
        """The same match on paper or off it, where it has both ways."""
        if not self.offer.twin or self.offer.on_paper == on:
            return self
        return fixture_for(self.item._replace(way=self.offer.twin), self.company)

    def lasting(self, seconds: float) -> "Fixture":
        """With the number of rounds that comes nearest to that time."""
        lengths = (self._replace(rounds=rounds) for rounds in self.offer.rounds)
        return min(lengths, key=lambda fixture: abs(fixture.seconds - seconds))

    def stepped(self, steps: int) -> "Fixture":
        """So many lengths longer, or itself if there is no such length."""
        rounds = self.rounds + steps * self.offer.rounds.step
        return self._replace(rounds=rounds) if rounds in self.offer.rounds else self


def on_offer(company: Company, games: Iterable[str] = GAMES) -> list[Fixture]:
    """Every match that the company can play, at its shortest."""
    return [
        Fixture(game, offer, offer.rounds[0], company)
        for game in games
        for offer in GAMES[game].offers(company)
    ]


def fixture_for(item: Item, company: Company) -> Fixture:
    """The item for that company or, if they cannot play it, the nearest thing that they can."""

    def likeness(fixture: Fixture) -> tuple[bool, bool]:
        same_game = fixture.game == item.game
        return same_game, same_game and fixture.offer.way == item.way

    nearest = max(on_offer(company), key=likeness)
    rounds = min(nearest.offer.rounds, key=lambda rounds: (abs(rounds - item.rounds), -rounds))
    return nearest._replace(rounds=rounds)


def single_match(game: str, company: Company) -> Fixture | None:
    """A short match of that game, if it can seat them all."""
    items = (Item(game, one.offer.way, SHORT_MATCH) for one in on_offer(company, [game]))
    return next((fixture_for(item, company) for item in items), None)


def tie_break(company: Company) -> Fixture:
    settlers = ((game, GAMES[game].tie_break) for game in GAMES)
    return next(Fixture(game, offer(company), 1, company) for game, offer in settlers if offer)


def propose(company: Company, minutes: int) -> list[Fixture]:
    """The games take turns, each going through its ways, and share the time evenly."""
    ways = ([one for one in on_offer(company, [game]) if one.offer.proposed] for game in GAMES)
    turns = cycle([cycle(own) for own in ways if own])
    count = min(max(1 + minutes // _MINUTES_A_MATCH, _FEWEST_MATCHES), MOST_MATCHES)
    programme = [next(own) for own in islice(turns, count)]
    while len(programme) > _FEWEST_MATCHES and _seconds(programme) > 60 * minutes:
        programme.pop()
    if not programme[-1].offer.has_winner:  # The last counts double, so it should decide something.
        programme.insert(-1, programme.pop())
    while True:
        spare = 60 * minutes - _seconds(programme)
        growing = [
            at
            for at, fixture in enumerate(programme)
            if 0 < fixture.stepped(1).seconds - fixture.seconds <= spare
        ]
        if not growing:
            return programme
        shortest = min(growing, key=lambda at: programme[at].stepped(1).seconds)
        programme[shortest] = programme[shortest].stepped(1)


def _seconds(programme: Sequence[Fixture]) -> int:
    return sum(fixture.seconds for fixture in programme)
