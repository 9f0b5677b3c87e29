"""The podium on the album's cover."""

from collections.abc import Sequence

from gamehub.model.engine.match import Match
from gamehub.model.engine.results import result_of
from gamehub.model.subtexto.robots.cast import robot_looks
from gamehub.model.subtexto.robots.view import RobotsView
from gamehub.session.seats import Controller, Seat
from gamehub.session.subtexto.gallery import Gallery
from gamehub.text import tr
from gamehub.ui.ending.podium import AWARDS_SHOWN, Podium
from gamehub.ui.kit.wording import verdict
from gamehub.ui.subtexto.album.page import AlbumPage
from gamehub.ui.subtexto.ending.podium import GalleryPodium
from gamehub.ui.subtexto.robots.stars import StarsPodium, stars_heading


def cover(match: Match, pages: Sequence[AlbumPage]) -> Podium:
    """The podium as of the last round that the table has seen."""
    last, gallery = pages[-1], Gallery(match)
    over = match.view().over and match.reveal is None
    view = match.view() if over else last.view
    seats = [
        Seat(name, last.looks[name], Controller.LAPTOP, view.scores[name], place, away=False)
        for name, place in view.places.items()
    ]
    result = result_of(view)
    heading = verdict(result.winners, result.drawn_at) if over else tr("album.so_far")
    favourite = None if gallery.favourite is None else gallery.exhibits[gallery.favourite]
    awards = [tr(a.text, **a.details) for a in match.awards()[:AWARDS_SHOWN]] if over else []
    if isinstance(view, RobotsView):
        return StarsPodium(
            stars_heading(view.tally) if over else heading,
            result,
            seats,
            foot=28,
            tally=view.tally,
            robots=[*robot_looks(view.scores).values()],
            gallery=gallery.exhibits,
            favourite=favourite,
        )
    return GalleryPodium(
        heading,
        result,
        seats,
        awards,
        foot=28,
        gallery=gallery.exhibits,
        favourite=favourite,
    )
