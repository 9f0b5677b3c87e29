"""The table's screens while everybody guesses. Neither is given a letter."""

from dataclasses import replace
from functools import cached_property, lru_cache

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.view import CellState
from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM
from gamehub.session.ahorcado.requests import EndWord, PauseWord, PlayHere
from gamehub.session.ahorcado.together.scenes import GuessingTogether
from gamehub.session.seats import Controller
from gamehub.text import language, tr
from gamehub.ui.ahorcado.art.shapes import during
from gamehub.ui.ahorcado.board.tiles import tiles_of
from gamehub.ui.ahorcado.together.clock import place_clock
from gamehub.ui.ahorcado.together.heading import FOOT, WordScreen
from gamehub.ui.ahorcado.together.players import Player, bar_area, paint_for_teacher, paint_on_stage
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.widgets import Picture
from gamehub.ui.show.lights import GOLD
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.table import changes
from gamehub.ui.table.screen import OpenMatch

_CLOCK = Box(1134, 66, 112, 112)
_HOP_SECONDS = 0.6


@lru_cache(maxsize=2 * MOST_IN_A_ROOM)
def _spoken(player: Player, language: str) -> str:
    return player.spoken()


def _but_for_progress(scene: GuessingTogether) -> GuessingTogether:
    return replace(scene, progress={}, solvers=(), waiting=())


class TogetherStage(WordScreen[GuessingTogether]):
    """The blanks, the clock and everybody's character. It shows nobody's misses."""

    every = 2  # A phone that asks during a frame waits for it, and a hop is smooth enough.
    player = Player.on_stage
    paint_player = staticmethod(paint_on_stage)

    def __init__(self, match: OpenMatch, scene: GuessingTogether) -> None:
        super().__init__(match, scene)
        self._views: list[Picture] = []
        self._players: list[Player] = []
        self._hopping: set[str] = set()
        self._take_in(scene)

    @cached_property
    def _cells(self) -> int:
        return self.scene.board.marks.count(CellState.HIDDEN)

    def _take_in(self, scene: GuessingTogether) -> None:
        seats = (seat for seat in scene.seats if seat.name in scene.progress)
        self._players[:] = [self.player(scene, seat, self._cells) for seat in seats]
        self._boxes = self.lay_out(len(self._players))

    def lay_out(self, count: int) -> list[Box]:
        return crowd_boxes(self.body(), count, 1.1, 230)

    def show_scene(self, scene: GuessingTogether) -> None:
        before, shown, self.scene = self.scene, self._players[:], scene
        self._take_in(scene)
        if len(shown) == len(self._players) and _but_for_progress(before) == _but_for_progress(
            scene
        ):
            self.refresh(self._status_view)
            for view, old, new in zip(self._views, shown, self._players, strict=False):
                if old != new:
                    self._show_change(view, old, new)
        else:
            self.sync()
        fresh = {*scene.solvers} - {*before.solvers}
        if fresh and self.on_stage:
            self.moved(0)
            self._hopping = fresh
            self.motion.play(_HOP_SECONDS)
            self.app.sound(Sound.HIT)

    def _show_change(self, view: Picture, old: Player, new: Player) -> None:
        view.speak(_spoken(new, language()))
        if self.on_stage and old._replace(share=new.share) == new:
            view.update_boxes(lambda box: [bar_area(box).band(1, bar_area(box).h - 1)])
        else:
            self.refresh(view)

    def moved(self, before: float) -> None:
        for view, player in zip(self._views, self._players, strict=False):
            if player.name in self._hopping:
                view.update()

    def build(self) -> None:
        self.build_heading(tiles_of(self.scene.board))
        place_clock(self, _CLOCK, lambda: self.scene.time, on_stage=self.on_stage)
        self.each(lambda: self._players, self._place_player)
        ink, status = GOLD if self.on_stage else "action", self.announced(self._status)
        room, size = (FOOT, 38) if self.app.is_second_screen else (FOOT.part(0, 560), 30)
        self._status_view = self.label(room, status, size, ink, HEAVY, LEFT, "status")
        self._build_controls("ghost" if self.on_stage else "plain")

    def _place_player(self, slot: Slot[Player]) -> None:
        def paint(painter: QPainter, box: Box) -> None:
            hops = slot.item.name in self._hopping
            hop = during(self.motion.seconds, 0, _HOP_SECONDS) if hops else 0
            self.paint_player(painter, box, slot.item, hop)

        def spoken() -> str:
            return _spoken(slot.item, language())

        box, name = (lambda: self._boxes[slot.index]), (lambda: f"player:{slot.item.name}")
        self._views.append(self.picture(box, paint, spoken, name, shows=lambda: slot.item))

    def _status(self) -> str:
        scene = self.scene
        if scene.paused:
            return tr("together.paused")
        if scene.time_is_up:
            return tr("together.collecting")
        if scene.closing:
            return tr("together.last_seconds")
        if not scene.solvers:
            return tr("together.go")
        key = "together.solved_first" if scene.options.bonus else "together.solved_so_far"
        return tr(key, n=len(scene.solvers), name=scene.solvers[0])

    def _build_controls(self, kind: str) -> None:
        here, end, pause = FOOT.part(572, 216), FOOT.part(798, 220), FOOT.part(1028)
        with self.when(lambda: PlayHere in self.scene.may and self._due_here()):
            self.button(here, "together.play_here", self._play_here, kind=kind)
        self.button(end, "together.end_word", lambda: self.ask(EndWord()), kind=kind)
        self.button(
            pause,
            "together.pause",
            lambda: self.ask(PauseWord(not self.scene.paused)),
            says(lambda: "together.resume" if self.scene.paused else "together.pause"),
            kind=lambda: "gold" if self.scene.paused else kind,
        )

    def _due_here(self) -> list[str]:
        here = (seat.name for seat in self.scene.seats if seat.controller is Controller.LAPTOP)
        return [name for name in here if name in self.scene.waiting]

    def _play_here(self) -> None:
        def take(name: str) -> None:
            self.ask(PlayHere(name))

        names = self._due_here()
        if names[1:]:
            changes.pick_player(self.match, "together.who_here", "match.no_peeking", names, take)
        else:
            take(names[0])


class TeachersGrid(TogetherStage):
    """For the laptop while the stage is on another display: it has everybody's misses too."""

    backdrop = "paper"
    player = Player.for_teacher
    paint_player = staticmethod(paint_for_teacher)

    def lay_out(self, count: int) -> list[Box]:
        return crowd_boxes(self.body(), count, 2.2, 96, 5)
