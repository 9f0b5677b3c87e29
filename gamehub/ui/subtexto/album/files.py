"""Revealed rounds as files: one as a picture for a chat, or all of them as a PDF with a cover."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage, QPainter

from gamehub.text import tr
from gamehub.ui.ending.podium import Podium
from gamehub.ui.ink.files import image_bytes
from gamehub.ui.ink.printing import rationed
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import STAGE, WIDTH, Box
from gamehub.ui.kit.paint import LEFT, RIGHT, write
from gamehub.ui.kit.pdf import pdf_bytes
from gamehub.ui.show.lights import CREAM, paint_backdrop
from gamehub.ui.subtexto.album.page import AlbumPage, cells
from gamehub.ui.subtexto.ending.podium import ON_SHOW

# The drawings share it, so that the whole stays under 5 MB and can be sent by mail or in a chat.
# The characters beside them take up to 0.8 MB.
_INK_BYTES = 3_550_000
# In a still longer album, the file may grow instead of its drawings getting coarser.
_MOST_SHARES = 156 + ON_SHOW


def _paint_page(
    painter: QPainter, box: Box, page: AlbumPage, pause: Callable[[], object] = lambda: None
) -> None:
    bar, clues = box.inset(36, 0).band(14, 54), page.clues
    write(painter, bar, "Subtexto", 19, "soft", align=LEFT)
    write(painter, bar, tr("match.round", number=page.view.round), 19, "soft", align=RIGHT)
    write(painter, bar.inset(130, 0), page.heading, 28)
    area = box.inset(12, 0).band(70, box.h - 130)
    for cell, clue in zip(cells(len(clues), area), clues, strict=True):
        pause()
        clue.paint(painter, cell)
    write(painter, box.inset(36, 0).band(box.h - 58, 52), page.totals, 19, "soft")


def _paint_cover(painter: QPainter, box: Box, podium: Podium, date: str) -> None:
    paint_backdrop(painter, box)
    podium(box).paint(painter)
    write(painter, box.band(22, 44), f"{tr('album.title')} · {date}", 28, CREAM)


def round_png(page: AlbumPage) -> bytes:
    image = QImage(1920, 1080, QImage.Format.Format_RGB32)
    image.fill(theme.LIGHT["paper"])
    with theme.on_light_paper(), QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / WIDTH, image.width() / WIDTH)
        _paint_page(painter, STAGE, page)
    return image_bytes(image)


def album_pdf(
    podium: Podium, date: str, pages: Sequence[AlbumPage], report: Callable[[int, int], object]
) -> bytes:
    drawings = ON_SHOW + sum(len(page.clues) for page in pages)
    ration = _INK_BYTES // min(drawings, _MOST_SHARES)

    def paint(number: int, painter: QPainter, size: QSizeF) -> None:
        # The worker gives way to the window in each report, and a page outlasts a frame.
        pause = partial(report, number, len(pages) + 1)
        pause()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = Box(0, 0, size.width(), size.height())
        with rationed(ration, pause):
            if number:
                _paint_page(painter, box, pages[number - 1], pause)
            else:
                _paint_cover(painter, box, podium, date)

    with theme.on_light_paper():
        painted = [partial(paint, number) for number in range(len(pages) + 1)]
        return pdf_bytes(tr("album.title"), WIDTH, painted)
