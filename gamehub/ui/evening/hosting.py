"""Takes the table to wherever its evening stands."""

import time
from functools import partial

from gamehub.model.people.room import IDLE_SECONDS
from gamehub.model.storage.tables.evenings import Evenings
from gamehub.session.evening.session import EveningSession
from gamehub.text import tr
from gamehub.ui.evening.between import BetweenMatches
from gamehub.ui.evening.finale import open_finale
from gamehub.ui.evening.setup import WhoIsHere
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import day
from gamehub.ui.shell.app import App


def open_evening(app: App, evening_id: str, leave_match: Action) -> None:
    if not evening_id:
        _from_home(app)
        return
    session = EveningSession(app.store, evening_id)
    somebody_came = session.somebody_came
    session.catch_up()
    if not session.exists:  # It ended with nothing played.
        app.go_home()
    elif (number := session.match_in_play) is not None:
        app.go.open_match(number)
    elif (evening := session.evening).over:
        open_finale(app, evening_id, leave_match)
    else:
        leave_match()
        if evening.on_phones and app.phones:
            app.phones.reopen_room()
            if app.phones.on:
                app.phones.expect(app.store.players.looks(evening.people))
                session.seat(_with_newcomers(evening.people, app.phones.expected() or {}))
        if somebody_came and evening.programme:
            app.show_screen(WhoIsHere(app, evening_id, "evening.who_came"))
        else:
            app.show_screen(BetweenMatches(app, session))


def _with_newcomers(people: tuple[str, ...], expected: dict[str, int]) -> dict[str, int]:
    return {name: expected[name] for name in (*people, *expected) if name in expected}


def _from_home(app: App) -> None:
    """One that was left on another day is asked about."""
    evenings = Evenings(app.store.database)
    session = EveningSession(app.store, evenings.open_id)
    if not session.exists:
        app.go.set_up_evening()
    elif (evening := session.evening).over or abs(time.time() - evening.date) < IDLE_SECONDS:
        app.go.evening(session.id)
    else:
        go_on = Answer("evening.go_on", partial(app.go.evening, session.id))
        another = Answer("evening.another", app.go.set_up_evening, "main")
        question = tr("evening.of_day", date=day(evening.date)), tr("evening.left_unfinished")
        app.open_dialog(Message(app, *question, go_on, another))
