"""Opens a phone's sealed requests, once each, and seals the answers. On the server's thread.

docs/contributing/phone-link.md has the format, and resources/phone/link/seal.js is the other end.
"""

import secrets
from dataclasses import dataclass
from hashlib import blake2b
from http import HTTPStatus

import msgspec
from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey

from gamehub.phones.http import limits
from gamehub.phones.http.limits import RateLimiter
from gamehub.phones.messages import AnswerHead, RequestHead
from gamehub.session.countdown import Clock

# The phone's public key, the nonce and the authenticator.
REQUEST_OVERHEAD = PublicKey.SIZE + Box.NONCE_SIZE + 16
_SMALLEST = 1024
_HEADS = msgspec.json.Decoder(RequestHead)


class Unopened(Exception):
    """The request gets this `status` in the clear, and nothing else."""

    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


@dataclass(frozen=True)
class Opened:
    """A request from the phone with this `token`. One that is not `current` must not be obeyed."""

    token: str
    head: RequestHead
    body: bytes
    current: bool
    nonce: bytes
    box: Box


def padded(text: bytes, at_least: int = 0) -> bytes:
    """Filled with spaces, which JSON ignores, up to a power of two."""
    return text.ljust(1 << (max(len(text), at_least, _SMALLEST) - 1).bit_length())


class Seal:
    """A request counts only if it bears the present ticket, and a nonce not seen with that ticket.

    The ticket is new at each start, so nothing has to be saved to refuse an older recording.
    """

    def __init__(self, key: PrivateKey, clock: Clock) -> None:
        self._key, self._clock = key, clock
        self.public_key = bytes(key.public_key)
        self._boxes: dict[bytes, Box] = {}
        self._exchanges = RateLimiter(limits.NEW_KEYS_FROM_ONE_ADDRESS)
        self._renew_ticket()

    def open(self, sealed: bytes, address: str) -> Opened:
        public, boxed = sealed[: PublicKey.SIZE], sealed[PublicKey.SIZE :]
        if public not in self._boxes and not self._exchanges.take(address):
            raise Unopened(HTTPStatus.TOO_MANY_REQUESTS)
        try:
            box = self._boxes.get(public) or Box(self._key, PublicKey(public))
            line, _, body = box.decrypt(boxed).partition(b"\n")
            head = _HEADS.decode(line)
        except (CryptoError, ValueError, RecursionError):
            raise Unopened(HTTPStatus.BAD_REQUEST) from None
        limits.remember(self._boxes, public, box, limits.PHONES_REMEMBERED)
        token = blake2b(key=box.shared_key(), person=b"gamehub token", digest_size=16).hexdigest()
        nonce, current = boxed[: Box.NONCE_SIZE], head.ticket == self._ticket
        if current:
            self._spend(token, nonce)
        return Opened(token, head, body, current, nonce, box)

    def answer(
        self,
        request: Opened,
        status: HTTPStatus,
        body: bytes = b"",
        tag: str = "",
        at_least: int = 0,
    ) -> bytes:
        head = AnswerHead(request.nonce.hex(), self._ticket, status.value, tag, self._clock())
        return request.box.encrypt(padded(msgspec.json.encode(head) + b"\n" + body, at_least))

    def _spend(self, token: str, nonce: bytes) -> None:
        if (token, nonce) in self._spent:
            raise Unopened(HTTPStatus.CONFLICT)
        self._spent.add((token, nonce))
        if len(self._spent) >= limits.REQUESTS_FOR_ONE_TICKET:
            self._renew_ticket()

    def _renew_ticket(self) -> None:
        self._ticket = secrets.token_hex(16)
        self._spent: set[tuple[str, bytes]] = set()
