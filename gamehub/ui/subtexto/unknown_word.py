"""For a player who does not know their word: an explanation, and failing that another word."""

from functools import partial
from typing import Any

from gamehub.model.subtexto.view import Card
from gamehub.session.subtexto.requests import AskNewWord
from gamehub.text import tr
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.subtexto.screen import SubtextoScreen


def help_with(screen: SubtextoScreen[Any], card: Card) -> None:
    """It reads the same for the partner as for anybody else."""
    if not card.explanation:
        _offer_another(screen, card)
        return
    answers = [Answer("subtexto.understood", None, "main")]
    if AskNewWord in screen.scene.may:
        answers.insert(0, Answer("subtexto.still_unknown", partial(_offer_another, screen, card)))
    screen.app.open_dialog(Message(screen.app, card.word, card.explanation, *answers))


def _offer_another(screen: SubtextoScreen[Any], card: Card) -> None:
    if AskNewWord not in screen.scene.may:
        screen.app.tell(tr("subtexto.no_new_word"), tr("subtexto.no_new_word_body"))
        return
    another = Answer("subtexto.new_word", partial(screen.ask, AskNewWord(card.word)))
    question = tr("subtexto.new_word_ask"), tr("subtexto.new_word_body")
    keep = Answer("subtexto.keep_word", None, "main")
    screen.app.open_dialog(Message(screen.app, *question, another, keep))
