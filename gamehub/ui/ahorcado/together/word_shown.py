"""The word spelled out, how many got it, and the leaders moving. It names nobody who missed it."""

from dataclasses import replace

from PySide6.QtGui import QPainter

from gamehub.model.engine.results import places_by
from gamehub.session.ahorcado.requests import ShowPodium
from gamehub.session.ahorcado.together.scenes import WordShown
from gamehub.session.requests import FinishMatch, NextRound
from gamehub.session.scenes import MOST_LEADERS
from gamehub.session.seats import Seat
from gamehub.text import tr
from gamehub.ui.ahorcado.art.shapes import AT_REST, between, during, eased, sprung
from gamehub.ui.ahorcado.board.tiles import seconds_to_turn, spelled_out
from gamehub.ui.ahorcado.together.heading import FOOT, WordScreen
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes, write_name
from gamehub.ui.kit.paint import CENTRE, LEFT, RIGHT, panel, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.kit.wording import points, signed
from gamehub.ui.show.lights import CREAM, GOLD, GREEN, INK, WHITE
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.table import changes
from gamehub.ui.table.screen import OpenMatch

_CHEERING, _CLIMBING = 0.8, 0.9  # Seconds.
_MOST_NAMED = 8


class WordShownScreen(WordScreen[WordShown]):
    def __init__(self, match: OpenMatch, scene: WordShown) -> None:
        super().__init__(match, scene)
        self._tiles = spelled_out(scene.board)
        self._spelled = seconds_to_turn(self._tiles)

    def tile_area(self) -> Box:
        return super().tile_area()._replace(h=150)

    def leaving(self) -> None:
        if self.motion.playing:
            self.motion.seek(AT_REST)

    def moved(self, before: float) -> None:
        now, cheered = self.motion.seconds, self._spelled + _CHEERING
        parts = (
            (self.tile_view, 0, self._spelled),
            (self._solvers, self._spelled, cheered),
            (self._leaders, cheered, AT_REST),
        )
        for view, start, end in parts:
            if before <= end and start <= now:
                view.update()

    def build(self) -> None:
        self.build_heading(self._tiles)

        def left() -> Box:
            return self.body().part(0, 640) if self.scene.leaders else self.body()

        count = self.announced(self._count)
        self.label(lambda: left().band(4, 66), count, 46, GOLD, HEAVY, name="status")
        self._solvers = self.picture(lambda: left().band(76, left().h - 80), self._paint_solvers)
        self._leaders = self.picture(
            lambda: self.body().part(676).inset(0, 6), self._paint_leaders, self._spoken, "leaders"
        )
        self._build_buttons()
        self.motion.play(self._spelled + _CHEERING + _CLIMBING)
        if self.scene.solved:
            self.app.sound(Sound.WIN)

    def _build_buttons(self) -> None:
        match, main = self.match, FOOT.part(-260)
        with self.when(self.may(FinishMatch)):
            finish = FOOT.part(0, 260)
            self.button(finish, "match.finish", lambda: changes.ask_to_finish(match), kind="ghost")
        with self.when(self.may(NextRound)):
            self.button(main, "together.next_word", lambda: changes.next_round(match), kind="gold")
        with self.when(self.may(ShowPodium)):
            self.button(main, "match.podium", lambda: self.ask(ShowPodium()), kind="gold")

    def _count(self) -> str:
        scene = self.scene
        if scene.solved in (0, scene.guessers):
            return tr("together.got_by_all" if scene.solved else "together.got_by_none")
        return tr("together.got_by", n=scene.solved, total=scene.guessers)

    def _paint_solvers(self, painter: QPainter, area: Box) -> None:
        names, looks = list(self.scene.gains), self.scene.looks
        named = len(names) <= _MOST_NAMED
        for order, box in enumerate(crowd_boxes(area, len(names), 1, 200, 4)):
            start = self._spelled + _CHEERING / 2 * order / len(names)
            if not (grown := sprung(during(self.motion.seconds, start, _CHEERING / 2))):
                continue
            face = box.band(0, box.h - 34 * named).inset(box.h / 20)
            name = names[order]
            painter.setOpacity(min(1, grown))
            token(
                painter, face.band(face.h * (1 - grown) / 4, face.h), looks[name], mood=Mood.HAPPY
            )
            if named:
                write_name(painter, box.band(box.h - 34, 34).inset(8, 0), name, 24, WHITE, CENTRE)

    def _level_with_the_last(self) -> int:
        """How many have the last leader's score, and no row of their own."""
        leaders = self.scene.leaders
        others = (seat for seat in self.scene.seats if not seat.away and seat not in leaders)
        return sum(seat.score == leaders[-1].score for seat in others) if leaders else 0

    def _spoken(self) -> str:
        return " ".join(f"{s.place}. {s.name}: {points(s.score)}." for s in self.scene.leaders)

    def _paint_leaders(self, painter: QPainter, area: Box) -> None:
        scene, at = self.scene, during(self.motion.seconds, self._spelled + _CHEERING, _CLIMBING)
        earlier = {seat.name: seat.score - scene.gains.get(seat.name, 0) for seat in scene.seats}
        places = places_by({name: (score,) for name, score in earlier.items()})
        seats = (replace(s, score=earlier[s.name], place=places[s.name]) for s in scene.seats)
        before = {s.name: row for row, s in enumerate(replace(scene, seats=(*seats,)).leaders)}
        after = {seat.name: row for row, seat in enumerate(scene.leaders)}
        step = (area.h - 30) / MOST_LEADERS
        for name in reversed({**after, **before}):
            row = between(before.get(name, MOST_LEADERS), after.get(name, MOST_LEADERS), eased(at))
            painter.setOpacity(between(name in before, name in after, eased(at)))
            seat = scene.seat(name)
            if not at:
                seat = replace(seat, score=earlier[name], place=places[name])
            _paint_leader(
                painter, area.band(row * step, step - 8), seat, seat.score - earlier[name]
            )
        painter.setOpacity(1)
        if at == 1 and (level := self._level_with_the_last()):
            said = tr("together.level", n=level, points=points(scene.leaders[-1].score))
            write(painter, area.band(area.h - 34, 34), said, 22, CREAM)


def _paint_leader(painter: QPainter, box: Box, seat: Seat, gain: int) -> None:
    panel(painter, box, GOLD if seat.place == 1 else CREAM, None, box.h / 2)
    write(painter, box.part(12, 40), str(seat.place), 28, INK, HEAVY)
    token(painter, box.part(54, box.h).inset(3), seat.look, mood=Mood.HAPPY if gain else Mood.CALM)
    write_name(painter, box.part(62 + box.h, box.w - box.h - 222), seat.name, 27, INK, LEFT)
    if gain:
        write(painter, box.part(-160, 66), signed(gain), 24, GREEN, HEAVY, RIGHT)
    write(painter, box.part(-90, 70), str(seat.score), 32, INK, HEAVY, RIGHT)
