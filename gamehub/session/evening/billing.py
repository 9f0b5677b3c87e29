"""Finding what a match is to an evening."""

from gamehub.model.evening.billing import Billing
from gamehub.model.evening.evening import DOUBLE, TIE_BREAK, Evening, Played
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.evenings import Evenings


def billing_of(store: Store, number: int) -> Billing | None:
    """None for a match that is not one of the open evening's."""
    evenings = Evenings(store.database)
    if not (stored := evenings.find(evenings.open_id)):
        return None
    evening, counted, found = Evening.from_json(stored), 0, None
    for match, weight in (*evening.played, Played(evening.current, evening.next_weight)):
        if row := evenings.match(match):
            counted += bool(weight)
            if row.number == number:
                found = Billing(
                    counted, 0, weight == DOUBLE, weight == TIE_BREAK, match == evening.current
                )
    to_come = evening.programme[bool(evening.current) :]
    return found and found._replace(matches=counted + len(to_come))


def is_tie_break(store: Store, number: int) -> bool:
    """Whether that match was played for the crown of any evening."""
    evenings = Evenings(store.database)
    ids = (
        match
        for one in map(Evening.from_json, evenings.newest())
        for match, weight in (*one.played, Played(one.current, one.next_weight))
        if match and weight == TIE_BREAK
    )
    return any(row and row.number == number for row in map(evenings.match, ids))
