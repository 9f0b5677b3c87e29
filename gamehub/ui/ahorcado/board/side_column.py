"""The column beside the board: the misses, the meadow, and what the variant keeps under it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.view import RoundView
from gamehub.model.words.characters import clusters
from gamehub.text import isolated, tr
from gamehub.ui.ahorcado.board import chips
from gamehub.ui.ahorcado.board.animation import SECONDS, Animation, Reaction, paint_animation
from gamehub.ui.ahorcado.board.animation_clock import AnimationClock
from gamehub.ui.ahorcado.board.commentary import bet_result, misses_left, misses_that_count
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import RIGHT, shortened, write
from gamehub.ui.kit.sprites import paint_cached
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import HEAVY, PLAIN

_COLUMN = Box(24, 0, 400, 720)
_TOP, _BOTTOM = 112, 704
_LEFT, _TRIED, _CHIPS, _GALLERY = 36, 50, 100, 96
_MOST_HANGED = 5


class SideColumn:
    def __init__(
        self,
        stage: Stage,
        board: Callable[[], RoundView],
        balloons: Callable[[], bool],
        animation_clock: AnimationClock,
    ) -> None:
        self._stage, self._board, self._balloons = stage, board, balloons
        self._animation_clock = animation_clock

    @property
    def animation(self) -> Animation:
        return Animation.of(self._board(), balloons=self._balloons())

    @property
    def seconds(self) -> float:
        """How long the latest move takes to show."""
        return max(SECONDS[self.animation.reaction], chips.SECONDS if self._change else 0)

    @property
    def _change(self) -> int:
        return chips.change_of(self._board().event)

    def _open(self) -> bool:
        return not (self._board().solver or self._board().lost)

    def _has_gallery(self) -> bool:
        """Whether those who were hanged are shown. The second display keeps no such list."""
        return bool(self._board().hanged) and not self._stage.app.is_second_screen

    def _row(self, index: int) -> Box:
        """The box of one row. The first, the meadow, takes whatever the others leave."""
        now = self._board()
        kept = _CHIPS if now.points is not None else _GALLERY if self._has_gallery() else 0
        under = [_LEFT, _TRIED if now.attempts else 0, kept]
        heights = [_BOTTOM - _TOP - sum(under), *under]
        return _COLUMN.band(_TOP + sum(heights[:index]), heights[index])

    def pardon_box(self) -> Box:
        """The pardon button's box: on the meadow, so that nothing moves to make room for it."""
        meadow = self._row(0)
        return meadow.band(meadow.h - 50, 40).part(12, 178)

    def build(self) -> None:
        stage, board = self._stage, self._board
        misses = _COLUMN.band(65, 45)
        stage.label(misses, lambda: misses_that_count(board()), 34, "wrong", HEAVY, name="misses")
        self._meadow = stage.picture(
            partial(self._row, 0),
            lambda painter, box: paint_animation(
                painter, box, self.animation, self._animation_clock.seconds
            ),
            lambda: misses_left(board()) if self._open() else "",
            "gallows",
            shows=self._balloons,
        )
        self._meadow.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        with stage.when(self._open):
            stage.label(
                partial(self._row, 1),
                lambda: misses_left(board()),
                22,
                lambda: "wrong" if board().parts == PARTS - 1 else "soft",
                name="left",
            )
        with stage.when(lambda: board().attempts):
            stage.label(partial(self._row, 2), self._tried, 20, "wrong", PLAIN, name="attempts")
        if board().points is not None:
            self._build_chips()
        with stage.when(self._has_gallery):
            stage.picture(
                partial(self._row, 3),
                self._paint_gallery,
                lambda: f"{self._gallery_title()}: {', '.join(board().hanged)}",
                "hanged",
                shows=lambda: (board().hanged, self._balloons()),
            )

    def moved(self, before: float) -> None:
        """Repaints what differs from the frame at that time."""
        if before <= SECONDS[self.animation.reaction]:
            self._meadow.update()
        if self._board().points is not None and before <= chips.SECONDS:
            self._chips.update()

    def _tried(self) -> str:
        """The latest few attempts, each cut short: one may be as long as a paragraph."""
        latest = map(clusters, self._board().attempts[-4:])
        short = ("".join(a if len(a) <= 24 else [*a[:23], "…"]) for a in latest)
        return tr("ahorcado.tried", attempts=" · ".join(map(isolated, short)))

    def _build_chips(self) -> None:
        stage, board = self._stage, self._board

        def paint(painter: QPainter, box: Box) -> None:
            chips.paint_chips(
                painter, box, board().points or 0, self._change, self._animation_clock.seconds
            )

        self._chips = stage.picture(
            lambda: self._row(3).band(0, 64).part(0, 268), paint, shows=lambda: None
        )
        held = says("ahorcado.chips", n=lambda: board().points)
        stage.label(
            lambda: self._row(3).band(8, 56).part(-132), held, 28, "ink", HEAVY, RIGHT, "points"
        )
        stage.label(
            lambda: self._row(3).band(66, 34),
            lambda: bet_result(board().event),
            weight=PLAIN,
            name="ledger",
        )

    def _gallery_title(self) -> str:
        return tr("ahorcado.gallery_gentle" if self._balloons() else "ahorcado.gallery")

    def _paint_gallery(self, painter: QPainter, box: Box) -> None:
        hanged = self._board().hanged[-_MOST_HANGED:]
        asleep = Animation(Reaction.LOSS, PARTS, self._balloons())
        for cell, name in zip(box.row(len(hanged), 130, 2), hanged, strict=True):
            picture = cell.band(0, cell.h - 24)
            picture = picture.centred(min(cell.w, picture.h * 0.9), picture.h)
            paint_cached(painter, picture, asleep, partial(paint_animation, animation=asleep))
            write(painter, cell.band(cell.h - 24, 24), shortened(name, cell.w - 2, 17), 17)
