"""Starts and stops the server. The port is saved, and the room keeps its code and key."""

import errno
import secrets
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress

from nacl.public import PrivateKey

from gamehub.model.people.room import RoomRecord
from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.tables.settings import Settings
from gamehub.phones.encoding import Update
from gamehub.phones.http import page
from gamehub.phones.http.long_poll import LongPolls
from gamehub.phones.http.routes import HttpRoutes, Reply
from gamehub.phones.http.seal import Seal
from gamehub.phones.http.server import Server, listening_socket
from gamehub.session.countdown import Clock
from gamehub.session.room.party import Courier, Endpoint

# No vowels, so that a code spells nothing, and no letter that is taken for a digit.
CODE_LETTERS, CODE_LENGTH = "CDFGHJKMNPQRTVWXZ", 5
_USUAL_PORT = 8421
_PORT = "phones:port"


class Listener:
    def __init__(
        self,
        settings: Settings,
        courier: Courier,
        reply: Reply,
        presence: Callable[[str, bool], None],
        clock: Clock,
    ) -> None:
        self._settings, self._courier, self._clock = settings, courier, clock
        self._reply, self._presence = reply, presence
        self._server: Server | None = None
        self.address: str | None = None

    def open(self, endpoint: Endpoint, room: RoomRecord, updates: Mapping[str, Update]) -> None:
        """Gives a new room its code and its key, from which every phone's token is derived."""
        if not page.is_built():
            raise Refusal("lobby.no_library")
        bound_socket = self._bind(endpoint.host, endpoint.port)
        bound, port = bound_socket.getsockname()[:2]
        with suppress(StoreError):
            self._settings.set(_PORT, port)
        if not room.code:
            room.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            room.key = bytes(PrivateKey.generate())
        shown = endpoint.shown_as or endpoint.host
        names = {shown.lower(), *["localhost"] * (bound in ("127.0.0.1", "::1"))}
        polls = LongPolls(lambda *change: self._courier(lambda: self._presence(*change)))
        polls.post(updates)
        seal = Seal(PrivateKey(room.key), self._clock)
        routes = HttpRoutes(room.code, seal, names, polls, self._courier, self._reply)
        self._server = Server(bound_socket, routes, polls, endpoint.peers)
        # A browser does not send what follows the #.
        self.address = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}/#{room.code}"

    def _bind(self, host: str, port: int | None) -> socket.socket:
        if not port:
            with suppress(OSError, UnicodeError):
                usual = _USUAL_PORT if port is None else 0
                return listening_socket(host, self._settings.get(_PORT, usual))
        try:
            return listening_socket(host, port or 0)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
                raise Refusal("phone.port_taken", port=port) from error
            raise Refusal("phone.no_such_address", host=host) from error

    def close(self, farewell: Mapping[str, Update] | None = None) -> None:
        if self._server:
            self._server.stop(farewell)
            self._server = self.address = None

    def post(self, updates: Mapping[str, Update], *, for_one: bool) -> None:
        if self._server:
            self._server.post(updates, for_one=for_one)
