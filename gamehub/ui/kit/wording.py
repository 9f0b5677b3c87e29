"""Phrases that several screens share."""

import time

from gamehub.model.games import GAMES
from gamehub.text import listing, tr


def game_title(game: str, variant: str = "") -> str:
    """A game's title, or its bare name if only a later release has that game."""
    if game not in GAMES:
        return game
    return tr(f"about_{game}.title_{variant}" if variant else f"about_{game}.title")


def progress(completed: int, rounds: int | None) -> str:
    key = "match.round" if rounds is None else "match.round_of"
    return tr(key, number=completed + 1, rounds=rounds).lower()


def verdict(winners: list[str] | tuple[str, ...], drawn_at: int | None = None) -> str:
    """Who won. `drawn_at` is the score of a match in which everybody tied."""
    if not winners:
        return tr("ending.no_winners")
    if drawn_at is not None:
        return tr("ending.draw" if drawn_at > 0 else "ending.pointless_draw", n=drawn_at)
    if len(winners) > 3:
        return tr("ending.many_winners", n=len(winners))
    return tr("ending.winners", names=listing(winners))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def plain_number(number: int) -> str:
    return str(number).replace("-", "−")


def points(number: int) -> str:
    return ("−" if number < 0 else "") + tr("common.points", n=abs(number))


def day(seconds: float) -> str:
    at = time.localtime(seconds)
    return f"{at.tm_mday} {tr('common.months').split()[at.tm_mon - 1]} {at.tm_year}"


def moment(seconds: float) -> str:
    at = time.localtime(seconds)
    return f"{day(seconds)}, {at.tm_hour}:{at.tm_min:02}"
