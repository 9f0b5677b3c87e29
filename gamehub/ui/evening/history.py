"""Evenings as the history lists them."""

from collections.abc import Iterator
from functools import partial
from heapq import merge
from itertools import islice
from typing import NamedTuple

from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.evenings import Evenings
from gamehub.model.storage.tables.history import Summary
from gamehub.session.evening.session import EveningSession
from gamehub.text import tr
from gamehub.ui.evening.wording import crowned
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.wording import moment
from gamehub.ui.saving.store_work import work_on_store
from gamehub.ui.shell.app import App


class PastEvening(NamedTuple):
    id: str
    date: float
    over: bool


def with_evenings(
    store: Store, count: int, skip: int, *, unfinished: bool
) -> list[Summary | PastEvening]:
    """A page of the history, in which each evening stands above its last match."""
    found = Evenings(store.database).newest()
    evenings: Iterator[Summary | PastEvening] = (
        PastEvening(e["id"], e["date"], e["over"]) for e in found if not (unfinished and e["over"])
    )
    matches = store.history.unfinished if unfinished else store.history.newest
    both = merge(evenings, matches(skip + count), key=lambda one: -one.date)
    return [*islice(both, skip, skip + count)]


def evening_headline(store: Store, evening: PastEvening) -> str:
    champions = EveningSession(store, evening.id).standings().leaders
    state = crowned(champions) if evening.over else tr("scores.waiting")
    return f"{tr('evening.title')} · {state}"


def evening_details(store: Store, evening: PastEvening) -> str:
    session = EveningSession(store, evening.id)
    matches = tr("evening.n_matches", n=sum(bool(one.weight) for one in session.outcomes()))
    people = tr("evening.n_people", n=len(session.standings().points))
    return " · ".join((moment(evening.date), matches, people))


def ask_to_delete_evening(app: App, evening: PastEvening) -> None:
    def erase(store: Store, _: object) -> None:
        with store.database.erasing():
            Evenings(store.database).delete(evening.id)

    delete = partial(work_on_store, app, tr("scores.deleting"), erase, lambda _: app.sync())
    question = tr("evening.delete_ask"), tr("evening.delete_note")
    app.open_dialog(Message(app, *question, CANCEL, Answer("common.delete", delete, "danger")))
