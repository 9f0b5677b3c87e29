"""Everybody in the room, as the window and the phones list them."""

from dataclasses import dataclass
from enum import StrEnum

from gamehub.session.room.room import Room
from gamehub.session.seats import Controller


class Place(StrEnum):
    PLAYING = "playing"
    WAITING = "waiting"  # For a seat in the match.
    OUT = "out"


@dataclass(frozen=True)
class Guest:
    """A phone that somebody `has` may not be `connected` now. A team has `members`."""

    name: str
    look: int
    controller: Controller
    place: Place
    has_phone: bool
    connected: bool
    is_host: bool
    members: tuple[str, ...] = ()


def guests_of(room: Room, host: str | None) -> tuple[Guest, ...]:
    """Those who play come first, in seating order."""
    record, looks, computers = room.record, room.looks, room.computers
    scene = room.session.scene() if room.session else None
    seats = {seat.name: seat for seat in scene.seats if not seat.away} if scene else {}
    playing = seats if scene else record.line_up if room.plan else record.expected_seats
    waiting, teams = scene.guests if scene else (), dict(room.teams)

    def guest(name: str) -> Guest:
        has_phone = bool(record.token(name))
        own = Controller.PHONE if has_phone else Controller.LAPTOP
        look, on = looks.get(name, 0), Controller.COMPUTER if name in computers else own
        if name in seats:
            look, on = seats[name].look, seats[name].controller
        idle = Place.WAITING if name in waiting else Place.OUT
        place = Place.PLAYING if name in playing else idle
        connected, members = room.is_connected(name), teams.get(name, ())
        return Guest(name, look, on, place, has_phone, connected, name == host, members)

    return tuple(map(guest, dict.fromkeys((*playing, *waiting, *record.people))))
