"""Who is here before a match begins, in seating order."""

from collections.abc import Collection, Mapping

from gamehub.model.engine.seat_limits import MOST_IN_A_MATCH, MOST_SEATED
from gamehub.model.people.name_in_tables import NameChange
from gamehub.model.people.names import name_key, new_name
from gamehub.model.refusals import Illegal
from gamehub.model.storage.tables.players import Players
from gamehub.session.party import LobbyPlan
from gamehub.session.seats import Controller


class Lobby:
    """`tokens` has each phone's token by its seat. `last_players` were in the last line-up."""

    def __init__(self, players: Players) -> None:
        self._players = players
        self.plan: LobbyPlan | None = None
        self.seats: dict[str, Controller] = {}
        self.tokens: dict[str, str] = {}
        self.last_players: tuple[str, ...] = ()

    @property
    def looks(self) -> dict[str, int]:
        return self._players.looks(self.seats)

    @property
    def may_start(self) -> bool:
        return self.plan is not None and len(self.seats) in self.plan.seats

    def find(self, name: str) -> str | None:
        return next((seat for seat in self.seats if name_key(seat) == name_key(name)), None)

    def phones_left_out(self, seats: Collection[str]) -> list[str]:
        """The last players with a phone who are not in `seats`, unless the line-up is all new."""
        gone = [name for name in self.last_players if name not in seats]
        some_stay = len(gone) < len(self.last_players)
        return [name for name in gone if some_stay and name in self.tokens]

    def reset(self, seats: Mapping[str, Controller], here: Collection[str]) -> None:
        """Starts again with those seats, followed by the phones whose tokens are `here`."""
        phones = {name: token for name, token in self.tokens.items() if token in here}
        self.seats, self.tokens = dict(seats), {}
        for name, token in phones.items():
            if self.seats.get(self.find(name) or name) is not Controller.COMPUTER:
                self.give(self.find(name) or name, token)

    def add(self, text: str, controller: Controller) -> str:
        """Gives the name as seated. Laptop seats may be leftovers, so they keep no phone out."""
        name = new_name(text, self.seats)
        most = self.plan.seats[-1] if self.plan else MOST_SEATED
        staying = [on for on in self.seats.values() if on is not Controller.LAPTOP]
        taken = len(staying if controller is Controller.PHONE else self.seats)
        if taken >= most or len(self.seats) >= MOST_IN_A_MATCH:
            raise Illegal("phone.table_full", n=most)
        name = self._players.spelling(name) or name
        self.seats[name] = controller
        return name

    def give(self, name: str, token: str) -> None:
        self.seats[name], self.tokens[name] = Controller.PHONE, token

    def remove(self, name: str) -> None:
        self.seats.pop(name, None)
        self.tokens.pop(name, None)

    def rename(self, old: str, new: str | None) -> str | None:
        """With no `new` name, removes the seat. Gives the token of a phone that lost its seat."""
        change = NameChange(old, new or "", removes=new is None)
        seat, kept = self.find(old), self.find(new) if new else None
        self.last_players = tuple(change.in_list(self.last_players))
        if seat is None:
            return None
        token = self.tokens.pop(seat, None)
        on = {change.new: self.seats[seat]} | self.seats
        self.seats = {name: on[name] for name in change.in_list(self.seats)}
        if token and new and kept not in self.tokens:
            self.give(new, token)
            return None
        return token

    def move(self, name: str, place: int) -> None:
        if name in self.seats:
            order = [other for other in self.seats if other != name]
            order.insert(max(0, place), name)
            self.seats = {other: self.seats[other] for other in order}
