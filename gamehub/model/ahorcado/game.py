"""Ahorcado's record for the model."""

from gamehub.model.ahorcado import evening
from gamehub.model.ahorcado.awards import awards
from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.secrets import Secrets
from gamehub.model.ahorcado.state import Ahorcado
from gamehub.model.ahorcado.together.state import Together
from gamehub.model.engine.fields import Json
from gamehub.model.engine.game import Game
from gamehub.model.engine.options import MOST_LESSON_WORDS
from gamehub.model.words import builtin
from gamehub.model.words.supply import WordStore


def _opening_options(options: Json, players: int, store: WordStore, language: str) -> Json:
    """Adds a lesson's number of words and their language to its options."""
    chosen = AhorcadoOptions.from_json(options)
    if not chosen.is_lesson:
        return options
    secrets = Secrets(store, chosen.words, language)
    words = chosen.words.to_json() | {"language": secrets.language}
    return options | {"words": words, "rounds": min(len(secrets.whole_list), MOST_LESSON_WORDS)}


AHORCADO = Game(
    Ahorcado,
    awards,
    _opening_options,
    lambda language: [word._asdict() for word in builtin.topic_words(language)],
    other_states={"together": Together},
    offers=evening.offers,
    tie_break=evening.tie_break,
    solved_words=evening.solved_words,
)
