"""For a player who does not know their word: an explanation, and failing that another word."""

from functools import partial
from typing import Any

from gamehub.model.subtexto.view import Card
from gamehub.session.subtexto.requests import AskNewWord, HoldTimer
from gamehub.text import tr
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.subtexto.screen import SubtextoScreen


class _Help(Message):
    """A message that holds the drawing timer while it is open."""

    def __init__(
        self, screen: SubtextoScreen[Any], title: str, body: str, *answers: Answer
    ) -> None:
        super().__init__(screen.app, title, body, *answers)
        self._screen = screen

    def present(self) -> None:
        self._hold_timer(held=True)
        self.app.open_dialog(self)

    def dismiss(self, then: Action | None = None) -> None:
        super().dismiss(partial(self._hold_timer, held=False))
        if then is not None:
            then()

    def _hold_timer(self, *, held: bool) -> None:
        if HoldTimer in self._screen.scene.may:
            self._screen.ask(HoldTimer(held))


def help_with(screen: SubtextoScreen[Any], card: Card) -> None:
    """Explains the word, or offers another. It reads the same for the partner as for anybody."""
    if not card.explanation:
        _offer_another(screen, card)
        return
    answers = [Answer("subtexto.understood", None, "main")]
    if AskNewWord in screen.scene.may:
        answers.insert(0, Answer("subtexto.still_unknown", partial(_offer_another, screen, card)))
    _Help(screen, card.word, card.explanation, *answers).present()


def _offer_another(screen: SubtextoScreen[Any], card: Card) -> None:
    sorry = "" if card.explanation else tr("subtexto.no_explanation") + "\n"
    if AskNewWord not in screen.scene.may:
        _Help(screen, tr("subtexto.no_new_word"), sorry + tr("subtexto.no_new_word_body")).present()
        return
    another = Answer("subtexto.new_word", partial(screen.ask, AskNewWord(card.word)))
    question = tr("subtexto.new_word_ask"), sorry + screen.line("new_word_body")()
    _Help(screen, *question, another, Answer("subtexto.keep_word", None, "main")).present()
