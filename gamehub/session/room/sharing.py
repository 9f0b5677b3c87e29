"""Sharing a phone: in the lobby of a match played at once, its person takes mates as a team."""

from collections.abc import Sequence

from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM
from gamehub.model.people.names import new_name
from gamehub.model.refusals import Illegal
from gamehub.session.room import teams
from gamehub.session.room.room import Room

MOST_MATES = 2


def checked_mates(room: Room, seat: str, texts: Sequence[str]) -> list[str]:
    """Those names as the room spells them, if they may all play on that seat's phone."""
    record, mates = room.record, list[str]()
    own, *before = record.people[seat].members or [seat]
    for text in texts:
        name = new_name(text, room.computers)
        name = record.find_alike(name) or room.spelling(name)
        new_name(name, (own, *mates))
        if (team := record.team_of(name)) not in (None, seat):
            raise Illegal("refusal.in_a_team", name=name, team=team)
        if record.token(name):
            raise Illegal("phone.has_a_phone", name=name)
        mates.append(name)
    newcomers = {*mates} - {*record.people, *before}
    if newcomers and record.headcount + len(newcomers) > MOST_IN_A_ROOM:
        raise Illegal("phone.room_full", n=MOST_IN_A_ROOM)
    return mates


def share(room: Room, seat: str, mates: Sequence[str]) -> None:
    """Makes these the seat's mates. An earlier one whom only the phone had named is forgotten."""
    record = room.record
    own, *before = record.people[seat].members or [seat]
    if before:
        teams.split(record, seat)
    for name in before:
        if name not in mates and not record.people[name].settled:
            record.remove(name)
    for name in mates:
        room.admit(name, settled=False)
    if mates:
        teams.form(record, (own, *mates), room.computers)


def split(room: Room, team: str) -> None:
    """The laptop's way to undo one, which keeps everybody. A match's teams are its own."""
    if room.session or team not in dict(room.teams):
        raise Illegal("session.not_now")
    teams.split(room.record, team)
    room.changed()
