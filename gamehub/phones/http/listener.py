"""Starts and stops the server. Its code, port and key are saved, so phones find it again."""

import errno
import secrets
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property

from nacl.exceptions import CryptoError
from nacl.public import PrivateKey

from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.tables.settings import Settings
from gamehub.phones.encoding import Update
from gamehub.phones.http import page
from gamehub.phones.http.long_poll import LongPolls
from gamehub.phones.http.routes import HttpRoutes, Reply
from gamehub.phones.http.seal import Seal
from gamehub.phones.http.server import Server, listening_socket
from gamehub.session.party import Courier

# No vowels, so that a code spells nothing, and no letter that is taken for a digit.
CODE_LETTERS, CODE_LENGTH = "CDFGHJKMNPQRTVWXZ", 5
_USUAL_PORT = 8421
_CODE, _PORT, _KEY = "phones:code", "phones:port", "phones:key"


class Listener:
    def __init__(
        self,
        settings: Settings,
        courier: Courier,
        reply: Reply,
        presence: Callable[[str, bool], None],
    ) -> None:
        self._settings, self._courier = settings, courier
        self._reply, self._presence = reply, presence
        self._server: Server | None = None
        self.address: str | None = None

    def open(
        self, host: str, port: int | None, shown_as: str, updates: Mapping[str, Update]
    ) -> None:
        self.close(for_good=False)
        if not page.is_built():
            raise Refusal("lobby.no_library")
        bound_socket = self._bind(host, port)
        bound, port = bound_socket.getsockname()[:2]
        code = self._settings.get(_CODE, "") or "".join(
            secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)
        )
        with suppress(StoreError):
            self._settings.set(_KEY, bytes(self._key).hex())
            self._settings.set(_CODE, code)
            self._settings.set(_PORT, port)
        names = {shown_as.lower(), *["localhost"] * (bound in ("127.0.0.1", "::1"))}
        polls = LongPolls(lambda *change: self._courier(lambda: self._presence(*change)))
        polls.post(updates)
        routes = HttpRoutes(code, Seal(self._key), names, polls, self._courier, self._reply)
        self._server = Server(bound_socket, routes, polls)
        # A browser does not send what follows the #.
        self.address = f"http://{f'[{shown_as}]' if ':' in shown_as else shown_as}:{port}/#{code}"

    @cached_property
    def _key(self) -> PrivateKey:
        """Every phone's token is derived from it, so with a new one they ask for their seats."""
        try:
            return PrivateKey(bytes.fromhex(self._settings.get(_KEY, "")))
        except (CryptoError, ValueError):
            return PrivateKey.generate()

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

    def close(self, *, for_good: bool) -> None:
        if self._server:
            self._server.stop()
            self._server = self.address = None
            if for_good:
                with suppress(StoreError):
                    self._settings.set(_CODE, "")

    def post(self, updates: Mapping[str, Update]) -> None:
        if self._server:
            self._server.post(updates)
