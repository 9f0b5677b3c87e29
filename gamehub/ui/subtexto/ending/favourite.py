"""The table picks its favourite drawing."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.session.subtexto.scenes import FinishedWithGallery
from gamehub.text import isolated, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.live import Slot
from gamehub.ui.kit.paint import shortened, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.subtexto.sheets import paint_sheet

_COLUMNS, _ROWS = 4, 2
_PAGE = _COLUMNS * _ROWS


class PickDrawing(Dialog):
    """Shows the gallery a page at a time. `picked` is given the chosen drawing's index."""

    def __init__(
        self, app: Shell, scene: FinishedWithGallery, picked: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._gallery, self._favourite, self._picked = scene.gallery, scene.favourite, picked
        self._page = (scene.favourite or 0) // _PAGE

    def build(self) -> None:
        body = self.frame(tr("ending.which_favourite"), 1160, 520, Answer("common.close"))
        columns = min(_COLUMNS, ceil(len(self._gallery) / _ROWS))
        cells = body.band(0, 470).centred(columns * 272, 470).grid(columns, _ROWS, 4)

        def drawing(slot: Slot[int]) -> None:
            self.button(
                cells[slot.index],
                lambda: f"exhibit:{slot.item}",
                lambda: self.dismiss(partial(self._picked, slot.item)),
                lambda: self._caption(slot.item),
                kind="quiet",
                radius=18,
                art=lambda painter, box: self._paint(painter, box, slot.item),
            )

        def later() -> range:
            return range(self._page * _PAGE, len(self._gallery))

        self.each(lambda: later()[:_PAGE], drawing)
        self.pager(body.band(474, 46), lambda: self._page, lambda: len(later()) > _PAGE, self._turn)
        self.answers()

    def _turn(self, page: int) -> None:
        self._page = page
        self.sync()

    def _caption(self, at: int) -> str:
        return f"{isolated(self._gallery[at].word)} · {isolated(self._gallery[at].author)}"

    def _paint(self, painter: QPainter, box: Box, at: int) -> None:
        chosen, sheet = at == self._favourite, box.band(0, box.w * 3 / 4)
        edge = "action" if chosen else "line"
        paint_sheet(painter, sheet, self._gallery[at].drawing, edge=edge, ticked=chosen)
        write(painter, box.band(sheet.h - 4, 36), shortened(self._caption(at), box.w - 8, 19), 19)
