"""Where the phones' server listens, and why it does not."""

from collections.abc import Callable
from contextlib import suppress

from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.tables.settings import Settings
from gamehub.session.room.party import Endpoint, Party
from gamehub.ui.phones.networks import Network, networks
from gamehub.ui.shell.app import Listen

_HOST = "phones:host"
_LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = ("0.0.0.0", "::")


class Link:
    """Runs the server at `listen`, or else on a local network that the table has agreed to.

    When the computer has moved to another, that one is `offered`, and is not listened on.
    """

    def __init__(
        self, party: Party, settings: Settings, listen: Listen | None, changed: Callable[[], object]
    ) -> None:
        self._party, self._settings, self._listen, self._changed = party, settings, listen, changed
        self.wanted = False
        self.problem: Refusal | None = None
        self.choices: list[Network] = []
        self.offered: Network | None = None
        self.host = ""

    @property
    def address(self) -> str:
        return "" if self.problem else self._party.address or ""

    @property
    def _agreed(self) -> str:
        return self._party.room.record.network

    @property
    def is_as_agreed(self) -> bool:
        """Whether the room goes on, and its network is still here."""
        here = [self._listen[0]] if self._listen else [one.identity for one in networks()]
        return self._agreed in here and not self._party.room.record.is_idle

    def turn_on(self) -> None:
        self.wanted = True
        self.check()

    def turn_off(self, *, for_good: bool) -> None:
        self.wanted, self.problem, self.offered = False, None, None
        self._party.turn_off(for_good=for_good)

    def choose(self, network: Network) -> None:
        with suppress(StoreError):
            self._settings.set(_HOST, network.host)
        self._open_on(network)

    def check(self) -> None:
        """Opens the link if it is wanted. One that works is left alone: the phones know it."""
        if not self.wanted or (self._listen and self.address):
            return
        if self._listen:
            host, port = self._listen
            shown = [n.host for n in networks()] + [_LOOPBACK] if host in _EVERY_ADDRESS else [host]
            self._open(Endpoint(host, port, shown[0], network=host))
            return
        self.choices, last = networks(), self._settings.get(_HOST, "")
        is_new = not self._agreed or self._party.room.record.is_idle
        usable = [one for one in self.choices if is_new or one.identity == self._agreed]
        if self.address and self.host in (one.host for one in usable):
            return
        if usable:
            self._open_on(next((one for one in usable if one.host == last), usable[0]))
            return
        if self.host != _LOOPBACK or not self._party.address:
            self._open(Endpoint(_LOOPBACK, network=self._agreed))
        if self._party.address:
            self.offered = next(iter(self.choices), None)
            self.problem = Refusal("lobby.other_network" if self.offered else "lobby.no_network")
            self._changed()

    def _open_on(self, network: Network) -> None:
        self._open(Endpoint(network.host, peers=network.subnet, network=network.identity))

    def _open(self, endpoint: Endpoint) -> None:
        self.host, self.problem, self.offered = endpoint.host, None, None
        try:
            self._party.turn_on(endpoint)
        except Refusal as why:
            self.problem = why
        self._changed()
