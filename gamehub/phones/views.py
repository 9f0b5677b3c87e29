"""Each phone's view: who it is, and the lobby or its own scene."""

from collections.abc import Mapping

from msgspec.structs import replace

from gamehub.phones.encoding import Update, encoded, sent_scene
from gamehub.phones.lobby import Lobby
from gamehub.phones.messages import LobbySeat, LobbyView, Person, View
from gamehub.phones.seats import PhoneSeats
from gamehub.session.seats import Controller


def lobby_updates(lobby: Lobby, unseated: Mapping[str, View]) -> dict[str, Update]:
    """By token. `unseated` has what is particular to each phone with no seat."""
    looks, plan = lobby.looks, lobby.plan
    shared = LobbyView(
        seats=[LobbySeat(name, looks[name], on) for name, on in lobby.seats.items()],
        title=plan.title if plan else None,
        least=plan.seats[0] if plan else None,
        most=plan.seats[-1] if plan else None,
        may_start=lobby.may_start,
    )
    known = [
        Person(name, looks[name]) for name, on in lobby.seats.items() if on is Controller.LAPTOP
    ]
    views = {token: replace(view, lobby=shared, known=known) for token, view in unseated.items()}
    views |= {token: View(you=name, lobby=shared) for name, token in lobby.tokens.items()}
    return {token: Update(encoded(view)) for token, view in views.items()}


def match_updates(
    seats: PhoneSeats, views: Mapping[str, View], *, gentle: bool
) -> dict[str, Update]:
    """By token: each of the `views`, with the scene that its phone may see."""
    session, updates = seats.session, {}
    for token, view in views.items():
        scene, ink = sent_scene(session.scene(seats.reader(view.you) if view.you else None))
        whole = replace(view, match=session.number, gentle=gentle, scene=scene)
        updates[token] = Update(encoded(whole), ink)
    return updates
