"""The computer in its seat: from the scene that the seat is shown to what it asks for."""

from collections.abc import Collection
from random import Random

from gamehub.bots.rival import Rival
from gamehub.model.ahorcado.moves import Letter, Pass, Solve
from gamehub.session.ahorcado import requests
from gamehub.session.ahorcado.scenes import BoardScene, ChoosingSecret
from gamehub.session.requests import Request
from gamehub.session.scenes import Scene


def request_for(scene: Scene, language: str, used: Collection[str] = ()) -> Request | None:
    """None unless the scene is a computer's, and awaits it. It touches nothing, on any thread.

    `language` is that of its words where the match names none. It sets no secret among `used`.
    """
    if not isinstance(scene, ChoosingSecret | BoardScene) or scene.reader is None:
        return None
    level = dict(scene.options.computers).get(scene.reader)
    if level is None:
        return None
    rival = Rival(level, scene.options.words.language or language)
    if isinstance(scene, ChoosingSecret):
        if requests.SetSecret not in scene.may:
            return None
        word = rival.secret(Random(), used)
        return requests.SetSecret(word.word, word.hint, anyway=True, topic=word.category)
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
