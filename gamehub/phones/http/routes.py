"""The answer to each HTTP request. On the server's thread."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus

from aiohttp import web

from gamehub.model.refusals import Malformed
from gamehub.phones import messages
from gamehub.phones.http import limits, page
from gamehub.phones.http.code_check import CodeCheck
from gamehub.phones.http.limits import RateLimiter
from gamehub.phones.http.long_poll import LongPolls
from gamehub.phones.http.seal import REQUEST_OVERHEAD, Opened, Seal, Unopened
from gamehub.session.room.party import Courier

# Gives the answer to a phone's message. It runs on the session's thread.
Reply = Callable[[str, messages.Message], bytes]

KEY_PATH, SEALED_PATH = "/key", "/sealed"
_BYTES = "application/octet-stream"
# Such as an address with its # left out, or one from release 1.1.0.
_MISTYPED = re.compile(r"/[^/]{1,32}/?")
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::\d{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Server": "GameHub",
}


def _answer(status: HTTPStatus, body: bytes = b"", kind: str = _BYTES) -> web.Response:
    return web.Response(status=status, body=body, headers=_HEADERS | {"Content-Type": kind})


def _refusal(status: HTTPStatus) -> web.Response:
    answer = _answer(status, status.phrase.encode(), "text/plain")
    answer.force_close()
    return answer


class HttpRoutes:
    """`names` are the host names that a request may use for this machine, besides its address."""

    def __init__(
        self,
        code: str,
        seal: Seal,
        names: set[str],
        polls: LongPolls,
        courier: Courier,
        reply: Reply,
    ) -> None:
        self._seal, self._names, self._polls = seal, names, polls
        self._code_check = CodeCheck(code, polls)
        self._courier, self._reply = courier, reply
        self._files = page.files()
        self._requests = RateLimiter(limits.REQUESTS_FROM_ONE_ADDRESS)
        self._messages = RateLimiter(limits.MESSAGES_FROM_ONE_PHONE)
        self._joins = RateLimiter(limits.JOINS_FROM_ONE_ADDRESS)
        self._messages_waiting = 0

    async def answer(self, request: web.BaseRequest) -> web.Response:
        address, path = request.remote or "", request.raw_path.partition("?")[0]
        if not self._requests.take(address):
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS)
        if not self._has_our_host(request):
            return _refusal(HTTPStatus.FORBIDDEN)
        if request.method not in (("POST",) if path == SEALED_PATH else ("GET", "HEAD")):
            return _refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        if path == SEALED_PATH:
            return await self._sealed(request, address)
        if path == KEY_PATH:
            return _answer(HTTPStatus.OK, self._seal.public_key)
        if path == "/" or path in self._files:
            return self._file(request, page.INDEX if path == "/" else path)
        if _MISTYPED.fullmatch(path):  # The page says what went wrong, in the phone's language.
            return self._file(request, page.INDEX, HTTPStatus.NOT_FOUND)
        return _refusal(HTTPStatus.NOT_FOUND)

    def _has_our_host(self, request: web.BaseRequest) -> bool:
        """Guards against DNS rebinding, where another site's name is made to point here."""
        found = _HOST.fullmatch(request.headers.get("Host", "").lower())
        own = request.get_extra_info("sockname") or ("",)
        return found is not None and (found[1] or found[2]) in {*self._names, own[0]}

    def _file(
        self, request: web.BaseRequest, path: str, status: HTTPStatus = HTTPStatus.OK
    ) -> web.Response:
        file = self._files[path]
        if status is HTTPStatus.OK and request.headers.get("If-None-Match") == file.tag:
            answer = _answer(HTTPStatus.NOT_MODIFIED, kind=file.kind)
        elif "gzip" in request.headers.get("Accept-Encoding", ""):
            answer = _answer(status, file.zipped, file.kind)
            answer.headers["Content-Encoding"] = "gzip"
        else:
            answer = _answer(status, file.content, file.kind)
        answer.headers.update({"ETag": file.tag, "Cache-Control": "no-cache"})
        return answer

    async def _sealed(self, request: web.BaseRequest, address: str) -> web.Response:
        if request.content_length is None:
            return _refusal(HTTPStatus.LENGTH_REQUIRED)
        if request.content_length > limits.MESSAGE_BYTES + REQUEST_OVERHEAD:
            return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            async with asyncio.timeout(limits.SECONDS_TO_SPEAK):
                opened = self._seal.open(await request.read(), address)
        except TimeoutError:
            return _refusal(HTTPStatus.REQUEST_TIMEOUT)
        except Unopened as why:
            return _refusal(why.status)
        return _answer(HTTPStatus.OK, await self._sealed_answer(opened, address))

    async def _sealed_answer(self, request: Opened, address: str) -> bytes:
        answer, token, head = partial(self._seal.answer, request), request.token, request.head
        if not request.current:
            return answer(HTTPStatus.PRECONDITION_FAILED)
        if refusal := self._code_check.refusal(head.code, token, address):
            return answer(refusal)
        if head.action == "send":
            return answer(*await self._message(token, request.body, address))
        if head.action == "ink":
            ink = self._polls[token].encoded_ink(head.about)
            return answer(HTTPStatus.GONE) if ink is None else answer(HTTPStatus.OK, ink)
        update = await self._polls.after(token, head.about)
        if update is None:
            return answer(HTTPStatus.NO_CONTENT)
        return answer(HTTPStatus.OK, update.body, update.tag, update.size)

    async def _message(self, token: str, body: bytes, address: str) -> tuple[HTTPStatus, bytes]:
        if not self._messages.take(token):
            return HTTPStatus.TOO_MANY_REQUESTS, b""
        try:
            message = messages.read(body)
        except Malformed as why:
            return HTTPStatus.BAD_REQUEST, page.refused(why)
        # Anybody can make up keys, so all but a player's requests are also limited by address.
        playing = token in self._polls and isinstance(message, messages.Ask)
        if not (playing or self._joins.take(address)):
            return HTTPStatus.TOO_MANY_REQUESTS, b""
        if self._messages_waiting >= limits.WAITING_MESSAGES:
            return HTTPStatus.SERVICE_UNAVAILABLE, b""
        self._polls.heard_from(token)
        reply = await self._on_the_sessions_thread(token, message)
        self._polls.heard_from(token)  # The room may have come to know it only now.
        return HTTPStatus.OK if reply else HTTPStatus.INTERNAL_SERVER_ERROR, reply

    def _on_the_sessions_thread(
        self, token: str, message: messages.Message
    ) -> asyncio.Future[bytes]:
        loop = asyncio.get_running_loop()
        replied: asyncio.Future[bytes] = loop.create_future()

        def settle(body: bytes) -> None:
            self._messages_waiting -= 1
            if not replied.done():
                replied.set_result(body)

        def job() -> None:
            body = b""
            try:
                body = self._reply(token, message)
            finally:
                with suppress(RuntimeError):  # The server has stopped meanwhile.
                    loop.call_soon_threadsafe(settle, body)

        self._messages_waiting += 1
        self._courier(job)
        return replied
