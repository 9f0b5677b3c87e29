"""The names of the places that a screen can send the table to."""

from enum import StrEnum

GAMES = ("ahorcado", "subtexto")


class RulesTopic(StrEnum):
    AHORCADO = "ahorcado"
    VARIANTS = "variants"
    SUBTEXTO = "subtexto"
    SCORING = "scoring"
    TABLE = "table"
    HOUSE = "house"


class ScoresTab(StrEnum):
    STANDINGS = "standings"
    TONIGHT = "tonight"
    HISTORY = "history"
    WAITING = "waiting"
    PLAYERS = "players"
