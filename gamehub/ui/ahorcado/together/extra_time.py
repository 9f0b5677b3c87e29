"""Choosing who gets longer on each word's clock."""

from collections.abc import Iterable

from gamehub.model.people.names import name_key
from gamehub.model.storage.tables.circle_settings import EXTRA_TIME
from gamehub.text import tr
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.setup.everybody import TickPeople
from gamehub.ui.shell.app import App


class ExtraTime(TickPeople):
    """It is the group's, and is remembered from one lesson to the next."""

    app: App
    title, note_key = "together.extra_time_ask", "together.extra_time_note"

    def __init__(self, app: App, playing: Iterable[str]) -> None:
        everybody = {name_key(name): name for name in (*app.store.players.recent_first(), *playing)}
        super().__init__(app, everybody.values())
        self._names = app.store.settings.get(EXTRA_TIME, list[str]())

    def ticked(self, name: str) -> bool:
        return name_key(name) in map(name_key, self._names)

    def toggle(self, name: str) -> None:
        others = [other for other in self._names if name_key(other) != name_key(name)]
        names = others if self.ticked(name) else [*others, name]
        with self.app.store.database.transaction():
            self.app.store.players.add([name])  # So that they can be renamed or removed.
            self.app.store.settings.set(EXTRA_TIME, names)
        self._names = names


def ask_who_needs_longer(app: App, playing: Iterable[str]) -> None:
    """Unless the stage has a display of its own, the class may be looking at this one."""

    def show() -> None:
        app.open_dialog(ExtraTime(app, playing))

    if app.has_second_screen:
        show()
    else:
        curtain = tr("teacher.curtain"), tr("together.extra_time_curtain")
        app.open_dialog(Message(app, *curtain, CANCEL, Answer("teacher.lift", show, "main")))
