"""Phrases that an evening's screens share."""

from gamehub.model.evening.points import FOR_A_MISSED_MATCH, LEAST, MOST
from gamehub.model.evening.programme import Fixture
from gamehub.text import listing, tr
from gamehub.ui.kit.wording import game_title

MOST_NAMED = 3


def fixture_title(fixture: Fixture) -> str:
    offer = fixture.offer
    return tr(offer.title) if offer.title else game_title(fixture.game, offer.options.variant_name)


def fixture_length(fixture: Fixture) -> str:
    return tr("evening.length", n=fixture.rounds, minutes=fixture.minutes)


def points_rule() -> str:
    return tr("evening.rule", least=LEAST, most=MOST, missed=FOR_A_MISSED_MATCH)


def crowned(champions: tuple[str, ...]) -> str:
    if len(champions) > MOST_NAMED:
        return tr("evening.many_crowned", n=len(champions))
    return tr("evening.crowned", names=listing(champions)) if champions else tr("evening.ended")
