"""Who last played a game, in the order in which they sat."""

from collections.abc import Iterable, Sequence

from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.circle_settings import LAST_TABLE


def remember_table(store: Store, game: str, people: Iterable[str]) -> None:
    """Has that game's next set-up start from these people."""
    store.settings.set(f"{LAST_TABLE}{game}", [*people])


def in_order_of(order: Iterable[str], people: Sequence[str]) -> tuple[str, ...]:
    """Whoever the `order` leaves out comes last."""
    return tuple(name for name in dict.fromkeys((*order, *people)) if name in people)


def as_last_seated(store: Store, game: str, people: Sequence[str]) -> tuple[str, ...]:
    return in_order_of(store.settings.get(f"{LAST_TABLE}{game}", list[str]()), people)
