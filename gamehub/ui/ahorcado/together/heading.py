"""The top of the stage: the word's tiles and its hint, which leave more room to a larger crowd."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtGui import QPainter

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.session.ahorcado.scenes import BoardScene
from gamehub.text import tr
from gamehub.ui.ahorcado.board.animation_clock import AnimationClock
from gamehub.ui.ahorcado.board.commentary import hint_text
from gamehub.ui.ahorcado.board.tiles import Tile, paint_tiles, spoken_board
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.widgets import Picture
from gamehub.ui.show.lights import NIGHT, WHITE, paint_backdrop
from gamehub.ui.table.screen import MatchScreen, OpenMatch

_Scene = TypeVar("_Scene", bound=BoardScene)
FOOT = Box(32, 652, 1216, 52)
_TOP, _MARGIN, _LONG_HINT = 62, 160, 60


class WordScreen(MatchScreen[_Scene]):
    """The base of the table's screens. `moved` is called at each frame of `motion`."""

    backdrop = NIGHT
    says_whose_turn = False
    every = 1

    def __init__(self, match: OpenMatch, scene: _Scene) -> None:
        super().__init__(match, scene)
        self.motion = AnimationClock(self, self.moved, self.every)

    def moved(self, before: float) -> None:
        raise NotImplementedError

    @property
    def on_stage(self) -> bool:
        return self.backdrop == NIGHT

    def round_title(self) -> str:
        return tr("ahorcado.word_of", number=self.scene.round, total=self.scene.rounds)

    def tile_area(self) -> Box:
        players = len(self.scene.players)
        height = 200 if players <= MOST_SEATED else 140 if players <= 3 * MOST_SEATED else 112
        return Box(_MARGIN, _TOP, FOOT.right + FOOT.x - 2 * _MARGIN, height)

    def _hint_area(self) -> Box:
        length = len(hint_text(self.scene))
        height = 8 if not length else 52 if length <= _LONG_HINT else 76
        return FOOT._replace(y=self.tile_area().bottom, h=height)

    def body(self) -> Box:
        top = self._hint_area().bottom + 2
        return FOOT._replace(y=top, h=FOOT.y - 6 - top)

    def build_heading(self, tiles: Sequence[Tile]) -> None:
        def paint(painter: QPainter, box: Box) -> None:
            paint_tiles(painter, box, tiles, self.motion.seconds, on_stage=self.on_stage)

        if self.on_stage:
            self.place(None, Picture(paint_backdrop))
        board = self.scene.board
        self.tile_view = self.picture(
            self.tile_area, paint, lambda: spoken_board(board), "board", shows=lambda: None
        )
        ink = WHITE if self.on_stage else "ink"
        self.label(self._hint_area, lambda: hint_text(self.scene), 38, ink, name="hint")
        self.match_bar(self.game_title)
