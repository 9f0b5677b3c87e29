"""Checks the code that a phone gives, and keeps guessing slow. On the server's thread."""

from collections.abc import Container
from hmac import compare_digest
from http import HTTPStatus

from gamehub.phones.http import limits
from gamehub.phones.http.limits import RateLimiter


class CodeCheck:
    """`seated` has the tokens that the party knows, which after a restart have yet to come by."""

    def __init__(self, code: str, seated: Container[str]) -> None:
        self._code, self._seated = code.encode(), seated
        self._guesses = RateLimiter(limits.WRONG_CODES)
        self._admitted: dict[str, None] = {}
        self._known_wrong: dict[bytes, None] = {b"": None}

    def refusal(self, code: str, token: str, address: str) -> HTTPStatus | None:
        given = code.upper().encode()
        # A repeat is no new guess, so the tabs of an earlier lesson cost one between them.
        if given in self._known_wrong:
            return HTTPStatus.NOT_FOUND
        # A class may share one address, so a phone that has been let in answers only for itself.
        guesser = token if token in self._admitted or token in self._seated else address
        # The right code is refused too, or guessing could go on.
        if self._guesses.is_spent(guesser):
            return HTTPStatus.TOO_MANY_REQUESTS
        if compare_digest(given, self._code):
            limits.remember(self._admitted, token, None, limits.PHONES_REMEMBERED)
            return None
        self._guesses.take(guesser)
        limits.remember(self._known_wrong, given, None, limits.PHONES_REMEMBERED)
        return HTTPStatus.NOT_FOUND
