"""The end of a match with the robots: its stars, and the best result so far."""

from typing import cast

from gamehub.session.subtexto.robots.scenes import FinishedWithStars
from gamehub.text import tr
from gamehub.ui.ending.podium import Podium
from gamehub.ui.subtexto.ending.screen import SubtextoEnding
from gamehub.ui.subtexto.robots.stars import StarsPodium, stars_heading


class StarsEnding(SubtextoEnding):
    @property
    def _scene(self) -> FinishedWithStars:
        return cast(FinishedWithStars, self.scene)

    def heading(self) -> str:
        return stars_heading(self._scene.tally)

    def awards(self) -> list[str]:
        scene, tally = self._scene, self._scene.tally
        if not tally.stars:
            return []
        if scene.is_record:
            lines = [tr("robots.new_best", n=scene.best)]
        else:
            lines = [tr("robots.best", n=max(scene.best or 0, tally.points))]
        to_come = tally.goals[tally.stars :]
        return lines + [tr("robots.next_star", n=goal) for goal in to_come[:1]]

    def podium(self) -> Podium:
        scene = self._scene
        return StarsPodium(
            self.heading(),
            scene.result,
            scene.seats,
            self.awards(),
            tally=scene.tally,
            robots=[*scene.robot_looks.values()],
            gallery=scene.gallery,
            favourite=None if scene.favourite is None else scene.gallery[scene.favourite],
        )
