"""The last screen of an Ahorcado match."""

from gamehub.model.ahorcado.report import missed_words
from gamehub.session.ahorcado.requests import PlayMissedWords
from gamehub.session.ahorcado.scenes import FinishedWithReport
from gamehub.text import tr
from gamehub.ui.ahorcado.finale.art import Solved
from gamehub.ui.ahorcado.finale.goal import goal_and_best
from gamehub.ui.ahorcado.finale.podium import WordsPodium
from gamehub.ui.ahorcado.report import Report
from gamehub.ui.ending.podium import AWARDS_SHOWN, Podium
from gamehub.ui.ending.screen import Ending
from gamehub.ui.kit.widgets import Action


class AhorcadoEnding(Ending[FinishedWithReport]):
    def podium(self) -> Podium:
        scene = self.scene
        seats = {seat.name: seat for seat in scene.seats}
        solved = [
            Solved(one.word, seats[one.solver]) for one in scene.report if one.solver in seats
        ]
        shown = self.heading(), scene.result, scene.seats, self.awards()
        chips = {name: tr("board.n_chips", n=kept) for name, kept in scene.chips.items()}
        unsolved = missed_words(scene.report) if len(seats) == 1 else ()
        return WordsPodium(*shown, words=solved, unsolved=unsolved, notes=chips)

    def awards(self) -> list[str]:
        return [*goal_and_best(self.scene), *super().awards()][:AWARDS_SHOWN]

    def ways_on(self) -> dict[str, Action]:
        scene, ways = self.scene, super().ways_on()
        if PlayMissedWords in scene.may:
            review: dict[str, Action] = {"ending.missed": self._play_missed}
            if scene.options.is_lesson:
                ways = ways | review
            elif len(scene.seats) == 1:
                ways = review | ways
        return {"ending.report": self._open_report, **ways} if scene.report else ways

    def _open_report(self) -> None:
        play_missed = self._play_missed if PlayMissedWords in self.scene.may else None
        self.app.show_screen(Report(self.app, self.scene, self.again, play_missed))

    def _play_missed(self) -> None:
        self.ask(PlayMissedWords())
