"""The computer in its seat: from the scene that the seat is shown to what it asks for."""

from collections.abc import Collection
from random import Random

from gamehub.bots.ahorcado.rival import Rival
from gamehub.bots.ahorcado.vocabulary import vocabulary
from gamehub.model.ahorcado.moves import Letter, Pass, Solve
from gamehub.model.engine.options import WordChoice
from gamehub.model.words import builtin
from gamehub.session.ahorcado import requests
from gamehub.session.ahorcado.scenes import BoardScene, ChoosingSecret
from gamehub.session.requests import Request
from gamehub.session.scenes import Scene


def get_ready(scene: Scene, language: str) -> None:
    """Loads the words that it will guess from."""
    vocabulary(scene.options.words.language or language).spelling.after("")


def request_for(scene: Scene, language: str, used: Collection[str] = ()) -> Request | None:
    """What a computer's seat asks for, or None if it is not awaited. Safe on any thread.

    `language` is that of its words where the match names none. It sets no secret among `used`.
    """
    if not isinstance(scene, ChoosingSecret | BoardScene) or scene.reader is None:
        return None
    level = dict(scene.options.computers).get(scene.reader)
    if level is None:
        return None
    rival = Rival(level, scene.options.words.language or language)
    if isinstance(scene, ChoosingSecret):
        return _secret(scene, rival, used)
    if requests.RuleOnVowel in scene.may:
        return requests.RuleOnVowel(scene.board.asked[-1], not rival.pardons(scene.board))
    if requests.AskLetter in scene.may:
        match rival.guess(scene.board, scene.options):
            case Letter(_, letter, stake):
                return requests.AskLetter(letter, stake)
            case Solve(_, text):
                return requests.SolveWord(text)
            case Pass():
                return requests.PassTurn()
    return None


def _secret(scene: ChoosingSecret, rival: Rival, used: Collection[str]) -> Request | None:
    """Sets a secret. Where the table has chosen the words, it asks for a suggestion first."""
    if scene.draft is None:
        return None
    choice = scene.options.words
    if choice == WordChoice(choice.language):
        word, hint, topic, _ = rival.secret(Random(), used)
        return requests.SetSecret(word, hint, anyway=True, topic=topic)
    if scene.draft.suggested is None:
        return requests.SuggestSecret()
    word, hint = scene.draft.suggested.word, scene.draft.suggested.hint
    ours = () if choice.lists else builtin.topic_words(rival.language)
    topic = next((entry.category for entry in ours if entry.word == word), "")
    return requests.SetSecret(word, hint, anyway=True, topic=topic)
