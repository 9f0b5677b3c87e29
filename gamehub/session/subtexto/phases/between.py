"""Subtexto's phases with no round on show."""

from gamehub.model.subtexto import moves
from gamehub.model.subtexto.options import ANY_SIZE
from gamehub.session.permissions import Needs, request
from gamehub.session.phase import Common
from gamehub.session.requests import Request
from gamehub.session.scenes import Scene
from gamehub.session.shared_phases import BetweenRoundsPhase, FinishedPhase, TooFewPlayersPhase
from gamehub.session.subtexto import requests
from gamehub.session.subtexto.phases.base import SubtextoPhase
from gamehub.session.subtexto.scenes import FinishedWithGallery


class OptionsPhase(SubtextoPhase):
    @request(
        requests.ChangeOptions,
        when=lambda p: not (p.view.over or p.flow.with_robots),
        needs=Needs.HOST,
    )
    def change_options(self, seat: str | None, asked: requests.ChangeOptions) -> None:
        self.match.play(moves.Change(asked.level, asked.mode, asked.timer))


class BeforeDealPhase(OptionsPhase, BetweenRoundsPhase):
    pass


class ShortTablePhase(OptionsPhase, TooFewPlayersPhase):
    @request(
        requests.PlayWithThree, when=lambda p: len(p.view.players) in ANY_SIZE, needs=Needs.HOST
    )
    def play_with_three(self, seat: str | None, asked: Request) -> None:
        self.match.play(moves.Change(any_size=True))


class GalleryPhase(SubtextoPhase, FinishedPhase):
    def own_scene(self, reader: str | None, common: Common) -> Scene:
        gallery, common = self.flow.gallery, self.with_result(common)
        return FinishedWithGallery(**common, gallery=gallery.exhibits, favourite=gallery.favourite)

    @request(requests.PickFavourite, when=lambda p: p.flow.gallery.exhibits, needs=Needs.HOST)
    def pick_favourite(self, seat: str | None, asked: requests.PickFavourite) -> None:
        self.flow.gallery.pick(asked.exhibit)
