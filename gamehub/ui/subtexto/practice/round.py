"""The practice round on show: a briefing, the real screens, and another briefing."""

from contextlib import suppress

from gamehub.model.storage.errors import StoreError
from gamehub.session.scenes import Finished
from gamehub.session.subtexto.practice import practice_session
from gamehub.text import language, tr
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App
from gamehub.ui.shell.playing import Playing
from gamehub.ui.subtexto.practice.briefing import Briefing
from gamehub.ui.subtexto.screens import SCREENS

PRACTISED = "practised"  # The setting: the practice round has been offered, or played.


def introduce_practice(app: App, back: Action) -> None:
    app.show_screen(Briefing(app, "before", lambda: Practising(app, back).show(), back))


class Practising(Playing):
    practising = True

    def __init__(self, app: App, back: Action) -> None:
        self._you, self._back = tr("practice.you"), back
        super().__init__(app, practice_session(self._you, language(), app.clock), SCREENS)

    def show(self) -> None:
        if isinstance(self.scene, Finished):
            self.close()
            with suppress(StoreError):
                self.app.store.settings.set(PRACTISED, True)
            moment = "right" if self.scene.scores[self._you] else "wrong"
            self.app.show_screen(Briefing(self.app, moment, self._back, self._back))
        else:
            super().show()

    def _needs_the_screen(self) -> bool:
        """Whether it is still on show. No page opens over it, so any other means it was left."""
        return self._on_show

    def open_menu(self) -> None:
        self.pause()
        answers = Answer("practice.leave", self.reopen), Answer("match.resume", None, "main")
        question = tr("practice.title"), tr("practice.unsaved")
        self.app.open_dialog(Message(self.app, *question, *answers))

    def reopen(self) -> None:
        self.close()
        self._back()
