"""Renders the icon's drawing in the forms that each system wants.

Run as a script, it brings resources/icons/gamehub.png up to date with the drawing.
"""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QLinearGradient, QPainter
from PySide6.QtSvg import QSvgRenderer

from project import ROOT, require

DRAWING = ROOT / "resources" / "icons" / "gamehub.svg"
WINDOW_ICON = DRAWING.with_suffix(".png")


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    QSvgRenderer(str(DRAWING)).render(painter)
    painter.end()
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def write_ico(path: Path) -> Path:
    pictures = {side: png(side) for side in (16, 24, 32, 48, 64, 256)}
    head = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(head) + 16 * len(pictures)
    for side, picture in pictures.items():
        head += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path.write_bytes(head + b"".join(pictures.values()))
    return path


def write_panel(path: Path) -> None:
    """The installer's side picture: the icon on the stage, at twice NSIS's size."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    light = QLinearGradient(0, 0, 0, image.height())
    light.setStops([(0.0, QColor("#39427F")), (1.0, QColor("#161A33"))])
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
        QSvgRenderer(str(DRAWING)).render(painter, QRectF(54, 120, 220, 220))
    require(image.save(str(path)), f"{path} could not be written.")


def write_icns(path: Path) -> Path:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    path.write_bytes(chunk(b"icns", b"".join(chunk(kind, png(sides[kind])) for kind in sides)))
    return path


if __name__ == "__main__":
    WINDOW_ICON.write_bytes(png(256))
