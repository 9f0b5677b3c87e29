"""Joins the phones to the window. Nothing of them loads until the table asks for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamehub.ui.shell.app import Listen, Plan
from gamehub.ui.shell.window import Window

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Mapping

    from gamehub.model.people.room import RoomRecord
    from gamehub.session.evening.bulletin import Bulletin
    from gamehub.session.session import Session
    from gamehub.ui.phones.host import PhoneHost


class LazyPhones:
    def __init__(self, window: Window, listen: Listen | None) -> None:
        self._window, self._listen = window, listen
        self._host: PhoneHost | None = None
        self._session: Session | None = None
        window.watch_sessions(self._opened)

    @property
    def host(self) -> PhoneHost:
        if self._host is None:
            from gamehub.entry.phone_host import make_host

            self._host = make_host(self._window, self._listen)
            if self._session:
                self._host.follow(self._session)
        return self._host

    @property
    def on(self) -> bool:
        return self._host is not None and self._host.link.wanted

    def _saved_room(self) -> RoomRecord | None:
        from gamehub.model.people.room import RoomRecord

        return RoomRecord.load(self._window.store.database.folder)

    def expected(self) -> dict[str, int] | None:
        if self._host:
            self._host.end_if_idle()
        room = self.host.party.room.record if self.on else self._saved_room()
        return room.expected if room else None

    def open_lobby(self, plan: Plan) -> None:
        self.host.open_lobby(plan)

    def with_a_phone(self) -> Collection[str]:
        return [one.name for one in self.host.party.guests if one.has_phone] if self.on else ()

    def reopen_room(self) -> None:
        if not self.on and self._saved_room() and self.host.link.is_as_agreed:
            self.host.link.turn_on()

    def expect(self, looks: Mapping[str, int], gone: Collection[str] = ()) -> None:
        self.host.party.room.expect(looks, gone)

    def carry_on(self, begin: Callable[[], object]) -> None:
        self.host.carry_on(begin)

    def publish(self, bulletin: Bulletin | None) -> None:
        if self._host:
            self._host.party.room.publish(bulletin)

    def show_code(self) -> None:
        self.host.show_code()

    def turn_off(self) -> None:
        if self._host or self._saved_room():
            self.host.turn_off()

    def ask_to_turn_off(self, then: Callable[[], object]) -> None:
        if self._host or self._saved_room():
            self.host.ask_to_turn_off(then)
        else:
            then()

    def rename(self, old: str, new: str | None) -> None:
        if self._host or self._saved_room():
            self.host.party.room.rename(old, new)

    def close(self) -> None:
        if self._host:
            self._host.link.turn_off(for_good=False)
        self._saved_room()  # Loading deletes one that has ended.

    def _opened(self, session: Session | None) -> None:
        self._session = session
        if self._host:
            self._host.follow(session)
        if session and not self.on:
            from gamehub.session.room.party import is_on_phones

            if is_on_phones(session):
                self.host.resume()
