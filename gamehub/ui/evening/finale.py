"""The end of an evening, an act at a time."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from gamehub.model.storage.store import Store
from gamehub.session.evening.bulletin import Bulletin
from gamehub.session.evening.memories import Memories, memories_of
from gamehub.session.evening.session import EveningSession
from gamehub.text import tr
from gamehub.ui.ending.cheering import CROWNED
from gamehub.ui.evening.ceremony import Act, acts, keepsake_title
from gamehub.ui.evening.keepsake import keepsake_pdf
from gamehub.ui.evening.lit_screen import ForTheRoom, LitScreen
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import FOOT
from gamehub.ui.kit.live import says
from gamehub.ui.kit.saving_files import ask_to_save_slowly
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.work import Report, let_go_of_store
from gamehub.ui.saving.store_work import work_on_store
from gamehub.ui.shell.app import App


def open_finale(app: App, evening_id: str, leave_match: Action) -> None:
    def gather(store: Store, report: Report) -> Memories:
        return memories_of(EveningSession(store, evening_id), report)

    def show(memories: Memories) -> None:
        leave_match()
        app.show_screen(Finale(app, evening_id, memories))
        app.back_up_soon()

    work_on_store(app, tr("evening.remembering"), gather, show)


class Finale(LitScreen):
    app: App

    def __init__(self, app: App, evening_id: str, memories: Memories) -> None:
        super().__init__(app)
        self._session = EveningSession(app.store, evening_id)
        self.memories, self._at, self._last = memories, 0, len(acts(memories)) - 1

    def _act(self, *, names_the_crowd: bool = True) -> Act:
        return acts(self.memories, names_the_crowd=names_the_crowd)[self._at]

    def _furnish(self, screen: LitScreen) -> None:
        named = not screen.app.is_second_screen
        screen.light(lambda: self._act(names_the_crowd=named).staging, lambda: self._at)
        screen.top_bar(partial(keepsake_title, self.memories), "ending.home" if named else None)

    def for_second_screen(self, app: Shell) -> ForTheRoom:
        return ForTheRoom(app, self._furnish)

    def build(self) -> None:
        self._furnish(self)
        self.speak(lambda: self._act().spoken)
        button, foot = partial(self.button, size=22, keep_shape=True), FOOT.band(8, 54)
        with self.when(lambda: self._at):
            back = says("common.previous")
            button(
                foot.part(0, 200), "act:back", lambda: self._turn(self._at - 1), back, kind="ghost"
            )
        with self.when(lambda: self._at < self._last - 1):
            button(
                foot.part(-556, 240),
                "evening.to_the_crown",
                lambda: self._turn(self._last),
                kind="ghost",
            )
            on = says("common.next")
            button(foot.part(-300), "act:next", lambda: self._turn(self._at + 1), on, kind="gold")
        with self.when(lambda: self._at == self._last - 1):
            button(
                foot.part(-300), "evening.to_the_crown", lambda: self._turn(self._last), kind="gold"
            )
        with self.when(lambda: self._at == self._last):
            # Not where the last click was, so that one too many opens no file chooser.
            button(foot.centred(400, foot.h), "evening.keepsake", self._save, kind="gold")
        self._tell()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._at < self._last:
            self._turn(self._last)
        else:
            super().keyPressEvent(event)

    def _turn(self, to: int) -> None:
        self._at = to
        self.app.sync()
        self._tell()

    def _tell(self) -> None:
        """Tells the store that the crown has been seen, and the phones what they may show."""
        if self._at == self._last:
            self.app.attempt(self._session.close)
        if self._at == self._last and not theme.still:  # After the roll of drums.
            QTimer.singleShot(round(1000 * CROWNED), self, self._tell_the_phones)
        else:
            self._tell_the_phones()

    def _tell_the_phones(self) -> None:
        """They give nothing away before the crown."""
        standings, looks, bulletin = self.memories.standings, self.memories.looks, Bulletin()
        if self._at == self._last:
            champions = tuple((name, looks[name]) for name in standings.leaders)
            awards = tuple(self.memories.awards)
            bulletin = Bulletin(standings.places, standings.points, champions, awards)
        if self.app.phones:
            self.app.phones.publish(bulletin)

    def leaving(self) -> None:
        if self.app.phones:
            self.app.phones.publish(None)

    def _save(self) -> None:
        def pdf(report: Report) -> bytes:
            let_go_of_store()
            return keepsake_pdf(self.memories, report)

        title, doing = tr("evening.keepsake"), tr("evening.painting")
        ask_to_save_slowly(self.app, title, keepsake_title(self.memories), ".pdf", doing, pdf)
