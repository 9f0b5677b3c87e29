"""The contract with the page: what a phone is sent, and what it may send.

After a change here, or to a scene or a request, run `python packaging/page_types.py`.
"""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Generic, Literal, NotRequired, TypedDict, TypeVar

import msgspec
from msgspec import UNSET, Struct, UnsetType

from gamehub.model.refusals import Malformed
from gamehub.model.storage.tables.rows import LOOKS
from gamehub.session.games import GAMES
from gamehub.session.requests import Number, Request, Text
from gamehub.session.room.sharing import MOST_MATES
from gamehub.session.seats import Controller

_Request = TypeVar("_Request", bound=Request)


# The first line inside every seal


class RequestHead(Struct):
    """It is `about` the tag of the view that the phone has, or the name of the ink it wants."""

    ticket: str
    code: Annotated[str, msgspec.Meta(max_length=32)]
    action: Literal["view", "ink", "send"]
    about: Text


class AnswerHead(Struct):
    """`to` is the request's nonce, `ticket` is for the next request, and `status` is HTTP's.

    `now` is the time on the session's clock, against which the page reads a scene's deadlines.
    """

    to: str
    ticket: str
    status: int
    tag: str
    now: float


# What a phone is sent


class Person(Struct):
    name: str
    look: int


class LobbySeat(Person):
    controller: Controller


class LobbyView(Struct):
    """`game` and the limits are None until one is chosen. `taken` has the room's looks."""

    seats: list[LobbySeat]
    game: str | None
    all_at_once: bool
    least: int | None
    most: int | None
    may_start: bool
    taken: list[int]
    title: str  # The key of its own, where it gathers for more than that game.


class AwardView(Struct):
    """The texts of an award of that `kind` take these `details`."""

    kind: str
    details: dict[str, str | int]


class EveningView(Struct):
    """The person's own place and points, once there are any, and the key of what is `coming`.

    At the end it has the `champions`, and the person's own `award`.
    """

    place: int | None
    points: int
    champions: list[Person]
    award: AwardView | None
    coming: str
    double: bool


class ClaimView(Struct):
    """The phone has asked for the seat `name`, or for `mates`. The laptop shows the `number`."""

    name: str
    number: int
    mates: tuple[str, ...]


class AskedView(Struct):
    """The phone has asked the laptop for a `request`. It waits, unless it was `refused`."""

    request: str
    refused: bool


class SentScene(Struct, tag=True, tag_field="phase"):
    """The base of the structs that `scene_structs.py` derives from the session's scenes."""


class InkName(str):
    """Stands for a drawing in a scene. The page fetches it by this name."""


class View(Struct):
    """All that one phone may know now: the `lobby`, or a `match` and its `scene`.

    `you` is its person. It may have a `claim` waiting, or have been `told` why not, and it is shown
    nothing if the room is `shut`: those two are keys in resources/text. `known` are the names on
    offer. `asks` are the requests that go to the laptop for consent. `gentle` is the app's setting.
    Where `you` is a team, `mates` are those who play on the phone besides its own person.
    Between the matches of an `evening`, that takes the lobby's place.
    """

    you: str | UnsetType = UNSET
    look: int | UnsetType = UNSET
    mates: list[str] | UnsetType = UNSET
    watching: bool | UnsetType = UNSET
    claim: ClaimView | UnsetType = UNSET
    told: str | UnsetType = UNSET
    shut: str | UnsetType = UNSET
    known: list[Person] | UnsetType = UNSET
    host: str | UnsetType = UNSET
    asks: list[str] | UnsetType = UNSET
    asked: AskedView | UnsetType = UNSET
    may_rename: bool | UnsetType = UNSET
    may_sit: bool | UnsetType = UNSET
    has_album: bool | UnsetType = UNSET
    lobby: LobbyView | UnsetType = UNSET
    evening: EveningView | UnsetType = UNSET
    match: int | UnsetType = UNSET
    gentle: bool | UnsetType = UNSET
    scene: SentScene | UnsetType = UNSET


class OwnPicture(Struct):
    author: str
    word: str
    drawing: InkName


class Album(Struct):
    """The answer to `OpenAlbum`."""

    pictures: list[OwnPicture]


class Stroke(TypedDict):
    """A line's `points` or an area's `fill`, as in game files (docs/drawings.md)."""

    colour: str
    points: NotRequired[str]
    fill: NotRequired[str]


class FetchedDrawing(TypedDict):
    strokes: list[Stroke]


class Plural(TypedDict):
    one: str
    other: str


class Refused(Struct):
    """The answer to a refused message: the key of the reason, and its text in each language."""

    refused: str
    texts: dict[str, str | Plural]
    details: dict[str, str | int]


# What a phone may send


class _Message(Struct, tag=True, forbid_unknown_fields=True):
    pass


class Join(_Message):
    """Asks for a name, or for a seat. One that is in the room is refused unless it is `sure`."""

    name: Text
    sure: bool = False


class Share(_Message):
    """Says who else plays on this phone, as a team. With nobody, it undoes one."""

    mates: Annotated[list[Text], msgspec.Meta(max_length=MOST_MATES)]


class Withdraw(_Message):
    """Takes back a claim, or a place in the queue for a seat."""


class GiveUpName(_Message):
    pass


class PickLook(_Message):
    look: Annotated[int, msgspec.Meta(ge=0, lt=LOOKS)]


class Watch(_Message):
    watching: bool


class OpenAlbum(_Message):
    """Asks for the list of the person's own drawings in this room."""


class Start(_Message):
    pass


class Ask(_Message, Generic[_Request]):
    """A request to the session. A repeat has the same `id`, and gets the first one's answer."""

    id: Text
    match: Number
    deal: Number
    request: _Request


_ToTheRoom = Join | Withdraw | GiveUpName | PickLook | Watch | OpenAlbum | Start | Share
Message = _ToTheRoom | Ask[Request]


def all_requests() -> set[type[Request]]:
    return {kind for game in GAMES.records() for kind in game.requests}


@cache
def _decoder() -> msgspec.json.Decoder[Message]:
    ask: Any = Ask
    return msgspec.json.Decoder(_ToTheRoom | ask[reduce(or_, all_requests())])


def read(body: bytes) -> Message:
    """Raises Malformed, and nothing else, for whatever is not a message."""
    try:
        return _decoder().decode(body)
    except (ValueError, RecursionError):
        raise Malformed("phone.malformed") from None
