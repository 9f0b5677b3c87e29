"""Seats the computer at the window's matches. Nothing of it loads until a match has one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gamehub.ui.shell.window import Window

if TYPE_CHECKING:
    from gamehub.session.session import Session


def join(window: Window) -> None:
    stops: list[Callable[[], None]] = []

    def opened(session: Session | None) -> None:
        while stops:
            stops.pop()()
        if session is not None and any(seat.level for seat in session.scene().seats):
            from gamehub.entry.rival_turns import RivalTurns

            stops.append(RivalTurns(window, session).stop)

    window.watch_sessions(opened)
