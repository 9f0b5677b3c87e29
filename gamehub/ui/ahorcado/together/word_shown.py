"""The word spelled out, how many got it, and the leaders moving. It names nobody who missed it."""

from PySide6.QtGui import QPainter

from gamehub.session.ahorcado.requests import ShowPodium
from gamehub.session.ahorcado.together.scenes import WordShown
from gamehub.session.requests import FinishMatch, NextRound
from gamehub.text import tr
from gamehub.ui.ahorcado.art.shapes import AT_REST, during, eased
from gamehub.ui.ahorcado.board import tiles
from gamehub.ui.ahorcado.together.heading import FOOT, WordScreen
from gamehub.ui.ahorcado.together.leaders import Leaders
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes, write_name
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import CENTRE
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.kit.widgets import Picture
from gamehub.ui.show.lights import GOLD, WHITE
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.table import changes
from gamehub.ui.table.screen import OpenMatch

# In seconds: all the solvers coming on, one of them doing so, and the leaders changing places.
_CHEERING, _RISING, _CLIMBING = 1.2, 0.2, 0.7
_MOST_NAMED = 8


class WordShownScreen(WordScreen[WordShown]):
    def __init__(self, match: OpenMatch, scene: WordShown) -> None:
        super().__init__(match, scene)
        self._tiles, self._leaders = tiles.spelled_out(scene.board), Leaders(scene)
        self._spelled = tiles.seconds_to_turn(self._tiles)
        self._solvers: list[tuple[Picture, float]] = []

    def show_scene(self, scene: WordShown) -> None:
        self._leaders = Leaders(scene)
        super().show_scene(scene)

    def tile_area(self) -> Box:
        return super().tile_area()._replace(h=150)

    def leaving(self) -> None:
        if self.motion.playing:
            self.motion.seek(AT_REST)

    def moved(self, before: float) -> None:
        now = self.motion.seconds
        self.tile_view.update_boxes(lambda area: tiles.turning(self._tiles, area, before, now))
        for view, start in self._solvers:
            if before <= start + _RISING and start <= now:
                view.update()
        if now >= self._spelled + _CHEERING:
            self._leader_view.update()

    def build(self) -> None:
        self.build_heading(self._tiles)
        left = self.body().part(0, 640) if self.scene.leaders else self.body()
        count = self.announced(self._count)
        self.label(left.band(4, 66), count, 46, GOLD, HEAVY, name="status")
        boxes = crowd_boxes(left.band(76, left.h - 80), self.scene.solved, 1, 200, 4)
        for order, (box, name) in enumerate(zip(boxes, self.scene.gains, strict=True)):
            start = self._spelled + (_CHEERING - _RISING) * order / len(boxes)
            self._solvers.append((self._place_solver(box, name, start), start))
        self._leader_view = self.picture(
            self.body().part(676).inset(0, 6),
            self._paint_leaders,
            lambda: self._leaders.spoken(),
            "leaders",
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
            settles = self.match.billing and self.match.billing.is_tie_break
            label = says("common.next" if settles else "match.podium")
            self.button(main, "match.podium", lambda: self.ask(ShowPodium()), label, kind="gold")

    def _count(self) -> str:
        scene = self.scene
        if scene.solved in (0, scene.guessers):
            return tr("together.got_by_all" if scene.solved else "together.got_by_none")
        return tr("together.got_by", n=scene.solved, total=scene.guessers)

    def _place_solver(self, place: Box, name: str, start: float) -> Picture:
        look, label = self.scene.looks[name], 34 * (self.scene.solved <= _MOST_NAMED)

        def paint(painter: QPainter, box: Box) -> None:
            if risen := eased(during(self.motion.seconds, start, _RISING)):
                painter.setOpacity(risen)
                face = box.band(box.h / 4 * (1 - risen), box.h - label).inset(box.h / 20)
                token(painter, face, look, mood=Mood.HAPPY)
                if label:
                    under = box.band(box.h - label, label).inset(8, 0)
                    write_name(painter, under, name, 24, WHITE, CENTRE)

        return self.picture(place, paint, name, f"solver:{name}", shows=lambda: None)

    def _paint_leaders(self, painter: QPainter, area: Box) -> None:
        at = during(self.motion.seconds, self._spelled + _CHEERING, _CLIMBING)
        self._leaders.paint(painter, area, at)
