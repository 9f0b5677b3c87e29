"""Each phone's latest update, and the polls that wait for the next. On the server's thread."""

import asyncio
from collections.abc import Callable, Mapping

from gamehub.phones.encoding import Update
from gamehub.phones.http import limits

# In place of a token: the update for every phone that has none of its own.
ANYBODY = ""


class LongPolls:
    """`presence` is called when a phone with an update of its own connects or is lost."""

    def __init__(self, presence: Callable[[str, bool], object]) -> None:
        self._presence = presence
        self._updates: Mapping[str, Update] = {ANYBODY: Update(b"{}")}
        self._polls: dict[asyncio.Future[None], tuple[str, str]] = {}
        self._present: dict[str, asyncio.TimerHandle | None] = {}

    def __contains__(self, token: object) -> bool:
        return token != ANYBODY and token in self._updates

    def __getitem__(self, token: str) -> Update:
        return self._updates.get(token) or self._updates[ANYBODY]

    def post(self, updates: Mapping[str, Update]) -> None:
        """Replaces all the updates, and wakes the polls whose own has changed."""
        self._updates = updates
        for poll, (token, tag) in self._polls.items():
            if self[token].tag != tag:
                _wake(poll)

    async def after(self, token: str, tag: str) -> Update | None:
        """Waits for an update with another tag. None if the poll times out first."""
        loop = asyncio.get_running_loop()
        self._mark_present(token)
        poll: asyncio.Future[None] = loop.create_future()
        self._polls[poll] = token, tag
        timeout = loop.call_later(limits.SECONDS_TO_HOLD_A_POLL, _wake, poll)
        try:
            if self[token].tag == tag:
                await poll
        finally:
            timeout.cancel()
            del self._polls[poll]
            self.heard_from(token)
        return None if self[token].tag == tag else self[token]

    def heard_from(self, token: str) -> None:
        """The phone is here, and will be missed unless it polls soon."""
        self._mark_present(token)
        if token in self._present:
            self._present[token] = asyncio.get_running_loop().call_later(
                limits.SECONDS_UNTIL_MISSED, self._mark_absent, token
            )

    def _mark_present(self, token: str) -> None:
        if token in self._present:
            if timer := self._present[token]:
                timer.cancel()
        elif token in self:
            self._present[token] = None
            self._presence(token, True)

    def _mark_absent(self, token: str) -> None:
        if all(token != polling for polling, _ in self._polls.values()):
            del self._present[token]
            self._presence(token, False)


def _wake(poll: asyncio.Future[None]) -> None:
    if not poll.done():
        poll.set_result(None)
