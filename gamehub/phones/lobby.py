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
    """`tokens` has the phone of each seat that has one."""

    def __init__(self, players: Players) -> None:
        self._players = players
        self.plan: LobbyPlan | None = None
        self.seats: dict[str, Controller] = {}
        self.tokens: dict[str, str] = {}
        self.last_table: tuple[str, ...] = ()

    @property
    def looks(self) -> dict[str, int]:
        return self._players.looks(self.seats)

    @property
    def may_start(self) -> bool:
        return self.plan is not None and len(self.seats) in self.plan.seats

    def find(self, name: str) -> str | None:
        return next((seat for seat in self.seats if name_key(seat) == name_key(name)), None)

    def struck_off(self, seats: Collection[str]) -> list[str]:
        """The phones that a set-up has taken out, if it went on from the last table."""
        gone = [name for name in self.last_table if name not in seats]
        went_on = len(gone) < len(self.last_table)
        return [name for name in gone if went_on and name in self.tokens]

    def reset(self, seats: Mapping[str, Controller], here: Collection[str]) -> None:
        """To those seats, and after them the phones whose tokens are `here`."""
        phones = {name: token for name, token in self.tokens.items() if token in here}
        self.seats, self.tokens = dict(seats), {}
        for name, token in phones.items():
            if self.seats.get(self.find(name) or name) is not Controller.COMPUTER:
                self.give(self.find(name) or name, token)

    def add(self, text: str, controller: Controller) -> str:
        """A phone comes in past the names with none, which may be left over from the last table."""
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
        """Gives the token of a phone that is left with no seat."""
        change = NameChange(old, new or "", removes=new is None)
        seat, kept = self.find(old), self.find(new) if new else None
        self.last_table = tuple(change.in_list(self.last_table))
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
