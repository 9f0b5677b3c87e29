"""Each phone's latest notice, and the polls that wait for the next. On the server's thread."""

import asyncio
from collections.abc import Callable, Mapping

from gamehub.phones.encoding import Update
from gamehub.phones.http import limits

# In place of a token: the notice for every phone that has none of its own.
ANYBODY = ""


class LongPolls:
    """`presence` hears when a phone with a notice of its own comes or goes."""

    def __init__(self, presence: Callable[[str, bool], object]) -> None:
        self._presence = presence
        self._notices: Mapping[str, Update] = {ANYBODY: Update(b"{}")}
        self._polls: dict[asyncio.Future[None], tuple[str, str]] = {}
        self._present: dict[str, asyncio.TimerHandle | None] = {}

    def __contains__(self, token: str) -> bool:
        return token != ANYBODY and token in self._notices

    def __getitem__(self, token: str) -> Update:
        return self._notices.get(token) or self._notices[ANYBODY]

    def post(self, notices: Mapping[str, Update]) -> None:
        """A poll wakes only if its own notice has changed."""
        self._notices = notices
        for poll, (token, tag) in self._polls.items():
            if self[token].tag != tag:
                _wake(poll)

    async def after(self, token: str, tag: str) -> Update | None:
        """The notice, as soon as it is not the one with that tag. None if it stays so."""
        loop = asyncio.get_running_loop()
        self._came(token)
        poll: asyncio.Future[None] = loop.create_future()
        self._polls[poll] = token, tag
        patience = loop.call_later(limits.SECONDS_TO_HOLD_A_POLL, _wake, poll)
        try:
            if self[token].tag == tag:
                await poll
        finally:
            patience.cancel()
            del self._polls[poll]
            if token in self._present:
                self._came(token)
                self._present[token] = loop.call_later(
                    limits.SECONDS_UNTIL_MISSED, self._missed, token
                )
        return None if self[token].tag == tag else self[token]

    def _came(self, token: str) -> None:
        if token in self._present:
            if timer := self._present[token]:
                timer.cancel()
        elif token in self:
            self._present[token] = None
            self._presence(token, True)

    def _missed(self, token: str) -> None:
        if all(token != polling for polling, _ in self._polls.values()):
            del self._present[token]
            self._presence(token, False)


def _wake(poll: asyncio.Future[None]) -> None:
    if not poll.done():
        poll.set_result(None)
