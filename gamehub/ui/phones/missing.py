"""Starting a match that needs a phone each, though some on the list have not come."""

from collections.abc import Mapping
from functools import partial

from gamehub.session.room import lobby
from gamehub.session.room.room import Room
from gamehub.text import listing, tr
from gamehub.ui.kit.dialog import Answer, Message, PickPlayer
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App


def ask_about_the_missing(
    app: App, room: Room, missing: Mapping[str, int], chosen: str, begin: Action
) -> None:
    """`missing` have their looks. One may play on the laptop: by default, whoever was `chosen`."""

    def start(on_the_laptop: str) -> None:
        absent = missing.keys() - {on_the_laptop}
        app.attempt(partial(lobby.set_aside, room, absent), partial(app.attempt, begin))

    def pick() -> None:
        if len(missing) == 1:
            start(*missing)
        else:
            app.open_dialog(PickPlayer(app, tr("lobby.who"), "", missing, start))

    answers = [
        Answer("match.wait"),
        Answer("lobby.one_plays_here", pick),
        Answer("lobby.start_without", partial(start, chosen), "main"),
    ]
    absent = [name for name in missing if name != chosen]
    body = f"{listing(absent)}\n{tr('lobby.missing_note')}"
    app.open_dialog(Message(app, tr("lobby.missing", n=len(absent)), body, *answers))
