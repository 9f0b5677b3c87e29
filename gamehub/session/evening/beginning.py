"""Beginning a match that nobody has set up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gamehub.model.engine.match import Match
from gamehub.model.engine.teams import Team, seats_of
from gamehub.model.evening.programme import Fixture
from gamehub.model.evening.sides import draw_sides
from gamehub.model.storage.store import Store

# Given a team's members, the look of the first, and the names that are taken.
NameTeam = Callable[[Sequence[str], int, Collection[str]], str]


class LineUp(NamedTuple):
    """A fixture with its people, in seating order and with their looks, and their teams."""

    fixture: Fixture
    looks: Mapping[str, int]
    teams: tuple[Team, ...]


def line_up(
    fixture: Fixture,
    looks: Mapping[str, int],
    name_team: NameTeam,
    earlier_teams: Sequence[Sequence[str]] = (),
    seed: str = "",
    places: Mapping[str, int] | None = None,
    shuffles: int = 0,
) -> LineUp:
    """Whoever is a side by themselves plays under their own name."""
    teams: list[Team] = []
    sides = fixture.offer.sides
    drawn = draw_sides([*looks], sides, earlier_teams, seed, places, shuffles) if sides else ()
    for members in drawn:
        if members[1:]:
            taken = (*looks, *(team.name for team in teams))
            teams.append(Team(name_team(members, looks[members[0]], taken), tuple(members)))
    return LineUp(fixture, looks, tuple(teams))


def begin(store: Store, ready: LineUp, language: str) -> Match:
    fixture, looks, teams = ready
    words = replace(fixture.offer.options.words, language=language)
    options = replace(fixture.offer.options, rounds=fixture.rounds, teams=teams, words=words)
    with store.database.transaction():
        store.players.choose_looks(looks)
        return Match.begin(store, fixture.game, seats_of(looks, teams), options.to_json(), language)
