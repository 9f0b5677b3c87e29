"""The moderator's own screen: typing the secret and its hint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.letters import checked_hint, checked_secret, gives_away, letters_in
from gamehub.model.refusals import Refusal
from gamehub.model.words.entry import Entry
from gamehub.text import explain, tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.hold import HoldButton
from gamehub.ui.kit.match_screen import MatchScreen
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import HEAVY

if TYPE_CHECKING:
    from gamehub.ui.ahorcado.host import AhorcadoHost

DRAFT = "secret"
_SECRET, _HINT = "ahorcado.secret", "ahorcado.hint"
_FORM = Box(240, 0, 800, 720)


class SecretScreen(MatchScreen):
    private = True
    host: AhorcadoHost

    def __init__(self, host: AhorcadoHost, name: str) -> None:
        super().__init__(host)
        self._name, self._draft = name, host.match.draft(name, DRAFT)
        self._problems: dict[str, str] = {}
        self._suggested = Entry("")
        self.typed = {_SECRET: "", _HINT: ""}
        for step in self._draft.steps():
            self.typed[_SECRET], self.typed[_HINT] = step

    def cover(self) -> None:
        self.host.next_round()

    def build(self) -> None:
        status = tr("ahorcado.type_secret", name=self._name)
        self.label(Box(90, 76, 1100, 60), status, 34, weight=HEAVY, name="status")
        self.card(_FORM.inset(-36, 0).band(152, 456))
        self.label(_FORM.band(172, 34), tr(_SECRET), 22, align=LEFT)
        row = _FORM.band(210, 66)
        secret = self.field(row.part(0, 570), _SECRET, lambda: self.refresh(_HINT), 28)
        secret.setEchoMode(QLineEdit.EchoMode.Password)
        # Asked for a password, some systems would switch dead keys off.
        secret.setInputMethodHints(
            Qt.InputMethodHint.ImhSensitiveData | Qt.InputMethodHint.ImhNoPredictiveText
        )
        below = _FORM.band(280, 60)
        count = self.note(below, "", 19, LEFT)
        shown = self.label(below, "", 30, "action", HEAVY, LEFT, "shown")

        def show(held: bool) -> None:
            letters = len(letters_in(secret.text()))
            key = "suggested" if secret.text() == self._suggested.word else "letters"
            quiet = held or _SECRET in self._problems or not letters
            count.setText("" if quiet else tr(f"ahorcado.{key}", n=letters))
            shown.setText(secret.text()[:120] if held and _SECRET not in self._problems else "")

        self.place(row.part(582), HoldButton(tr("ahorcado.show"), show, size=18), "ahorcado.show")
        self.problem(below, self._problems.get(_SECRET, ""), LEFT)
        show(False)

        self.label(_FORM.band(376, 34), tr(_HINT), 22, align=LEFT)
        hint = self.field(_FORM.band(414, 60), _HINT, self._confirm, hint=tr("ahorcado.hint_aloud"))
        self.problem(_FORM.band(478, 44), self._problems.get(_HINT, ""), LEFT)

        def retyped() -> None:
            if self._problems.pop(_SECRET, None):
                self.named("problem").hide()
            if hint.text() == self._suggested.hint:
                hint.clear()  # It was for the word that is being typed over.
            show(False)

        secret.textChanged.connect(retyped)
        for field in (secret, hint):
            field.textChanged.connect(self._keep)
        self.button(_FORM.band(532, 52).centred(380, 52), "ahorcado.suggest", self._suggest)
        self.button(FOOT.part(-300), "ahorcado.play", self._confirm, kind="main")
        self.match_bar(self.host.title)

    def _keep(self) -> None:
        self._draft.replace_if_possible([self.typed[_SECRET], self.typed[_HINT]])

    def _suggest(self) -> None:
        def suggest() -> None:
            self._suggested = self.host.pick_secret()
            self.typed[_SECRET], self.typed[_HINT] = self._suggested
            self._problems = {}
            self._keep()

        self.app.attempt(suggest, self.refresh)

    def _confirm(self) -> None:
        self._problems = {}
        for name, check in ((_SECRET, checked_secret), (_HINT, checked_hint)):
            try:
                check(self.typed[name])
            except Refusal as why:
                self._problems[name] = explain(why)
        if self._problems:
            self.refresh(next(iter(self._problems)))
        elif gives_away(self.typed[_HINT], self.typed[_SECRET]):
            anyway = Answer("ahorcado.play_anyway", self._play)
            change = Answer("ahorcado.change_hint", lambda: self.refresh(_HINT), "main")
            title, body = tr("ahorcado.gives_away"), tr("ahorcado.gives_away_body")
            self.app.open_dialog(Message(self.app, title, body, anyway, change))
        else:
            self._play()

    def _play(self) -> None:
        self.host.play(Secret(self._name, self.typed[_SECRET], self.typed[_HINT]))
