"""The last screen of an Ahorcado match, and its podium."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.session.ahorcado.requests import PlayMissedWords
from gamehub.session.ahorcado.scenes import FinishedWithReport
from gamehub.session.seats import Seat
from gamehub.ui.ahorcado.art.robot import Feeling, paint_robot
from gamehub.ui.ahorcado.report import Report
from gamehub.ui.ending.podium import TILTS, Podium
from gamehub.ui.ending.screen import Ending
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.widgets import Action
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import CREAM, INK
from gamehub.ui.show.motions import pop


@dataclass(frozen=True)
class WordsPodium(Podium):
    """The podium, with the solved `words` round it."""

    words: Sequence[str] = ()

    def decorate(self, show: Show, places: list[Box]) -> None:
        for number, (place, word) in enumerate(zip(places, self.words, strict=False)):
            card = place.centred(place.w, min(place.h, 76))
            show.add(card, partial(_paint_word, word), pop(0.15 * number), tilt=TILTS[number])

    def paint_face(self, seat: Seat, painter: QPainter, box: Box) -> None:
        if seat.level:
            paint_robot(painter, box, seat.level, Feeling.PLEASED)
        else:
            super().paint_face(seat, painter, box)


def _paint_word(word: str, painter: QPainter, box: Box) -> None:
    panel(painter, box, CREAM, None, 14)
    write(painter, box.inset(10, 4), word, 34, INK, HEAVY)


class AhorcadoEnding(Ending[FinishedWithReport]):
    def podium(self) -> Podium:
        scene = self.scene
        solved = [result.word for result in scene.report if result.solver]
        return WordsPodium(self.heading(), scene.result, scene.seats, self.awards(), words=solved)

    def ways_on(self) -> dict[str, Action]:
        scene, ways = self.scene, super().ways_on()
        if scene.report:
            ways = {"ending.report": self._open_report, **ways}
        if scene.options.is_lesson and PlayMissedWords in scene.may:
            ways["ending.missed"] = self._play_missed
        return ways

    def _open_report(self) -> None:
        play_missed = self._play_missed if PlayMissedWords in self.scene.may else None
        self.app.show_screen(Report(self.app, self.scene, self.again, play_missed))

    def _play_missed(self) -> None:
        self.ask(PlayMissedWords())
