"""What the laptop can do about one person in the room."""

from collections.abc import Callable
from functools import partial

from gamehub.model.people.names import new_name
from gamehub.session.requests import MoveSeat
from gamehub.session.room import sharing
from gamehub.session.room.guests import Guest, Place
from gamehub.session.room.party import Party
from gamehub.session.seats import Controller
from gamehub.text import listing, tr
from gamehub.ui.kit.dialog import CANCEL, Answer, AskName, Dialog, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.pages.player import Rename
from gamehub.ui.shell.app import App


def whereabouts(guest: Guest) -> str:
    if guest.controller is Controller.PHONE and not guest.connected:
        return tr("lobby.offline")
    if guest.place is not Place.PLAYING:
        return tr(f"lobby.is_{guest.place}")
    return tr("lobby.is_host" if guest.is_host else f"lobby.on_{guest.controller}")


def quick_action(party: Party, guest: Guest) -> tuple[str, Action] | None:
    """The one thing most likely wanted, with the key of its label."""
    room, name = party.room, guest.name
    if guest.place is Place.OUT:
        seat = partial(party.admission.give_a_seat, name)
        return ("lobby.seat", seat) if party.admission.has_a_free_seat else None
    if room.session and guest.place is Place.PLAYING and guest.controller is Controller.PHONE:
        return "lobby.to_laptop", partial(room.ask, MoveSeat(name, Controller.LAPTOP))
    if room.session and guest.place is Place.PLAYING and guest.has_phone:
        return "lobby.to_phone", partial(room.ask, MoveSeat(name, Controller.PHONE))
    return None


class PersonDialog(Dialog):
    app: App

    def __init__(self, app: App, party: Party, guest: Guest) -> None:
        super().__init__(app)
        self._party, self._guest = party, guest

    def build(self) -> None:
        guest, authority = self._guest, self._party.authority
        ways: dict[str, Action] = {}
        if not guest.members:
            ways["lobby.rename"] = self._rename
        elif not self._party.room.session:
            split = partial(sharing.split, self._party.room, guest.name)
            ways["lobby.split"] = partial(self.app.attempt, split)
        if guest.has_phone and guest.place is Place.PLAYING and authority.phones_may_host:
            if guest.is_host:
                ways["lobby.no_host"] = partial(authority.pick_host, None)
            else:
                ways["lobby.make_host"] = partial(authority.pick_host, guest.name)
        ways["lobby.send_away"] = self._ask_to_send_away
        body = self.frame(listing(guest.members) or guest.name, 620, len(ways) * 86 - 10, CANCEL)
        for box, (key, way) in zip(body.grid(1, len(ways)), ways.items(), strict=True):
            chosen = partial(self.dismiss, way)
            self.button(box, key, chosen, detail=tr(f"{key}_detail"), radius=16)
        self.answers()

    def _rename(self) -> None:
        """Somebody in the match is renamed as a player. Anybody else is only called anew here."""
        app, room, old = self.app, self._party.room, self._guest.name
        here = (*room.record.people, *room.record.members, *room.computers)
        taken = [name for name in here if name != old]
        session = room.session

        def in_the_room(text: str) -> None:
            name = new_name(text, taken)
            own = room.record.find(name) == old  # Then only its spelling changes.
            room.rename(old, name if own else room.spelling(name))

        def in_the_match(new: str) -> None:
            assert session is not None
            app.go.open_match(session.number)
            room.rename(old, new)

        if session and old in (*session.scene().looks, *session.scene().guests):
            app.open_dialog(Rename(app, old, in_the_match, taken))
        else:
            app.open_dialog(AskName(app, tr("lobby.rename"), old, in_the_room))

    def _ask_to_send_away(self) -> None:
        app, room, guest = self.app, self._party.room, self._guest
        seated = room.session and guest.place is Place.PLAYING
        body = tr("lobby.send_away_seated" if seated else "lobby.send_away_detail")
        send: Callable[[], None] = partial(app.attempt, partial(room.send_away, guest.name))
        title = tr("lobby.send_away_ask", name=guest.name)
        app.open_dialog(
            Message(app, title, body, CANCEL, Answer("lobby.send_away", send, "danger"))
        )
