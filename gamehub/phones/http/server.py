"""The port, its connections, and the thread that serves them."""

import asyncio
import logging
import socket
import sys
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from ipaddress import IPv4Network, ip_address

from aiohttp import web
from aiohttp.http import HttpProcessingError

from gamehub.phones.encoding import Update
from gamehub.phones.http import limits
from gamehub.phones.http.long_poll import LongPolls
from gamehub.phones.http.routes import HttpRoutes

_FILES_TO_SPARE = 400
_SECONDS_TO_SEND, _SECONDS_TO_SAY_GOODBYE = 0.02, 0.5
_log = logging.getLogger(__name__)
# A malformed request or a dropped connection is not worth logging.
_log.addFilter(
    lambda record: (
        not isinstance(
            record.exc_info and record.exc_info[1], HttpProcessingError | ConnectionError
        )
    )
)


def listening_socket(host: str, port: int) -> socket.socket:
    family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    return socket.create_server(address, family=family, backlog=limits.CONNECTIONS)


def _raise_open_file_limit() -> None:
    """macOS starts a program with 256 files at most, and the database needs its share."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= now < (needed := limits.CONNECTIONS + _FILES_TO_SPARE):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (needed, most))


class _Watched(asyncio.Protocol):
    """Passes a connection on to aiohttp's protocol, and tells when it opens and closes."""

    def __init__(
        self,
        inner: asyncio.Protocol,
        opened: Callable[[asyncio.Transport], None],
        closed: Callable[[asyncio.Transport], None],
    ) -> None:
        self._inner, self._opened, self._closed = inner, opened, closed

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        self._inner.connection_made(transport)
        self._opened(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._inner.connection_lost(exc)
        self._closed(self._transport)

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()


class _Connections:
    """Drops a connection that is slow to speak. When there are too many, an idle one gives way."""

    def __init__(self, routes: HttpRoutes, peers: IPv4Network | None) -> None:
        self._http = web.Server(
            self._answer,
            handler_cancellation=True,
            access_log=None,
            logger=_log,
            auto_decompress=False,
            lingering_time=1,
        )
        self._routes, self._peers = routes, peers
        self._open: dict[asyncio.Transport, str] = {}  # Their addresses.
        self._count_by_address = Counter[str]()
        self._deadlines: dict[asyncio.Transport, asyncio.TimerHandle] = {}
        self._idle: dict[asyncio.Transport, str] = {}  # Likewise, the longest idle first.

    def protocol(self) -> asyncio.Protocol:
        return _Watched(self._http(), self._admit, self._forget)

    def _admit(self, transport: asyncio.Transport) -> None:
        address = (transport.get_extra_info("peername") or ("",))[0]
        if self._peers and not (address and ip_address(address) in self._peers):
            transport.abort()
            return
        crowded = self._count_by_address[address] >= limits.CONNECTIONS_FROM_ONE_ADDRESS
        if crowded or len(self._open) >= limits.CONNECTIONS:
            idle = (other for other, at in self._idle.items() if at == address or not crowded)
            if (oldest := next(idle, None)) is None:
                transport.abort()
                return
            oldest.abort()
            self._forget(oldest)
        self._open[transport] = self._idle[transport] = address
        self._count_by_address[address] += 1
        self._set_deadline(transport, limits.SECONDS_TO_SPEAK)

    def _forget(self, transport: asyncio.Transport) -> None:
        self._idle.pop(transport, None)
        if transport in self._open:
            self._count_by_address -= Counter([self._open.pop(transport)])
            self._deadlines.pop(transport).cancel()

    @property
    def busy(self) -> bool:
        return len(self._idle) < len(self._open)

    def drop_all(self) -> None:
        for transport in list(self._open):
            transport.abort()

    def _set_deadline(self, transport: asyncio.Transport, seconds: float) -> None:
        if transport in self._deadlines:
            self._deadlines[transport].cancel()
        self._deadlines[transport] = asyncio.get_running_loop().call_later(seconds, transport.abort)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        transport = request.transport
        if transport in self._open:
            patience = limits.SECONDS_TO_HOLD_A_POLL + 2 * limits.SECONDS_TO_SPEAK
            self._set_deadline(transport, patience)
            self._idle.pop(transport, None)
        try:
            return await self._routes.answer(request)
        finally:
            if transport in self._open:
                self._idle[transport] = self._open[transport]


class Server:
    """It serves from the moment it is made. Its methods are for the session's thread."""

    def __init__(
        self, bound: socket.socket, routes: HttpRoutes, polls: LongPolls, peers: IPv4Network | None
    ) -> None:
        _raise_open_file_limit()
        self._polls, self._peers = polls, peers
        self._seconds_to_finish = 0.0
        # Windows' default loop closes the port for good when one accept fails.
        self._loop = asyncio.SelectorEventLoop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(
            target=self._run, args=(bound, routes), name="phones", daemon=True
        )
        self._thread.start()

    def post(self, updates: Mapping[str, Update], *, for_one: bool = False) -> None:
        """Hands the updates to the polls and, unless they are `for_one`, waits for them to go out.

        If the window painted meanwhile, it would hold the GIL between one phone and the next.
        """
        sent = threading.Event()

        def post() -> None:
            self._polls.post(updates)
            self._loop.call_soon(sent.set)  # After the polls that it woke.

        self._loop.call_soon_threadsafe(post)
        if not for_one:
            sent.wait(_SECONDS_TO_SEND)

    def stop(self, last: Mapping[str, Update] | None = None) -> None:
        """The port is closed when it returns. The `last` updates get a moment to go out."""
        if last:
            self.post(last)
            self._seconds_to_finish = _SECONDS_TO_SAY_GOODBYE
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self, bound: socket.socket, routes: HttpRoutes) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(bound, routes))

    async def _serve(self, bound: socket.socket, routes: HttpRoutes) -> None:
        connections = _Connections(routes, self._peers)
        port = await self._loop.create_server(
            connections.protocol, sock=bound, backlog=limits.CONNECTIONS
        )
        await self._stopping.wait()
        port.close()
        deadline = self._loop.time() + self._seconds_to_finish
        while connections.busy and self._loop.time() < deadline:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0)  # For a connection that was being accepted.
        connections.drop_all()
        await asyncio.sleep(0)
