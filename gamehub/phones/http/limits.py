"""The server's limits (docs/reference/network.md). Each limit is above what 60 phones need."""

import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


class Rate(NamedTuple):
    at_once: int
    each_second: float


MESSAGE_BYTES = 256 * 1024
CONNECTIONS = 500  # On Windows, `select` takes 512 sockets.
CONNECTIONS_FROM_ONE_ADDRESS = 300
WAITING_MESSAGES = 200
REQUESTS_FROM_ONE_ADDRESS = Rate(3_000, 1_500)
MESSAGES_FROM_ONE_PHONE = Rate(120, 30)
JOINS_FROM_ONE_ADDRESS = Rate(120, 2)
NEW_KEYS_FROM_ONE_ADDRESS = Rate(200, 10)
WRONG_CODES = Rate(40, 0.2)
PHONES_REMEMBERED = 2_000
REQUESTS_FOR_ONE_TICKET = 20_000

SECONDS_TO_SPEAK = 10.0
SECONDS_TO_HOLD_A_POLL = 12.0
SECONDS_UNTIL_MISSED = 4.0

_MOST_BUCKETS = 5_000


def remember(recent: dict[_K, _V], key: _K, value: _V, most: int) -> None:
    """Past `most` entries, forgets the one that was set longest ago."""
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > most:
        del recent[next(iter(recent))]


class RateLimiter:
    """A token bucket for each name, such as an address. It refills at a steady rate."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def _left(self, name: str) -> float:
        left, since = self._buckets.get(name, (self._rate.at_once, self._clock()))
        return min(self._rate.at_once, left + (self._clock() - since) * self._rate.each_second)

    def is_spent(self, name: str) -> bool:
        return self._left(name) < 1

    def take(self, name: str) -> bool:
        left = self._left(name)
        if left < 1:
            return False
        remember(self._buckets, name, (left - 1, self._clock()), _MOST_BUCKETS)
        return True
