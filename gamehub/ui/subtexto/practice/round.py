"""The practice round on show: a briefing, the real screens, and another briefing."""

from contextlib import suppress
from functools import partial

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


def offer_practice(app: App, skip: Action, back: Action, after: Action) -> None:
    """Asks only the first time. A practice that is left leads `back`, and one played to `after`."""
    settings = app.store.settings
    if settings.get(PRACTISED, False):
        skip()
        return

    def answer(key: str, then: Action, kind: str) -> Answer:
        offered = partial(settings.set, PRACTISED, True)
        return Answer(key, partial(app.attempt, offered, then), kind)

    practise = answer("practice.start", partial(introduce_practice, app, back, after), "main")
    question = tr("practice.offer"), tr("practice.offer_body")
    app.open_dialog(Message(app, *question, answer("practice.skip", skip, "plain"), practise))


def introduce_practice(app: App, back: Action, after: Action | None = None) -> None:
    def begin() -> None:
        Practising(app, back, after or back).show()

    app.show_screen(Briefing(app, "before", begin, back))


class Practising(Playing):
    practising = True

    def __init__(self, app: App, back: Action, after: Action) -> None:
        self._you, self._back, self._after = tr("practice.you"), back, after
        super().__init__(app, practice_session(self._you, language(), app.clock), SCREENS)

    def show(self) -> None:
        if isinstance(self.scene, Finished):
            self.close()
            with suppress(StoreError):
                self.app.store.settings.set(PRACTISED, True)
            moment = "right" if self.scene.scores[self._you] else "wrong"
            self.app.show_screen(Briefing(self.app, moment, self._after, self._back))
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
