"""The lobby: who is lined up for the match that the room gathers for."""

from collections.abc import Collection, Mapping

from gamehub.model.engine.seat_limits import most_in_a_match
from gamehub.model.people.names import name_key, new_name
from gamehub.model.refusals import Illegal
from gamehub.session.room import teams
from gamehub.session.room.room import LobbyPlan, Room


def gather(
    room: Room, plan: LobbyPlan, looks: Mapping[str, int], offered: Collection[str] = ()
) -> None:
    """Opens the lobby with the set-up's people, and whoever came since it `offered` any."""
    room.follow(None)
    record = room.record
    room.plan, record.lobby = plan, plan.game
    decided = set(map(name_key, (*looks, *offered)))
    sharing = teams.split_all(record)
    mates = (name for team in sharing for name in team.members[1:])
    unlisted = {name for name in mates if name_key(name) not in decided}
    newcomers = [n for n in record.expected if name_key(n) not in decided and record.token(n)]
    record.forget_those_with_no_phone(record.people.keys() - looks.keys() - unlisted)
    record.line_up = list(looks)
    for name, look in looks.items():
        if name not in plan.computers:
            person = room.admit(name, settled=not record.find(name))
            person.look, person.left = look, False
    for name in newcomers:
        if has_place_for_a_phone(room):
            record.line_up += [name, *teams.mates_of(name, sharing, unlisted)]
    teams.form_again(record, sharing if plan.all_at_once else (), plan.computers)
    room.note_use()
    room.changed()


def close(room: Room) -> None:
    if room.plan:
        room.plan = None
        room.changed()


def has_place_for_a_phone(room: Room) -> bool:
    """Seats with no phone may be left over from set-up, so they keep none out."""
    line_up = room.record.line_up
    taken = sum(bool(room.record.token(name)) or name in room.computers for name in line_up)
    plan = room.plan
    return bool(plan and taken < plan.seats[-1] and len(line_up) < most_in_a_match(plan.seats))


def lined_up(room: Room) -> dict[str, int]:
    """The people of the line-up, with their looks."""
    looks, record = room.looks, room.record
    return record.people_in({name: looks[name] for name in record.line_up if name in looks})


def may_start(room: Room) -> bool:
    return room.plan is not None and len(room.record.line_up) in room.plan.seats


def add(room: Room, text: str) -> None:
    """Puts somebody in the line-up: a person who is sitting out, or one with no phone."""
    record = room.record
    name = new_name(text, (*record.line_up, *record.members))
    if room.plan and len(record.line_up) >= room.plan.seats[-1]:
        raise Illegal("phone.table_full", n=room.plan.seats[-1])
    if not record.find(name):
        room.check_space()
    name = room.spelling(name)
    room.admit(name, settled=not record.find(name)).left = False
    record.line_up.append(name)
    room.changed()


def take_out(room: Room, name: str) -> None:
    """Takes somebody out of the line-up. With a phone, they stay in the room."""
    room.record.line_up = [other for other in room.record.line_up if other != name]
    room.record.forget_those_with_no_phone([name])
    room.record.drop_waits(lambda wait: wait.name == name and bool(wait.mates))
    room.changed()


def set_aside(room: Room, names: Collection[str]) -> None:
    """Takes those with no phone out of the line-up. Their names stay on offer, for later."""
    record = room.record
    staying = [name for name in record.line_up if name not in names or record.token(name)]
    if room.plan and len(staying) < room.plan.seats[0]:
        raise Illegal("refusal.players_needed", n=room.plan.seats[0] - len(staying))
    record.line_up = staying
    room.changed()


def move(room: Room, name: str, place: int) -> None:
    if name in (line_up := room.record.line_up):
        line_up.remove(name)
        line_up.insert(max(0, place), name)
        room.changed()
