"""Where the phones' server listens, and why it does not."""

from collections.abc import Callable
from contextlib import suppress

from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.tables.settings import Settings
from gamehub.session.party import Party
from gamehub.ui.phones.networks import Network, networks
from gamehub.ui.shell.app import Listen

_HOST = "phones:host"
_LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = ("0.0.0.0", "::")


class Link:
    """Runs the server at `listen`, or else on whichever local network the computer is on."""

    def __init__(
        self, party: Party, settings: Settings, listen: Listen | None, changed: Callable[[], object]
    ) -> None:
        self._party, self._settings, self._listen, self._changed = party, settings, listen, changed
        self.wanted = False
        self.problem: Refusal | None = None
        self.choices: list[Network] = []
        self.host = ""

    @property
    def address(self) -> str:
        return "" if self.problem else self._party.address or ""

    def turn_on(self) -> None:
        self.wanted = True
        self.check()

    def turn_off(self, *, for_good: bool) -> None:
        self.wanted, self.problem = False, None
        self._party.turn_off(for_good=for_good)

    def choose(self, host: str) -> None:
        with suppress(StoreError):
            self._settings.set(_HOST, host)
        self._open(host)

    def check(self) -> None:
        """Opens the link if it is wanted. One that works is left alone: the phones know it."""
        if not self.wanted or (self._listen and self.address):
            return
        if self._listen:
            host, port = self._listen
            shown = [n.host for n in networks()] + [_LOOPBACK] if host in _EVERY_ADDRESS else [host]
            self._open(host, port, shown[0])
            return
        self.choices = networks()
        hosts = [network.host for network in self.choices]
        if self.address and self.host in hosts:
            return
        if hosts:
            last = self._settings.get(_HOST, "")
            self._open(last if last in hosts else hosts[0])
        elif self.host != _LOOPBACK or not self._party.address:
            self._open(_LOOPBACK)
            self.problem = self.problem or Refusal("lobby.no_network")
            self._changed()

    def _open(self, host: str, port: int | None = None, shown_as: str | None = None) -> None:
        self.host, self.problem = host, None
        try:
            self._party.turn_on(host, port, shown_as)
        except Refusal as why:
            self.problem = why
        self._changed()
