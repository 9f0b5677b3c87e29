"""Ahorcado's podium, between the rescued bear and the words that were solved."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from PySide6.QtGui import QPainter

from gamehub.session.seats import Seat
from gamehub.text import listing, tr
from gamehub.ui.ahorcado.art.figure import Mood
from gamehub.ui.ahorcado.art.robot import Feeling, paint_robot
from gamehub.ui.ahorcado.finale.art import Balloon, Bear, SmallWord, Solved
from gamehub.ui.ahorcado.finale.opening import opening
from gamehub.ui.ending.cheering import CROWNED, Name
from gamehub.ui.ending.podium import Podium
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import text_width
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import CREAM
from gamehub.ui.show.motions import enter, hop, pop
from gamehub.ui.show.props import Words
from gamehub.ui.sound.sounds import Sound

_LONGEST_SPELLED = 28  # Characters, of the winners' names together.
_WORD_HEIGHT, _CREDIT_HEIGHT = 92, 32


@dataclass(frozen=True)
class WordsPodium(Podium):
    words: Sequence[Solved] = ()
    unsolved: Sequence[str] = ()  # They hang there if no word was solved.

    @property
    def _shown_words(self) -> list[Solved]:
        """Where those on no step go unnamed, their words are left out."""
        anybody = self.names_the_crowd and not self.discreet
        return _best_first(one for one in self.words if anybody or one.by.name in self.standing)

    @property
    def _spelled_winner(self) -> str:
        """Empty where there is nobody to guess at: no rival was beaten, or many won."""
        winners = [name for name, step in self.result.steps.items() if step == 1]
        names = listing(winners)
        beaten = len(winners) < len(self.result.ranking)
        return names if beaten and len(names) <= _LONGEST_SPELLED and names.isprintable() else ""

    def __call__(self, box: Box) -> Show:
        winner, podium = self._spelled_winner, super().__call__(box)
        show = opening(box, self._shown_words, winner, self.paint_face)
        if winner:  # The drum has rolled for the name.
            podium.cues = [cue for cue in podium.cues if cue[1] is not Sound.DRUM_ROLL]
        show.follow_with(podium)
        return show

    def decorate(self, show: Show, places: list[Box]) -> None:
        middle = sum(place.centre.x() for place in places) / max(1, len(places))
        left = [place for place in places if place.centre.x() < middle - 1]
        if left:
            mood = Mood.OVERJOYED if self.result.steps else Mood.CALM
            show.add(_joined(left), Bear(mood), enter(0, dy=90, length=0.8), hop(CROWNED, 18, 3))
        if not (right := [place for place in places if place not in left]):
            return
        if self._shown_words:
            self._hang_words(show, _joined(right))
        elif self.unsolved:
            _hang_unsolved(show, _joined(right), self.unsolved)
        else:
            _float_balloons(show, _joined(right))

    def paint_face(self, seat: Seat, painter: QPainter, box: Box) -> None:
        if seat.level:
            paint_robot(painter, box, seat.level, Feeling.PLEASED)
        else:
            super().paint_face(seat, painter, box)

    def _hang_words(self, show: Show, column: Box) -> None:
        words = self._shown_words[: int(column.h // _WORD_HEIGHT)]
        for number, (row, (word, seat)) in enumerate(
            zip(column.stack(len(words), 112, 0), words, strict=True)
        ):
            arrival = pop(0.15 * number)
            show.add(row.band(0, 52), SmallWord(word), arrival)
            if len(self.result.ranking) > 1:
                width = min(row.w, text_width(seat.name, 20, HEAVY) + _CREDIT_HEIGHT + 10)
                line = row.centred(width, row.h).band(53, _CREDIT_HEIGHT)
                show.add(line.part(0, line.h), partial(self.paint_face, seat), arrival)
                show.add(line.part(line.h + 4), Name(seat.name, 20, CREAM), arrival)


def _best_first(words: Iterable[Solved]) -> list[Solved]:
    """Everybody's longest word, and then everybody's second longest."""
    own: dict[str, list[Solved]] = {}
    for solved in sorted(dict.fromkeys(words), key=lambda solved: -len(solved.word)):
        own.setdefault(solved.by.name, []).append(solved)
    return [solved for turn in zip_longest(*own.values()) for solved in turn if solved]


def _joined(places: list[Box]) -> Box:
    """The column of those places, which are one under another."""
    return places[0]._replace(h=places[-1].bottom - places[0].y)


def _hang_unsolved(show: Show, column: Box, words: Sequence[str]) -> None:
    title, *rows = column.stack(min(1 + len(words), int(column.h // 60)), 52)
    show.add(title, Words(tr("ending.unsolved"), 26, CREAM), pop(0))
    for number, (row, word) in enumerate(zip(rows, words, strict=False), 1):
        show.add(row, SmallWord(word), pop(0.15 * number))


def _float_balloons(show: Show, column: Box) -> None:
    height = min(140, column.h * 0.8)
    for number, (lane, drop) in enumerate(zip(column.grid(3, 1, 0), (0.6, 0, 1), strict=True)):
        balloon = lane.band(drop * min(column.h - height, 150), height)
        show.add(balloon, Balloon(number), enter(0.15 * number, dy=90, length=0.8))
