"""One round of each game, played blind from the home screen, and what it must leave saved.

This is the only part of the proof that knows the screens.
"""

import time
from typing import Any

from desktop import Desktop
from project import require

_TABLE = ("Ana", "Begoña", "Carla", "Diego")
_SECRET = "ñandú"
_GUESSES = "xñandu"
_DEAD_KEYS = {"ñ": ("dead_tilde", "n"), "ú": ("dead_acute", "u")}
_REVEAL_STEPS = 5
# Longer than a curtain ignores keys for, with room for a busy machine.
_PAUSE_SECONDS = 1.2


def _type(desktop: Desktop, text: str) -> None:
    desktop.press(*(key for letter in text for key in _DEAD_KEYS.get(letter, (letter,))))


def _enter(desktop: Desktop, tabs: int = 0) -> None:
    """Presses the main button, or the one so many tabs on. Negative tabs go back."""
    desktop.press(*["Tab" if tabs > 0 else "shift+Tab"] * abs(tabs), "Return")
    time.sleep(_PAUSE_SECONDS)


def _seat_and_start(desktop: Desktop, names: tuple[str, ...]) -> None:
    for name in names:
        _type(desktop, name)
        _enter(desktop)
    _enter(desktop)


def _finish(desktop: Desktop) -> None:
    desktop.press("Escape")
    _enter(desktop, tabs=-3)  # The menu's last entry, before its two answers.
    _enter(desktop, tabs=2)


def ahorcado(desktop: Desktop) -> None:
    desktop.photograph("home")
    _enter(desktop, tabs=1)
    _seat_and_start(desktop, _TABLE[:2])
    _enter(desktop)  # The curtain.
    _type(desktop, _SECRET)
    _enter(desktop)
    _enter(desktop)  # No hint.
    _type(desktop, _GUESSES)
    time.sleep(_PAUSE_SECONDS)
    desktop.photograph("ahorcado")
    _finish(desktop)


def subtexto(desktop: Desktop) -> None:
    """After `ahorcado`, whose players the set-up remembers."""
    _enter(desktop, tabs=2)
    _seat_and_start(desktop, _TABLE[2:])
    _enter(desktop, tabs=1)  # No practice round.
    for seat, _ in enumerate(_TABLE):
        _enter(desktop)
        desktop.scribble((0.35, 0.65), (0.42 + seat / 20, 0.3), (0.65, 0.65), (0.35, 0.65))
        _enter(desktop)
        _enter(desktop)  # Yes, hand it in.
    _enter(desktop)
    _enter(desktop)  # From the lay-out to the votes.
    for _ in _TABLE:
        _enter(desktop)
        _type(desktop, "b")
        _enter(desktop)
    for _ in range(_REVEAL_STEPS):
        _enter(desktop)
    desktop.photograph("subtexto")
    _enter(desktop)
    _finish(desktop)


def _moves(matches: list[Any], game: str) -> list[tuple[str, object]]:
    """Each move's kind, and what was typed, asked, drawn or voted for in it."""
    moves = (move for match in matches if match["game"] == game for move in match["moves"])
    return [
        (
            move["move"],
            move.get("text") or move.get("letter") or move.get("for") or "drawing" in move,
        )
        for move in moves
    ]


def verify(scores: list[Any], matches: list[Any]) -> None:
    """Takes what `gamehub scores` and `gamehub export` give."""
    letters = [("letter", letter) for letter in _GUESSES.upper()]
    turns = [("draw", True)] * len(_TABLE) + [("vote", "B")] * len(_TABLE)
    for game, players, moves in (
        ("ahorcado", _TABLE[:2], [("secret", _SECRET), *letters, ("finish", False)]),
        ("subtexto", _TABLE, [("deal", False), *turns, ("finish", False)]),
    ):
        saved = _moves(matches, game)
        require(saved == moves, f"The moves of {game} should be\n{moves}\nbut are\n{saved}")
        played = {row["player"]: row["played"] for row in scores if row["game"] == game}
        require(played == dict.fromkeys(players, 1), f"The scores of {game} are wrong: {scores}")
