"""What is stored of an evening. Its results are in its matches."""

from dataclasses import asdict, dataclass
from typing import NamedTuple, Self

from gamehub.model.engine.fields import Json
from gamehub.model.evening.programme import Item

TIE_BREAK, SINGLE, DOUBLE = range(3)


class Played(NamedTuple):
    """A match's id, and how many times its points count."""

    match: str
    weight: int


@dataclass(frozen=True)
class Evening:
    """`people` are those who are there now, and `programme` has the matches still to end.

    `current` is the id of the match that has begun: the programme's first, or else a tie-break.
    `date` is when it was last played.
    """

    id: str
    date: float
    people: tuple[str, ...]
    on_phones: bool
    programme: tuple[Item, ...]
    played: tuple[Played, ...] = ()
    current: str = ""
    over: bool = False

    @property
    def next_weight(self) -> int:
        return {0: TIE_BREAK, 1: DOUBLE}.get(len(self.programme), SINGLE)

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, source: Json) -> Self:
        lists: Json = {
            "people": tuple(source["people"]),
            "programme": tuple(map(Item._make, source["programme"])),
            "played": tuple(map(Played._make, source["played"])),
        }
        return cls(**source | lists)
