"""What the window does about phones, once the table has asked for them."""

import sys
from functools import partial

from PySide6.QtCore import QTimer

from gamehub.session.party import LobbyPlan, Party
from gamehub.session.requests import MoveSeat
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.text import tr
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.phones.consent import Claims
from gamehub.ui.phones.link import Link
from gamehub.ui.phones.lobby import LobbyScreen
from gamehub.ui.phones.seats import PhoneSeats
from gamehub.ui.shell.app import App, Listen, Plan

_WARNED = "phones:warned"
_FIREWALL_ASKS = sys.platform in ("win32", "darwin")


class PhoneHost:
    def __init__(self, app: App, party: Party, listen: Listen | None) -> None:
        self._app, self.party, self._listen = app, party, listen
        self.link = Link(party, app.store.settings, listen, app.sync)
        self._claims = Claims(app, party)
        self._session: Session | None = None
        self._beginning = False

    def _turn_on(self, then: Action) -> None:
        """Turns phones on. The first time, it warns that the firewall is about to ask."""
        app, settings = self._app, self._app.store.settings

        def go_on() -> None:
            self.link.turn_on()
            then()

        if self._listen or self.link.wanted or not _FIREWALL_ASKS or settings.get(_WARNED, False):
            go_on()
            return
        agreed = partial(app.attempt, partial(settings.set, _WARNED, True), go_on)
        warning = tr("lobby.firewall"), tr("lobby.firewall_note")
        app.open_dialog(Message(app, *warning, CANCEL, Answer("common.ok", agreed, "main")))

    def open_lobby(self, plan: Plan) -> None:
        def begin() -> None:
            self._beginning = True
            try:
                plan.begin(tuple(guest.name for guest in self.party.guests))
            finally:
                self._beginning = False

        def show() -> None:
            self._app.show_screen(LobbyScreen(self._app, self.party, self.link, plan, begin))
            computers = plan.options.get("computers", ())
            seats = {
                name: Controller.COMPUTER if name in computers else Controller.LAPTOP
                for name in plan.names
            }
            self.party.gather(LobbyPlan(f"about_{plan.game}.title", plan.seats, begin), seats)

        self._turn_on(show)

    def show_code(self) -> None:
        def show() -> None:
            seats = PhoneSeats(self._app, self.party, self.link, self._move, self._ask_to_turn_off)
            self._app.open_dialog(seats)

        self._turn_on(show)

    def follow(self, session: Session | None) -> None:
        self._session = session
        if session is None:
            # Later, or the phones would leave a match that gives way to its rematch, or to closing.
            QTimer.singleShot(0, self._app.surface, lambda: self.party.follow(self._session))
        elif self._beginning:
            self.party.seat_guests(session)
        else:
            self.party.follow(session)

    def resume(self) -> None:
        """Turns phones on again for a match that was being played on them."""
        self.link.turn_on()
        if self.link.problem:  # Once the match is on show, which would close the dialog.
            QTimer.singleShot(0, self._app.surface, self.show_code)

    def _move(self, name: str, controller: Controller) -> None:
        if session := self._session:
            request = MoveSeat(name, controller)
            self._app.attempt(partial(session.request, None, request, deal=session.scene().deal))

    def _ask_to_turn_off(self) -> None:
        question = tr("lobby.turn_off_ask"), tr("lobby.turn_off_note")
        agree = Answer("lobby.turn_off", self.turn_off, "danger")
        self._app.open_dialog(Message(self._app, *question, CANCEL, agree))

    def turn_off(self) -> None:
        self.link.turn_off(for_good=True)
        for guest in self.party.guests if self._session else ():
            if guest.controller is Controller.PHONE:
                self._move(guest.name, Controller.LAPTOP)
        self._app.sync()
