"""What the window does about phones, once the table has asked for them."""

import sys
from functools import partial

from PySide6.QtCore import QTimer

from gamehub.session.room.party import Party
from gamehub.session.room.room import LobbyPlan
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.text import tr
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.phones import firewall
from gamehub.ui.phones.consent import Questions
from gamehub.ui.phones.link import Link
from gamehub.ui.phones.lobby import LobbyScreen
from gamehub.ui.phones.notices import show_notices
from gamehub.ui.phones.room import RoomDialog
from gamehub.ui.shell.app import App, Listen, Page, Plan

_WARNED = "phones:warned"
_FIREWALL_ASKS = sys.platform in ("win32", "darwin")
_IDLE_CHECK_MILLISECONDS = 60_000


class PhoneHost:
    def __init__(self, app: App, party: Party, listen: Listen | None) -> None:
        self._app, self.party, self._listen = app, party, listen
        self.link = Link(party, app.store.settings, listen, app.sync)
        self._questions = Questions(app, party)
        self._session: Session | None = None
        self._beginning = False
        self._idle_check = QTimer(app.surface, interval=_IDLE_CHECK_MILLISECONDS)
        self._idle_check.timeout.connect(self.end_if_idle)
        party.listen(self._changed)

    def _changed(self) -> None:
        (self._idle_check.start if self.party.address else self._idle_check.stop)()
        if self.party.address and isinstance(screen := self._app.current, Page):
            screen.follow_the_room(self.party.room.record.expected)

    def _turn_on(self, then: Action) -> None:
        """Turns phones on. The first time, it warns that the firewall is about to ask."""
        app, settings = self._app, self._app.store.settings

        def go_on() -> None:
            self.link.turn_on()
            then()

        self.end_if_idle()
        if self._listen or self.link.wanted or not _FIREWALL_ASKS or settings.get(_WARNED, False):
            go_on()
            return
        agreed = partial(app.attempt, partial(settings.set, _WARNED, True), go_on)
        warning = tr("lobby.firewall"), firewall.warning()
        app.open_dialog(Message(app, *warning, CANCEL, Answer("common.ok", agreed, "main")))

    def carry_on(self, begin: Action) -> None:
        self._beginning = True
        try:
            begin()
        finally:
            self._beginning = False

    def open_lobby(self, plan: Plan) -> None:
        app, room = self._app, self.party.room

        def begin() -> None:
            self.carry_on(partial(plan.begin, room.lined_up, room.teams))

        def show() -> None:
            app.show_screen(LobbyScreen(app, self.party, self.link, plan, begin, self.show_code))
            rivals = plan.options.get("computers", ())
            computers = {name: look for name, look in plan.players.items() if name in rivals}
            gathering = LobbyPlan(
                plan.game, plan.seats, begin, computers, plan.is_lesson, plan.all_at_once
            )
            room.gather(gathering, plan.players, plan.offered)

        self._turn_on(show)

    def show_code(self) -> None:
        def show() -> None:
            self._follow(self._session)
            self._app.open_dialog(
                RoomDialog(self._app, self.party, self.link, self.ask_to_turn_off)
            )

        self._turn_on(show)

    def follow(self, session: Session | None) -> None:
        """A match that is played with no phone, as one alone is, is not the room's."""
        room, self._session = self.party.room, session
        if session is None:
            # Later, or the phones would leave a match that gives way to its rematch, or to closing.
            QTimer.singleShot(
                0, self._app.surface, lambda: self._follow(None) if self._session is None else None
            )
        elif self._beginning:
            room.begin(session)
            show_notices(self._app, session)
        elif room.session or any(s.controller is Controller.PHONE for s in session.scene().seats):
            self._follow(session)

    def _follow(self, session: Session | None) -> None:
        if session and session is not self.party.room.session:
            show_notices(self._app, session)
        self.party.room.follow(session)

    def resume(self) -> None:
        """For a match that was being played on phones. A new room or network is asked about."""
        app = self._app

        def ask() -> None:
            question = tr("lobby.resume_ask"), tr("lobby.resume_note")
            no = Answer("lobby.turn_off", self.turn_off)
            yes = Answer("lobby.turn_on", self._turn_on_here, "main")
            app.open_dialog(Message(app, *question, no, yes, insists=True))

        if self.link.is_as_agreed:
            self.link.turn_on()
        # Once the match is on show, which would close a dialog.
        if not self.link.wanted:
            QTimer.singleShot(0, app.surface, ask)
        elif self.link.problem:
            QTimer.singleShot(0, app.surface, self.show_code)

    def _turn_on_here(self) -> None:
        self.party.room.record.network = ""  # Whichever it is now, the table has agreed to it.
        self.show_code()

    def ask_to_turn_off(self, then: Action = lambda: None) -> None:
        def end() -> None:
            self.turn_off()
            then()

        if not any(guest.has_phone for guest in self.party.guests):
            end()
            return
        note = "lobby.turn_off_note" if self.party.room.session else "lobby.end_room_note"
        question = tr("lobby.turn_off_ask"), tr(note)
        agree = Answer("lobby.disconnect", end, "danger")
        self._app.open_dialog(Message(self._app, *question, CANCEL, agree))

    def turn_off(self) -> None:
        app, room = self._app, self.party.room
        line_up = room.lined_up
        self.link.turn_off(for_good=True)
        if isinstance(app.current, LobbyScreen):
            app.current.plan.back(line_up)
        app.attempt(room.move_all_to_the_laptop)
        app.sync()

    def end_if_idle(self) -> None:
        if self.link.wanted and self.party.room.record.is_idle:
            self.turn_off()
