"""Revealed rounds as files: one as a picture for a chat, or all of them as a PDF."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPaintDevice, QPainter, QPdfWriter

from gamehub.model.subtexto.view import SubtextoView
from gamehub.text import tr
from gamehub.ui.ink.files import image_bytes
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import HEIGHT, STAGE, WIDTH, Box
from gamehub.ui.kit.paint import LEFT, RIGHT, map_onto, write
from gamehub.ui.subtexto.scene import Scene
from gamehub.ui.wording import ranking


@contextmanager
def _on_light_paper(device: QPaintDevice) -> Iterator[QPainter]:
    dark, theme.dark = theme.dark, False
    try:
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            map_onto(painter, Box(0, 0, device.width(), device.height()), WIDTH, HEIGHT)
            yield painter
    finally:
        theme.dark = dark


def _paint_round(
    painter: QPainter, view: SubtextoView, looks: Mapping[str, int], on_paper: bool
) -> None:
    now = view.latest
    assert now is not None and now.reveal is not None
    bar = Box(32, 10, 1216, 54)
    write(painter, bar, "Subtexto", 19, "soft", align=LEFT)
    write(painter, bar, tr("match.round", number=view.round), 19, "soft", align=RIGHT)
    write(
        painter,
        bar.inset(160, 0),
        tr("subtexto.step_3", dealer=now.dealer, partner=now.reveal.partner),
        26,
    )
    for piece in Scene(now, looks, on_paper=on_paper).pieces():
        piece.art(painter, piece.box)
    totals = " · ".join(f"{name} {view.scores[name]}" for name in ranking(view.places))
    write(
        painter,
        STAGE.band(640, 56).part(456, 792),
        tr("album.totals", totals=totals),
        18,
        "soft",
        align=RIGHT,
    )


def round_png(view: SubtextoView, looks: Mapping[str, int], on_paper: bool) -> bytes:
    image = QImage(1920, 1080, QImage.Format.Format_RGB32)
    image.fill(theme.LIGHT["paper"])
    with _on_light_paper(image) as painter:
        _paint_round(painter, view, looks, on_paper)
    return image_bytes(image)


def album_pdf(rounds: Sequence[SubtextoView], looks: Mapping[str, int], on_paper: bool) -> bytes:
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(file)
    pdf.setTitle(tr("album.title"))
    pdf.setCreator("GameHub")
    page = QPageSize(QPageSize.PageSizeId.A4)
    pdf.setPageLayout(
        QPageLayout(page, QPageLayout.Orientation.Landscape, QMarginsF(14, 14, 14, 14))
    )
    with _on_light_paper(pdf) as painter:
        for number, view in enumerate(rounds):
            if number:
                pdf.newPage()
            _paint_round(painter, view, looks, on_paper)
    return bytes(file.data().data())
