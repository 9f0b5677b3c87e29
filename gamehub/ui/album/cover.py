"""The podium on the album's cover."""

from collections.abc import Sequence

from gamehub.model.match import Match
from gamehub.session.ending import Ending
from gamehub.session.seats import Controller, Seat
from gamehub.text import tr
from gamehub.ui.album.page import Page
from gamehub.ui.ending.podium import Podium
from gamehub.ui.wording import ranking, verdict


def cover(match: Match, pages: Sequence[Page]) -> Podium:
    """As of the last round that the table has seen."""
    last, ending = pages[-1], Ending(match)
    view, over = last.view, match.view().over and match.reveal is None
    seats = [
        Seat(name, last.looks[name], Controller.LAPTOP, view.scores[name], view.places[name], False)
        for name in ranking(view.places)
    ]
    heading = verdict(match.view().winners) if over else tr("album.so_far")
    favourite = None if ending.favourite is None else ending.gallery[ending.favourite]
    awards = [tr(award.text, **award.details) for award in ending.awards[:4]] if over else []
    return Podium(heading, seats, True, awards, ending.gallery, favourite, foot=28)
