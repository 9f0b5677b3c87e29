"""The scenes and the request that only a match with the robots has."""

from collections.abc import Mapping
from dataclasses import dataclass

from gamehub.model.subtexto.robots.view import Tally
from gamehub.session.requests import Request, Text
from gamehub.session.subtexto.scenes import FinishedWithGallery, LaidOut


class PickWord(Request):
    word: Text


@dataclass(frozen=True, kw_only=True)
class PickingWord(LaidOut):
    """Somebody alone has voted for that `letter`, and now picks the word among the `choices`."""

    letter: str
    choices: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class FinishedWithStars(FinishedWithGallery):
    """`best` is the most that these people have made in another such match, if there is one."""

    tally: Tally
    best: int | None
    robot_looks: Mapping[str, int]

    @property
    def is_record(self) -> bool:
        return self.best is not None and self.tally.points > self.best
