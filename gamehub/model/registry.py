"""A layer's list of games."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from gamehub.model.refusals import Malformed

_Record = TypeVar("_Record")


class Registry(Generic[_Record]):
    """Each game's record, by the game's name. It is imported only when it is asked for."""

    def __init__(self, **loaders: Callable[[], _Record]) -> None:
        self.loaders = loaders

    def __iter__(self) -> Iterator[str]:
        return iter(self.loaders)

    def __len__(self) -> int:
        return len(self.loaders)

    def __contains__(self, name: object) -> bool:
        return name in self.loaders

    def __getitem__(self, name: str) -> _Record:
        if name not in self.loaders:
            raise Malformed("refusal.unknown_game", game=name)
        return self.loaders[name]()

    def records(self) -> list[_Record]:
        return [self[name] for name in self]
