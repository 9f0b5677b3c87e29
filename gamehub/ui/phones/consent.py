"""Asking the table whether a phone may have a seat."""

from functools import partial

from PySide6.QtCore import QTimer

from gamehub.session.party import Claim, Party
from gamehub.text import tr
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.shell.app import App
from gamehub.ui.sound.sounds import Sound

_LOOK_AGAIN_MILLISECONDS = 300


class Consent(Dialog):
    """Asks about one claim. Enter answers nothing, since it may come up while somebody types."""

    insists = True

    def __init__(self, app: App, party: Party, claim: Claim) -> None:
        super().__init__(app)
        self._party, self.claim = party, claim

    def _answer(self, *, agreed: bool) -> None:
        self.app.attempt(partial(self._party.answer, self.claim, agreed=agreed))

    def back(self) -> None:
        self._answer(agreed=False)

    def build(self) -> None:
        claim = self.claim
        no = Answer("lobby.turn_down", self.back)
        yes = Answer("lobby.agree", partial(self._answer, agreed=True), "right")
        body = self.frame(tr(f"lobby.{claim.wish}", name=claim.name), 720, 220, no, yes)
        self.note(body.band(0, 32), tr("lobby.number_is"), 21)
        self.label(body.band(32, 116), str(claim.number), 96, "action", HEAVY, name="number")
        self.label(
            body.band(150, 64), tr(f"lobby.{claim.wish}_note"), 21, weight=PLAIN, name="body"
        )
        self.answers()


class Claims:
    """Shows phones' claims one at a time, and never over a private screen."""

    def __init__(self, app: App, party: Party) -> None:
        self._app, self._party = app, party
        self._asking: Consent | None = None
        self._timer = QTimer(app.surface, singleShot=True, interval=_LOOK_AGAIN_MILLISECONDS)
        self._timer.timeout.connect(self._show_next)
        party.listen(self._show_next)

    def _show_next(self) -> None:
        app, claims = self._app, self._party.claims
        if self._asking and self._asking.claim not in claims:
            app.close_dialog(self._asking)
            self._asking = None
        if not claims or self._asking:
            return
        if app.current.private:
            self._timer.start()
        else:
            self._asking = Consent(app, self._party, claims[0])
            app.open_dialog(self._asking)
            app.sound(Sound.HIT)
