"""Teams: seats that several people play as one."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from gamehub.model.engine.fields import Json, optional, quoted, texts
from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM
from gamehub.model.engine.table import Table
from gamehub.model.people.names import checked_name, name_key
from gamehub.model.people.team_names import team_name
from gamehub.model.refusals import Illegal, Malformed


class Team(NamedTuple):
    name: str
    members: tuple[str, ...]


def read_teams(source: Json, table: Table, computers: Collection[str]) -> tuple[Team, ...]:
    """The option `teams`, in seating order and with each seat spelt as the table has it."""
    given = optional(source, "teams", dict) or {}
    teams: dict[str, Team] = {}
    for text in given:
        seat = table.find(text)
        if seat is None or seat in computers:
            raise Illegal("refusal.team_not_a_seat", team=quoted(text))
        if seat in teams:
            raise Illegal("refusal.team_twice", team=seat)
        if not (members := texts({"teams": given[text]}, "teams")):
            raise Malformed("refusal.team_empty", team=seat)
        teams[seat] = Team(seat, tuple(map(checked_name, members)))
    in_order = tuple(teams[seat] for seat in table.roster if seat in teams)
    check_teams(in_order, table, computers)
    return in_order


def check_teams(teams: Sequence[Team], table: Table, computers: Collection[str]) -> None:
    """Refuses a table at which somebody would play twice, or with more people than a room holds."""
    if not teams:
        return
    seats, team_of = set(map(name_key, table.roster)), dict[str, str]()
    for team, members in teams:
        for name in members:
            if (key := name_key(name)) in team_of:
                raise Illegal("refusal.in_a_team", name=name, team=team_of[key])
            if key in seats:
                raise Illegal("refusal.member_has_a_seat", name=name, team=team)
            team_of[key] = team
    sizes = {team: len(members) for team, members in teams} | dict.fromkeys(computers, 0)
    if sum(sizes.get(seat, 1) for seat in table.seated) > MOST_IN_A_ROOM:
        raise Illegal("refusal.table_full", n=MOST_IN_A_ROOM)


def seats_of(people: Iterable[str], teams: Iterable[Team]) -> tuple[str, ...]:
    """The seats that those people take: each team's is where the first of its members stands."""
    team_of = {name: team for team, members in teams for name in members}
    return tuple(dict.fromkeys(team_of.get(name, name) for name in people))


def with_latecomer(teams: Sequence[Team], name: str, taken: Collection[str]) -> tuple[Team, ...]:
    """The smallest team takes them. If it goes by its members' names, it takes theirs too."""
    smallest = min(teams, key=lambda team: len(team.members))
    members, called = (*smallest.members, name), smallest.name
    if called == team_name(smallest.members):
        called = team_name(members, [seat for seat in taken if seat != called])
    return tuple(Team(called, members) if team is smallest else team for team in teams)


def split_evenly(people: Sequence[str], sides: int) -> list[list[str]]:
    """Deals the people out to so many sides, as cards are, so that neighbours are rivals."""
    return [list(people[first::sides]) for first in range(min(sides, len(people)))]
