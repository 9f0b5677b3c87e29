"""Phrases that an evening's screens share."""

from gamehub.model.evening.points import LEAST, MOST
from gamehub.model.evening.programme import Fixture
from gamehub.text import listing, tr

MOST_NAMED = 3


def title_key(fixture: Fixture) -> str:
    variant = fixture.offer.options.variant_name
    return fixture.offer.title or f"about_{fixture.game}.title{f'_{variant}' * bool(variant)}"


def fixture_title(fixture: Fixture) -> str:
    return tr(title_key(fixture))


def fixture_length(fixture: Fixture) -> str:
    return tr("evening.length", n=fixture.rounds, minutes=fixture.minutes)


def points_rule() -> str:
    return tr("evening.whole_rule", least=LEAST, most=MOST)


def crowned(champions: tuple[str, ...]) -> str:
    if len(champions) > MOST_NAMED:
        return tr("evening.many_crowned", n=len(champions))
    return tr("evening.crowned", names=listing(champions)) if champions else tr("evening.ended")
