"""What a phone may send, read from JSON."""

from functools import cache, reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

from gamehub.model.refusals import Malformed
from gamehub.session.games import GAMES
from gamehub.session.requests import Number, Request, Text

_Request = TypeVar("_Request", bound=Request)


class _Message(msgspec.Struct, tag=True, forbid_unknown_fields=True):
    pass


class Join(_Message):
    """A phone that comes `by_itself`, under the name it had, never troubles the table."""

    name: Text
    by_itself: bool = False


class Withdraw(_Message):
    """From the lobby, or from a claim."""


class Start(_Message):
    pass


class Ask(_Message, Generic[_Request]):
    """A repeat has the same `id`, and gets the first one's answer."""

    id: Text
    match: Number
    deal: Number
    request: _Request


Message = Join | Withdraw | Start | Ask[Request]


def all_requests() -> set[type[Request]]:
    return {kind for game in GAMES.records() for kind in game.requests}


@cache
def _decoder() -> msgspec.json.Decoder[Message]:
    ask: Any = Ask
    return msgspec.json.Decoder(Join | Withdraw | Start | ask[reduce(or_, all_requests())])


def read(body: bytes) -> Message:
    """Raises Malformed, and nothing else, for whatever is not a message."""
    try:
        return _decoder().decode(body)
    except (ValueError, RecursionError):
        raise Malformed("phone.malformed") from None
