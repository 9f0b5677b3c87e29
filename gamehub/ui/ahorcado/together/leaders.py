"""The leaders after a word: each row slides from its old place to its new one."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.engine.results import places_by
from gamehub.session.ahorcado.together.scenes import WordShown
from gamehub.session.scenes import MOST_LEADERS
from gamehub.session.seats import Seat
from gamehub.text import tr
from gamehub.ui.ahorcado.art.shapes import between, eased
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import write_name
from gamehub.ui.kit.paint import LEFT, RIGHT, panel, write
from gamehub.ui.kit.sprites import paint_cached
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.kit.wording import points, signed
from gamehub.ui.show.lights import CREAM, GOLD, GREEN, INK

_NOTE = 34


class Leaders:
    def __init__(self, scene: WordShown) -> None:
        earlier = {seat.name: seat.score - scene.gains.get(seat.name, 0) for seat in scene.seats}
        places = places_by({name: (score,) for name, score in earlier.items()})
        then = (replace(s, score=earlier[s.name], place=places[s.name]) for s in scene.seats)
        self._before, self._after = replace(scene, seats=(*then,)).leaders, scene.leaders
        self._gains = scene.gains
        others = (seat for seat in scene.seats if not seat.away and seat not in self._after)
        self._level = sum(seat.score == last.score for seat in others for last in self._after[-1:])

    def spoken(self) -> str:
        return " ".join(f"{s.place}. {s.name}: {points(s.score)}." for s in self._after)

    def paint(self, painter: QPainter, area: Box, at: float) -> None:
        """`at` goes from 0, before the word's points, to 1."""
        before = {seat.name: row for row, seat in enumerate(self._before)}
        after = {seat.name: row for row, seat in enumerate(self._after)}
        seats = {seat.name: seat for seat in (*self._before, *(self._after if at else ()))}
        step, at = (area.h - _NOTE + 4) / MOST_LEADERS, eased(at)
        for name, seat in reversed(seats.items()):
            row = between(before.get(name, MOST_LEADERS), after.get(name, MOST_LEADERS), at)
            gain = self._gains.get(name, 0) if at and name in after else 0
            painter.setOpacity(between(name in before, name in after, at))
            key = "leader", name, seat.look, seat.place, seat.score, gain
            paint_cached(painter, area.band(row * step, step - 8), key, partial(_paint, seat, gain))
        painter.setOpacity(1)
        if at == 1 and self._level:
            said = tr("together.level", n=self._level, points=points(self._after[-1].score))
            write(painter, area.band(area.h - _NOTE, _NOTE), said, 22, CREAM)


def _paint(seat: Seat, gain: int, painter: QPainter, box: Box) -> None:
    panel(painter, box, GOLD if seat.place == 1 else CREAM, None, box.h / 2)
    write(painter, box.part(12, 40), str(seat.place), 28, INK, HEAVY)
    token(painter, box.part(54, box.h).inset(3), seat.look, mood=Mood.HAPPY if gain else Mood.CALM)
    write_name(painter, box.part(62 + box.h, box.w - box.h - 222), seat.name, 27, INK, LEFT)
    if gain:
        write(painter, box.part(-160, 66), signed(gain), 24, GREEN, HEAVY, RIGHT)
    write(painter, box.part(-90, 70), str(seat.score), 32, INK, HEAVY, RIGHT)
