"""The notice for each phone: who it is, and the lobby or its own scene."""

from collections.abc import Mapping

from gamehub.model.engine.fields import Json
from gamehub.model.storage.store import Store
from gamehub.phones.encoding import Update, Wire, encoded
from gamehub.phones.http.long_poll import ANYBODY
from gamehub.phones.lobby import Lobby
from gamehub.phones.seats import PhoneSeats
from gamehub.session.scenes import Scene
from gamehub.session.seats import Controller


class Views:
    """`asides` say, by token, what a phone with no seat is waiting for or has been told."""

    def __init__(self, store: Store) -> None:
        self._settings, self._wire = store.settings, Wire()
        self._seated: dict[str, tuple[Scene, Update]] = {}

    def of_lobby(self, lobby: Lobby, asides: Mapping[str, Json]) -> dict[str, Update]:
        looks, plan = lobby.looks, lobby.plan
        seats = [{"name": n, "look": looks[n], "controller": c} for n, c in lobby.seats.items()]
        shared = {
            "lobby": {
                "seats": seats,
                "title": plan and plan.title,
                "least": plan and plan.seats[0],
                "most": plan and plan.seats[-1],
                "may_start": lobby.may_start,
            }
        }
        free = (name for name, on in lobby.seats.items() if on is Controller.LAPTOP)
        known = [{"name": name, "look": looks[name]} for name in free]
        unseated = {ANYBODY: {}, **asides}
        views = {token: shared | {"known": known} | aside for token, aside in unseated.items()}
        views |= {token: shared | {"you": name} for name, token in lobby.tokens.items()}
        return {token: Update(encoded(view)) for token, view in views.items()}

    def of_table(self, table: PhoneSeats, asides: Mapping[str, Json]) -> dict[str, Update]:
        scene, unseated = table.session.scene(), {ANYBODY: {}, **asides}
        notices = {token: self._notice(table, scene, aside) for token, aside in unseated.items()}
        return notices | {token: self.of_seat(table, name) for name, token in table.tokens.items()}

    def of_seat(self, table: PhoneSeats, name: str) -> Update:
        scene = table.session.scene(table.reader(name))
        if name not in self._seated or self._seated[name][0] is not scene:
            self._seated[name] = scene, self._notice(table, scene, {"you": name})
        return self._seated[name][1]

    def _notice(self, table: PhoneSeats, scene: Scene, about_the_phone: Json) -> Update:
        besides = about_the_phone | {"match": table.session.number}
        besides["gentle"] = self._settings.get("gentle", False)
        return self._wire.notice(scene, besides)
