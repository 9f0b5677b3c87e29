"""Values that a screen works out again each time that it is brought up to date."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

from gamehub.text import tr

_T = TypeVar("_T")
Live: TypeAlias = _T | Callable[[], _T]


def now(value: Live[_T]) -> _T:
    return value() if callable(value) else value


def says(key: Live[str], /, **values: Live[object]) -> Callable[[], str]:
    """A text that follows the language, and any of its values that are live."""
    return lambda: tr(now(key), **{name: now(value) for name, value in values.items()})


class Slot(Generic[_T]):
    """One place in a list of widgets, and whatever is at that place now."""

    def __init__(self, index: int, items: Sequence[_T]) -> None:
        self.index, self.items = index, items

    @property
    def item(self) -> _T:
        return self.items[self.index]

    @property
    def count(self) -> int:
        return len(self.items)
