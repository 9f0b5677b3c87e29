"""Asking the table what phones may not decide: who gets a seat, and what changes a result."""

from functools import partial

from PySide6.QtCore import QTimer

from gamehub.session.room.admission import Claim, Wish
from gamehub.session.room.authority import Petition
from gamehub.session.room.party import Party
from gamehub.text import listing, tr
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.phones.lobby import LobbyScreen
from gamehub.ui.shell.app import App
from gamehub.ui.sound.sounds import Sound

_LOOK_AGAIN_MILLISECONDS = 300


class Consent(Dialog):
    """Asks about one claim. Enter answers nothing, since it may come up while somebody types."""

    insists = True

    def __init__(self, app: App, party: Party, claim: Claim) -> None:
        super().__init__(app)
        self._party, self._claim = party, claim

    def _answer(self, *claims: Claim, agreed: bool) -> None:
        for claim in claims:
            self.app.attempt(partial(self._party.admission.answer, claim, agreed=agreed))

    def back(self) -> None:
        self._answer(self._claim, agreed=False)

    def _undisputed(self) -> list[Claim]:
        return self._party.admission.undisputed_claims

    def _note(self) -> str:
        session = self._party.room.session
        if self._claim.wish is not Wish.NEW_SEAT:
            return tr(f"lobby.{self._claim.wish}_note")
        if not self._party.admission.has_a_free_seat:
            return tr("lobby.no_seat_note")
        later = session is None or not session.scene().rounds_to_come
        return tr("lobby.next_match_note" if later else "lobby.new_seat_note")

    def build(self) -> None:
        claim = self._claim
        no = Answer("lobby.turn_down", self.back)
        yes = Answer("lobby.agree", partial(self._answer, claim, agreed=True), "right")
        name = listing((claim.name, *claim.mates)) if claim.mates else claim.name
        body = self.frame(tr(f"lobby.{claim.wish}", name=name), 720, 290, no, yes)
        self.note(body.band(0, 32), tr("lobby.number_is"), 21)
        self.label(body.band(32, 116), str(claim.number), 96, "action", HEAVY, name="number")
        self.label(body.band(150, 64), self._note, 21, weight=PLAIN, name="body")
        with self.when(lambda: len(self._undisputed()) > 1):
            self.button(
                body.band(218, 72),
                "lobby.agree_all",
                lambda: self._answer(*self._undisputed(), agreed=True),
                lambda: tr("lobby.agree_all", n=len(self._undisputed())),
                detail=lambda: listing([claim.name for claim in self._undisputed()]),
                radius=18,
            )
        self.answers()


class PetitionConsent(Dialog):
    """Asks whether to do what a player has asked for. Each request has a text under its name."""

    insists = True

    def __init__(self, app: App, party: Party, petition: Petition) -> None:
        super().__init__(app)
        self._party, self._petition = party, petition

    def _answer(self, *, agreed: bool) -> None:
        self.app.attempt(partial(self._party.authority.answer, self._petition, agreed=agreed))

    def back(self) -> None:
        self._answer(agreed=False)

    def build(self) -> None:
        who, request = self._petition.name, self._petition.request
        key, details = f"petition.{type(request).__name__}", request.details | {"who": who}
        no = Answer("lobby.turn_down", self.back)
        yes = Answer("lobby.agree", partial(self._answer, agreed=True), "danger")
        body = self.frame(tr("petition.title", who=who), 720, 140, no, yes)
        self.label(body.band(0, 64), tr(key, **details), 26, "action", HEAVY, name="request")
        self.label(body.band(68, 64), tr(f"{key}_note"), 21, weight=PLAIN, name="body")
        self.answers()


class Questions:
    """Shows phones' claims and petitions one at a time, and never over a private screen."""

    def __init__(self, app: App, party: Party) -> None:
        self._app, self._party = app, party
        self._asking: tuple[Claim | Petition, Dialog] | None = None
        self._timer = QTimer(app.surface, singleShot=True, interval=_LOOK_AGAIN_MILLISECONDS)
        self._timer.timeout.connect(self._show_next)
        party.listen(self._show_next)

    def _show_next(self) -> None:
        app, party = self._app, self._party
        in_the_lobby = app.current.own_claims if isinstance(app.current, LobbyScreen) else []
        claims = (claim for claim in party.admission.claims if claim not in in_the_lobby)
        waiting: tuple[Claim | Petition, ...] = (
            (*claims, *party.authority.petitions) if party.address else ()
        )
        if self._asking and self._asking[0] not in waiting:
            app.close_dialog(self._asking[1])
            self._asking = None
        if self._asking:
            self._asking[1].sync()
        elif waiting and app.current.private:
            self._timer.start()
        elif waiting:
            first = waiting[0]
            if isinstance(first, Claim):
                self._asking = first, Consent(app, party, first)
            else:
                self._asking = first, PetitionConsent(app, party, first)
            app.open_dialog(self._asking[1])
            app.sound(Sound.HIT)
