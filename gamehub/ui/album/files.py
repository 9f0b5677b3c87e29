"""Revealed rounds as files: one as a picture for a chat, or all of them as a PDF with a cover."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPaintDevice, QPainter, QPdfWriter

from gamehub.text import tr
from gamehub.ui.album.page import Page, cells
from gamehub.ui.ending.podium import Podium
from gamehub.ui.ink.files import image_bytes
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import WIDTH, Box
from gamehub.ui.kit.paint import LEFT, RIGHT, write
from gamehub.ui.show.lights import CREAM, paint_backdrop


@contextmanager
def _painting(device: QPaintDevice) -> Iterator[tuple[QPainter, Box]]:
    """In stage units, as wide as the stage and as tall as the device."""
    with theme.on_light_paper(), QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        unit = device.width() / WIDTH
        painter.scale(unit, unit)
        yield painter, Box(0, 0, WIDTH, device.height() / unit)


def _paint_page(painter: QPainter, box: Box, page: Page) -> None:
    bar, clues = box.inset(36, 0).band(14, 54), page.clues
    write(painter, bar, "Subtexto", 19, "soft", align=LEFT)
    write(painter, bar, tr("match.round", number=page.view.round), 19, "soft", align=RIGHT)
    write(painter, bar.inset(130, 0), page.heading, 28)
    area = box.inset(24, 0).band(76, box.h - 150)
    for cell, clue in zip(cells(len(clues), area), clues, strict=True):
        clue.paint(painter, cell)
    write(painter, box.inset(36, 0).band(box.h - 68, 56), page.totals, 19, "soft")


def round_png(page: Page) -> bytes:
    image = QImage(1920, 1080, QImage.Format.Format_RGB32)
    image.fill(theme.LIGHT["paper"])
    with _painting(image) as (painter, box):
        _paint_page(painter, box, page)
    return image_bytes(image)


def album_pdf(
    podium: Podium, date: str, pages: Sequence[Page], report: Callable[[int, int], object]
) -> bytes:
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(file)
    pdf.setTitle(tr("album.title"))
    pdf.setCreator("GameHub")
    size = QPageSize(QPageSize.PageSizeId.A4)
    pdf.setPageLayout(
        QPageLayout(size, QPageLayout.Orientation.Landscape, QMarginsF(14, 14, 14, 14))
    )
    with _painting(pdf) as (painter, box):
        paint_backdrop(painter, box)
        podium(box).paint(painter)
        write(painter, box.band(22, 44), f"{tr('album.title')} · {date}", 28, CREAM)
        for done, page in enumerate(pages):
            report(done, len(pages))
            pdf.newPage()
            _paint_page(painter, box, page)
    return bytes(file.data().data())
