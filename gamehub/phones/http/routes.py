"""The answer to each HTTP request. On the server's thread."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from hmac import compare_digest
from http import HTTPStatus

from aiohttp import web

from gamehub.model.refusals import Malformed
from gamehub.phones import messages
from gamehub.phones.http import limits, page
from gamehub.phones.http.limits import RateLimiter
from gamehub.phones.http.long_poll import LongPolls
from gamehub.session.party import Courier

# Gives the answer to a phone's message. It runs on the session's thread.
Reply = Callable[[str, messages.Message], bytes]

TOKEN_HEADER, TAG_HEADER = "X-Token", "X-Tag"
_TOKEN = re.compile("[0-9a-f]{32}")
_PATH = re.compile(r"/([A-Za-z0-9]{1,32})(?:/(view|send|ink/\w{1,32})?)?", re.ASCII)
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::\d{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Server": "GameHub",
}


def _answer(status: HTTPStatus, body: bytes = b"", kind: str = page.JSON) -> web.Response:
    return web.Response(status=status, body=body, headers=_HEADERS | {"Content-Type": kind})


def _refusal(status: HTTPStatus) -> web.Response:
    answer = _answer(status, status.phrase.encode(), "text/plain")
    answer.force_close()
    return answer


class HttpRoutes:
    """`names` are the host names that a request may use for this machine, besides its address."""

    def __init__(
        self, code: str, names: set[str], polls: LongPolls, courier: Courier, reply: Reply
    ) -> None:
        self._code, self._names, self._polls = code, names, polls
        self._courier, self._reply = courier, reply
        self._files = page.files()
        self._requests = RateLimiter(limits.REQUESTS_FROM_ONE_ADDRESS)
        self._messages = RateLimiter(limits.MESSAGES_FROM_ONE_PHONE)
        self._joins = RateLimiter(limits.JOINS_FROM_ONE_ADDRESS)
        self._wrong_codes = RateLimiter(limits.WRONG_CODES)
        self._messages_waiting = 0

    async def answer(self, request: web.BaseRequest) -> web.Response:
        address, path = request.remote or "", request.raw_path.partition("?")[0]
        if not self._requests.take(address):
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS)
        if not self._has_our_host(request):
            return _refusal(HTTPStatus.FORBIDDEN)
        found = _PATH.fullmatch(path)
        code, action = found.groups("") if found else ("", "")
        if request.method not in (("POST",) if action == "send" else ("GET", "HEAD")):
            return _refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        if path in self._files:
            return self._file(request, path)
        if not found and path != "/":
            return _refusal(HTTPStatus.NOT_FOUND)

        token = request.headers.get(TOKEN_HEADER, "")
        # After too many wrong codes the right one is refused too, or guessing could go on.
        if self._wrong_codes.is_spent(address) and token not in self._polls:
            return self._refuse_code(request, action, HTTPStatus.TOO_MANY_REQUESTS)
        if not compare_digest(code.upper(), self._code):
            if code and not self._wrong_codes.take(address):
                return self._refuse_code(request, action, HTTPStatus.TOO_MANY_REQUESTS)
            return self._refuse_code(request, action, HTTPStatus.NOT_FOUND)
        if not action:
            return self._file(request, page.INDEX)
        if not _TOKEN.fullmatch(token):
            return _refusal(HTTPStatus.BAD_REQUEST)
        if action == "send":
            return await self._message(request, token)
        if action == "view":
            return await self._view(token, request.headers.get(TAG_HEADER, ""))
        ink = self._polls[token].encoded_ink(action.removeprefix("ink/"))
        return _refusal(HTTPStatus.GONE) if ink is None else _answer(HTTPStatus.OK, ink)

    def _has_our_host(self, request: web.BaseRequest) -> bool:
        """Guards against DNS rebinding, where another site's name is made to point here."""
        found = _HOST.fullmatch(request.headers.get("Host", "").lower())
        own = request.get_extra_info("sockname") or ("",)
        return found is not None and (found[1] or found[2]) in {*self._names, own[0]}

    def _refuse_code(
        self, request: web.BaseRequest, action: str, status: HTTPStatus
    ) -> web.Response:
        """A browser that asked for the page still gets it, so it can say what went wrong."""
        return _refusal(status) if action else self._file(request, page.INDEX, status)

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

    async def _view(self, token: str, tag: str) -> web.Response:
        update = await self._polls.after(token, tag)
        if update is None:
            return _answer(HTTPStatus.NO_CONTENT)
        answer = _answer(HTTPStatus.OK, update.body)
        answer.headers[TAG_HEADER] = update.tag
        return answer

    async def _message(self, request: web.BaseRequest, token: str) -> web.Response:
        if request.content_length is None:
            return _refusal(HTTPStatus.LENGTH_REQUIRED)
        if request.content_length > limits.MESSAGE_BYTES:
            return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if not self._messages.take(token):
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS)
        try:
            async with asyncio.timeout(limits.SECONDS_TO_SPEAK):
                message = messages.read(await request.read())
        except TimeoutError:
            return _refusal(HTTPStatus.REQUEST_TIMEOUT)
        except Malformed as why:
            return _answer(HTTPStatus.BAD_REQUEST, page.refused(why))
        # Anybody can make up tokens, so all but a player's requests are also limited by address.
        playing = token in self._polls and isinstance(message, messages.Ask)
        if not (playing or self._joins.take(request.remote or "")):
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS)
        if self._messages_waiting >= limits.WAITING_MESSAGES:
            return _refusal(HTTPStatus.SERVICE_UNAVAILABLE)
        body = await self._on_the_sessions_thread(token, message)
        return _answer(HTTPStatus.OK, body) if body else _refusal(HTTPStatus.INTERNAL_SERVER_ERROR)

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
