"""Teams in the room. While people share a phone, the room has one entry for them all.

That entry has the seat's name, the phone and the first member's look, so whatever deals in seats
needs to know nothing of teams.
"""

from collections.abc import Collection, Sequence

from gamehub.model.engine.teams import Team
from gamehub.model.people.names import name_key
from gamehub.model.people.room import Person, RoomRecord
from gamehub.model.people.team_names import after_renaming, team_name
from gamehub.model.storage.tables.players import Players, free_look


def teams_of(record: RoomRecord) -> tuple[Team, ...]:
    return tuple(Team(name, (*one.members,)) for name, one in record.people.items() if one.members)


def form(
    record: RoomRecord, members: Sequence[str], computers: Collection[str], name: str = ""
) -> None:
    """Joins people of the room, in the first one's place and on the first phone that any has."""
    name = name or team_name(members, (*record.people, *record.members, *computers))
    people = {member: record.people[member] for member in members}
    token = next((one.token for one in people.values() if one.token), "")
    inside = {member: Person(one.look, settled=one.settled) for member, one in people.items()}
    for member, one in people.items():
        if one.token != token:
            record.tell(one.token, "phone.in_a_team")
        one.token = ""
        if member != members[0]:
            record.remove(member)
    record.rename(members[0], name)
    record.people[name].token, record.people[name].members = token, inside


def split(record: RoomRecord, name: str) -> None:
    """The first member keeps the phone, and the others take the places after, with none."""
    team = record.people[name]
    (first, own), *mates = team.members.items()
    team.members = {}
    record.rename(name, first)
    team.settled = own.settled
    for mate, person in mates:
        look = free_look((one.look for one in record.people.values()), person.look)
        record.people[mate] = Person(look, settled=person.settled, left=team.left)
    if first in record.line_up:
        after = record.line_up.index(first) + 1
        record.line_up[after:after] = [mate for mate, _ in mates]


def split_all(record: RoomRecord) -> tuple[Team, ...]:
    """Gives the teams that there were."""
    teams = teams_of(record)
    for team in teams:
        split(record, team.name)
    return teams


def mates_of(name: str, teams: Sequence[Team], among: Collection[str]) -> list[str]:
    """Those of them who were on that person's phone."""
    return [mate for _, (own, *mates) in teams if own == name for mate in mates if mate in among]


def form_again(record: RoomRecord, teams: Sequence[Team], computers: Collection[str]) -> None:
    """Joins those of each team who are in the line-up, if the one with its phone is."""
    record.drop_waits(lambda wait: bool(wait.mates))
    taken = set(map(name_key, (*record.people, *computers)))
    for name, members in teams:
        playing = [known for member in members if (known := record.find(member)) in record.line_up]
        if playing[1:] and record.token(playing[0]):
            same = (*playing,) == members and name_key(name) not in taken
            form(record, playing, computers, name if same else "")


def take_from_match(
    record: RoomRecord, teams: Sequence[Team], seated: Collection[str], players: Players
) -> None:
    """Makes the room's teams those of the match, which may be from another day."""
    record.drop_waits(lambda wait: bool(wait.mates))
    here = teams_of(record)
    for team in here:
        if team not in teams:
            split(record, team.name)
    for team in teams:
        if team not in here and (team.name in seated or team.name in record.people):
            for member in team.members:
                record.rename(record.find(member) or member, member)
                record.people.setdefault(member, Person(players.look(member)))
            _give_phone(record, record.find(team.name), team.members[0])
            form(record, team.members, (), team.name)
    for one in record.people.values():
        for person in one.members.values():
            person.settled = True


def _give_phone(record: RoomRecord, old: str | None, new: str) -> None:
    """For a phone that was let in under a team's name before the room knew it for one."""
    if old:
        token, record.people[old].token = record.token(old), ""
        record.remove(old)
        if token:
            record.bind(new, token)


def rename(record: RoomRecord, old: str, new: str | None, computers: Collection[str]) -> None:
    """As `RoomRecord.rename`, for anybody. A team keeps its phone, whoever goes."""
    record.drop_waits(lambda wait: name_key(old) in map(name_key, wait.mates))
    name, other = record.team_of(old), new and (record.team_of(new) or record.find(new))
    if name is None:
        record.rename(old, None if new and record.team_of(new) else new)
        return
    team = record.people[name]
    members, taken = [*team.members], [*record.people.keys() - {name}, *computers]
    [own] = [member for member in members if name_key(member) == name_key(old)]
    if new and other in (None, name):
        team.members = {new if m == own else m: one for m, one in team.members.items()}
        record.rename(name, after_renaming(name, members, own, new, taken))
    elif len(members) == 1:
        record.remove(name)
    else:
        del team.members[own]
        if len(team.members) == 1:
            split(record, name)
        else:
            record.rename(name, team_name([*team.members], taken))
