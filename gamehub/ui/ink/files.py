"""One drawing as a picture file."""

from PySide6.QtCore import QBuffer, QIODevice, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from gamehub.model.ink.drawing import Drawing
from gamehub.model.ink.materials import PAPER
from gamehub.ui.ink.render import paint_drawing

_PAGE = QRect(0, 0, 1600, 1200)


def png_bytes(drawing: Drawing) -> bytes:
    image = QImage(_PAGE.size(), QImage.Format.Format_RGB32)
    _paint_page(image, drawing)
    return image_bytes(image)


def image_bytes(image: QImage) -> bytes:
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(file, b"png").write(image)
    return bytes(file.data().data())


def svg_bytes(drawing: Drawing) -> bytes:
    file = QBuffer()
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The default, SVG Tiny, cannot clip.
    svg.setOutputDevice(file)
    svg.setResolution(96)
    svg.setSize(_PAGE.size())
    svg.setViewBox(_PAGE)
    svg.setTitle("GameHub")
    svg.setDescription("GameHub")
    _paint_page(svg, drawing)
    return bytes(file.data().data())


def _paint_page(device: QPaintDevice, drawing: Drawing) -> None:
    with QPainter(device) as painter:
        painter.fillRect(_PAGE, QColor(PAPER))
        paint_drawing(painter, drawing, QRectF(_PAGE))
