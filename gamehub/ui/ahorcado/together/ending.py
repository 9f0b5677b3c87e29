"""The last screen of a match played together."""

from functools import partial

from gamehub.session.ahorcado.requests import PlayMissedWords
from gamehub.session.ahorcado.together.scenes import FinishedTogether
from gamehub.ui.ahorcado.finale.podium import WordsPodium
from gamehub.ui.ahorcado.teacher.class_report import open_report
from gamehub.ui.ending.podium import Podium
from gamehub.ui.ending.screen import Ending
from gamehub.ui.kit.widgets import Action


class TogetherEnding(Ending[FinishedTogether]):
    def podium(self) -> Podium:
        scene = self.scene
        return WordsPodium(self.heading(), scene.result, scene.seats, self.awards())

    def ways_on(self) -> dict[str, Action]:
        """After a lesson, the report is the main one."""
        scene, ways = self.scene, super().ways_on()
        if not scene.rounds_seen:
            return ways
        report: dict[str, Action] = {"teacher.report": self._open_report}
        return ways | report if scene.options.is_lesson else report | ways

    def _open_report(self) -> None:
        offered = PlayMissedWords in self.scene.may
        play_again = partial(self.match.ask, PlayMissedWords()) if offered else None
        open_report(self.app, self.number, self.again, play_again)
