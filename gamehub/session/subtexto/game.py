"""Subtexto's record for the session, and which phase a match is in."""

from gamehub.model.engine.match import Match
from gamehub.session.game import GameSession
from gamehub.session.phase import Phase
from gamehub.session.seats import Controller
from gamehub.session.subtexto.ballot import Ballot
from gamehub.session.subtexto.flow import GATHERED, LAST_CALL, VOTING, SubtextoFlow
from gamehub.session.subtexto.gallery import Gallery
from gamehub.session.subtexto.phases import between, drawing, reveal, voting
from gamehub.session.subtexto.robots import phases as robots
from gamehub.session.subtexto.scenes import Exhibit, RevealingPoints


def _phase_of(flow: SubtextoFlow) -> type[Phase]:
    view = flow.view()
    if flow.with_robots:
        return robots.phase_of(flow)
    if flow.match.reveal == 0:
        return reveal.AllVotedPhase
    if flow.match.reveal is not None:
        last = flow.playback.scene_type is RevealingPoints
        return reveal.PointsPhase if last else reveal.RevealingPhase
    if view.over:
        return between.GalleryPhase
    if not (view.round_open and view.latest):
        return between.ShortTablePhase if view.players_needed else between.BeforeDealPhase
    if view.latest.layout is None:
        return drawing.ReadingWordsPhase if flow.options.on_paper else drawing.DrawingPhase
    return _once_laid_out(flow)


def _once_laid_out(flow: SubtextoFlow) -> type[Phase]:
    view, options = flow.view(), flow.options
    votes = voting.VotingOpenlyPhase if options.votes_openly else voting.VotingPhase
    begun = VOTING in flow.notes or len(view.waiting) < len(view.players)
    # A match saved before there were notes has only its votes to say how far it had come.
    if begun or any(Ballot(flow.match, view).entered.values()):
        return votes
    all_on_the_laptop = all(flow.seating.controller(n) is Controller.LAPTOP for n in view.players)
    if (all_on_the_laptop or LAST_CALL in flow.notes) and GATHERED not in flow.notes:
        return voting.GatheringPhase
    if options.on_paper:
        return drawing.DrawingOnPaperPhase
    return voting.LookingPhase if all_on_the_laptop and not options.votes_openly else votes


def _favourites(match: Match) -> list[Exhibit]:
    gallery = Gallery(match)
    return [] if gallery.favourite is None else [gallery.exhibits[gallery.favourite]]


SUBTEXTO = GameSession(
    SubtextoFlow,
    _phase_of,
    phases=(
        between.BeforeDealPhase,
        drawing.DrawingPhase,
        drawing.ReadingWordsPhase,
        voting.GatheringPhase,
        drawing.DrawingOnPaperPhase,
        voting.LookingPhase,
        voting.VotingPhase,
        voting.VotingOpenlyPhase,
        reveal.AllVotedPhase,
        reveal.RevealingPhase,
        reveal.PointsPhase,
        between.ShortTablePhase,
        between.GalleryPhase,
        *robots.PHASES,
    ),
    pictures=lambda match: Gallery(match).exhibits,
    favourites=_favourites,
)
