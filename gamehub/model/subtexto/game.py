"""Subtexto's record for the model."""

from gamehub.model.engine.fields import Json
from gamehub.model.engine.game import Game
from gamehub.model.subtexto.awards import awards
from gamehub.model.subtexto.evening import offers
from gamehub.model.subtexto.options import ANY_SIZE, SEATS
from gamehub.model.subtexto.robots.state import WithRobots
from gamehub.model.subtexto.state import Subtexto
from gamehub.model.words import builtin
from gamehub.model.words.clues import clues_by_word
from gamehub.model.words.supply import WordStore


def _opening_options(options: Json, players: int, store: WordStore, language: str) -> Json:
    """Adds the `any_size` house rule, if the printed rules do not seat so many."""
    return options | {"any_size": True} if players in ANY_SIZE and players not in SEATS else options


def _deck(language: str) -> list[Json]:
    pictures = {word: list(clues.explained) for word, clues in clues_by_word(language).items()}
    return [
        {"word": word, "hint": "", "level": level, "clues": pictures.get(word, [])}
        for word, level in builtin.deck_words(language)
    ]


SUBTEXTO = Game(
    Subtexto,
    awards,
    _opening_options,
    _deck,
    name_fields=frozenset({"order", "words", "second"}),
    other_states={"robots": WithRobots},
    offers=offers,
)
