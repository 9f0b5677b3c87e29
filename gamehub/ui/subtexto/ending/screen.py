"""The last screen of a Subtexto match."""

from functools import partial

from gamehub.session.subtexto.requests import PickFavourite
from gamehub.session.subtexto.scenes import FinishedWithGallery
from gamehub.ui.ending.podium import Podium
from gamehub.ui.ending.screen import Ending
from gamehub.ui.kit.widgets import Action
from gamehub.ui.subtexto.album.screen import open_album
from gamehub.ui.subtexto.ending.favourite import PickDrawing
from gamehub.ui.subtexto.ending.podium import GalleryPodium


class SubtextoEnding(Ending[FinishedWithGallery]):
    def podium(self) -> Podium:
        scene = self.scene
        favourite = None if scene.favourite is None else scene.gallery[scene.favourite]
        shown = self.heading(), scene.result, scene.seats, self.awards()
        return GalleryPodium(*shown, gallery=scene.gallery, favourite=favourite)

    def ways_on(self) -> dict[str, Action]:
        ways: dict[str, Action] = {}
        if self.scene.rounds_seen:
            ways["album.open"] = partial(open_album, self.app, self.number, self.again)
        if PickFavourite in self.scene.may:
            ways["ending.pick_favourite"] = self._pick_favourite
        return ways | super().ways_on()

    def _pick_favourite(self) -> None:
        def picked(exhibit: int) -> None:
            self.ask(PickFavourite(exhibit))

        self.app.open_dialog(PickDrawing(self.app, self.scene, picked))
