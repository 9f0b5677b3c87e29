"""The screen on which the moderator types the secret, and the one that the table sees meanwhile."""

from functools import partial
from weakref import WeakSet

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit

from gamehub.model.refusals import Refusal
from gamehub.model.words.alphabets import for_secret
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import checked_hint, checked_secret
from gamehub.session.ahorcado.requests import DOUBT, KeepSecret, SetSecret, SuggestSecret
from gamehub.session.ahorcado.scenes import ChoosingSecret, SecretDraft
from gamehub.text import explain, tr
from gamehub.ui.ahorcado.art.robot import Feeling, paint_robot
from gamehub.ui.ahorcado.art.shapes import AT_REST
from gamehub.ui.ahorcado.board import rival
from gamehub.ui.ahorcado.board.animation_clock import AnimationClock
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.letter_keys import letter_keys
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import token
from gamehub.ui.table import going_on
from gamehub.ui.table.screen import MatchScreen, OpenMatch

_SECRET, _HINT = "ahorcado.secret", "ahorcado.hint"
_OWN_LETTERS = {"es": "ÑÁÉÍÓÚÜ"}
_FORM = Box(240, 0, 800, 720)
# The open matches whose table has asked for dots, as it may where the screen cannot be hidden.
_HIDING = WeakSet[OpenMatch]()


class SecretScreen(MatchScreen[ChoosingSecret]):
    def __init__(self, match: OpenMatch, scene: ChoosingSecret) -> None:
        super().__init__(match, scene)
        self._problems: dict[str, Refusal] = {}

    @property
    def _draft(self) -> SecretDraft:
        assert self.scene.draft is not None
        return self.scene.draft

    @property
    def _suggested(self) -> Entry:
        return self._draft.suggested or Entry("")

    def build(self) -> None:
        status = says("board.type_secret", name=self.scene.playing_for(self.scene.moderator).name)
        self.label(Box(90, 72, 1100, 60), status, 34, weight=HEAVY, name="status")
        self.card(_FORM.inset(-36, 0).band(142, 476))
        self.label(_FORM.band(156, 34), says(_SECRET), 22, align=LEFT)
        row, below = _FORM.band(192, 66), _FORM.band(262, 56)
        self._secret = self.field(
            row.part(0, 570) if self.private else row, _SECRET, lambda: self.sync(self._hint), 28
        )
        self._set_echo()
        with self.when(lambda: self.private):  # The computer does not look over shoulders.
            label = says(lambda: "ahorcado.show" if self._hidden else "ahorcado.hide")
            self.button(row.part(582), "ahorcado.show", self._hide_or_show, label)
        with self.when(lambda: _SECRET not in self._problems):
            self.note(below, self._count, 19, LEFT)
        self.problem(below, partial(self._problem, _SECRET), LEFT)

        letters = _OWN_LETTERS.get(self.scene.language, "")
        letter_keys(self, _FORM.band(324, 46), letters, self._typed_in)

        self.label(_FORM.band(390, 34), says("ahorcado.hint_optional"), 22, align=LEFT)
        self._hint = self.field(_FORM.band(426, 60), _HINT, self._confirm)
        self.problem(_FORM.band(490, 44), partial(self._problem, _HINT), LEFT)
        self._fill_in()
        self._secret.textEdited.connect(self._retyped)
        self._hint.textEdited.connect(self._keep)
        suggest = partial(self.ask, SuggestSecret(), self._took_suggestion)
        self.button(_FORM.band(546, 52).centred(380, 52), "ahorcado.suggest", suggest)
        self.button(FOOT.part(-300), "ahorcado.play", self._confirm, kind="main")
        self.match_bar(self.game_title)

    def _typed_in(self) -> QLineEdit:
        return self._hint if self._hint.hasFocus() else self._secret

    def _fill_in(self) -> None:
        self._secret.setText(self._draft.typed.word)
        self._hint.setText(self._draft.typed.hint)

    def _took_suggestion(self) -> None:
        self._problems = {}
        self._fill_in()
        self.sync()

    @property
    def _hidden(self) -> bool:
        return self.private and self.match in _HIDING

    def _hide_or_show(self) -> None:
        (_HIDING.discard if self._hidden else _HIDING.add)(self.match)
        self._set_echo()
        self.sync(self._secret)

    def _set_echo(self) -> None:
        echo = QLineEdit.EchoMode
        self._secret.setEchoMode(echo.Password if self._hidden else echo.Normal)
        # Asked for a password, some systems would switch dead keys off.
        self._secret.setInputMethodHints(
            Qt.InputMethodHint.ImhSensitiveData | Qt.InputMethodHint.ImhNoPredictiveText
        )

    def _count(self) -> str:
        secret = self._secret.text()
        letters = len(for_secret(secret).cells(secret))
        hidden = self._hidden and secret == self._suggested.word
        key = "ahorcado.suggested" if hidden else "ahorcado.letters"
        if not letters:
            return ""
        mixed = f". {tr('common.other_script_shows')}" if self.scene.mixes_scripts else ""
        return tr(key, n=letters) + mixed

    def _problem(self, name: str) -> str:
        return explain(self._problems[name]) if name in self._problems else ""

    def _retyped(self) -> None:
        self._problems.pop(_SECRET, None)
        if self._hint.text() == self._suggested.hint:
            self._hint.clear()  # It was for the word that is being typed over.
        self._keep()

    def _keep(self) -> None:
        # A draft that cannot be saved is still in its fields, and must not stop the typing.
        self.ask(KeepSecret(self._secret.text(), self._hint.text()), refused=lambda _: None)
        self.sync()

    def _confirm(self) -> None:
        self._problems = {}
        fields = {_SECRET: self._secret, _HINT: self._hint}
        for name, check in ((_SECRET, checked_secret), (_HINT, checked_hint)):
            try:
                check(fields[name].text())
            except Refusal as why:
                self._problems[name] = why
        if self._problems:
            self.sync(fields[next(iter(self._problems))])
        else:
            self._set(check_spelling=True)

    def _set(self, *, check_spelling: bool = False, anyway: bool = False) -> None:
        secret, hint = self._secret.text(), self._hint.text()
        asked = SetSecret(secret, hint, anyway, check_spelling=check_spelling)
        self.ask(asked, refused=self._questioned)

    def _questioned(self, why: Refusal) -> None:
        if why.reason == DOUBT:
            meant = partial(self._respell, str(why.details["text"]))
            answers = Answer("board.as_typed", self._set), Answer("board.as_meant", meant, "main")
            title, body = explain(why), tr("board.you_typed", text=self._secret.text())
        elif why.reason == "session.hint_gives_away":
            answers = (
                Answer("ahorcado.play_anyway", partial(self._set, anyway=True)),
                Answer("ahorcado.change_hint", partial(self.sync, self._hint), "main"),
            )
            title, body = tr("ahorcado.gives_away"), tr("ahorcado.gives_away_body")
        else:
            self._problems[_SECRET] = why
            self.sync(self._secret)
            return
        self.app.open_dialog(Message(self.app, title, body, *answers))

    def _respell(self, text: str) -> None:
        self._secret.setText(text)
        self._set()


class AwaitingSecret(MatchScreen[ChoosingSecret]):
    """The table's screen while the moderator chooses: on a phone, on the laptop, or as a robot."""

    @classmethod
    def made_for(cls, scene: ChoosingSecret) -> object:
        return super().made_for(scene), scene.moderator

    def build(self) -> None:
        who = self.scene.playing_for(self.scene.moderator)
        name, level = who.name, rival.computers(self.scene).get(who.name)

        def paint(painter: QPainter, box: Box) -> None:
            if level is None:
                token(painter, box.inset(50), who.look)
            else:
                at = 0 if animation_clock.seconds == AT_REST else animation_clock.seconds / 1.4
                paint_robot(painter, box, level, Feeling.THINKING, at)

        face = self.picture(Box(490, 110, 300, 300), paint, name="rival", shows=lambda: None)
        animation_clock = AnimationClock(self, lambda _: face.update())
        self.label(Box(90, 420, 1100, 100), name, 72, weight=HEAVY, name="large")
        on_phone = not (level or self.scene.hand_over)
        choosing = says("ahorcado.choosing_on_phone" if on_phone else "ahorcado.choosing")
        silent = says("ahorcado.no_answer")
        status = self.announced(
            lambda: silent() if going_on.out_of_reach(self.scene) else choosing()
        )
        self.label(Box(90, 520, 1100, 56), status, 32, "soft", name="status")
        going_on.offer(self, FOOT.centred(400, FOOT.h))
        self.match_bar(self.game_title)
        if level:
            animation_clock.play(rival.THINKS)
