"""The area that a tap fills, found on a grid of cells (docs/contributing/ink.md has the method).

A mask has one character for each cell, row after row. Read as one huge binary number, it is grown
or shrunk by a few shifts, where a loop over the cells would take seconds.
"""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gamehub.model.ink.drawing import Fill, Stroke
from gamehub.model.ink.materials import PAPER, SHEET_HEIGHT, SHEET_WIDTH
from gamehub.ui.ink.outline import fill_outline, kept_outline, pieces
from gamehub.ui.ink.tracing import OFF, ON, Span, flood, outlines

_CELL = 2  # Sheet units.
_REACH = 8  # Cells. A gap twice this wide is closed.
# A frame of cells that are never on keeps floods and shifts from wrapping round.
_FRAME = 2
_COLUMNS, _ROWS = SHEET_WIDTH // _CELL + 2 * _FRAME, SHEET_HEIGHT // _CELL + 2 * _FRAME
_CELLS = _COLUMNS * _ROWS


def fill_at(strokes: Sequence[Stroke], at: complex, colour: str) -> Fill | None:
    """The fill for a tap. None if it is off the sheet, or on that colour already."""
    if not (0 <= at.real < SHEET_WIDTH and 0 <= at.imag < SHEET_HEIGHT):
        return None
    seed = (int(at.imag) // _CELL + _FRAME) * _COLUMNS + int(at.real) // _CELL + _FRAME
    # A drawing made elsewhere may have more colours than a byte can tell apart: some then share.
    colours = dict.fromkeys([PAPER, colour, *(stroke.colour for stroke in strokes)])
    shades = {each: min(number, 255) for number, each in enumerate(colours, 1)}
    cells = _painted(strokes, shades)
    tapped = cells[seed]
    if tapped == shades[colour]:
        return None
    mask = cells.translate(bytes(ON if shade == tapped else OFF for shade in range(256)))
    if tapped == shades[PAPER]:
        mask = _with_gaps_closed(mask, seed)
    spans = flood(mask, seed, _COLUMNS)
    traced = outlines(_mask_of(spans), spans, _COLUMNS)
    return Fill.inside(([_on_sheet(point) for point in each] for each in traced), colour)


def _on_sheet(point: complex) -> tuple[int, int]:
    return round((point.real - _FRAME) * _CELL), round((point.imag - _FRAME) * _CELL)


def _painted(strokes: Sequence[Stroke], shades: dict[str, int]) -> bytes:
    """The shade of each cell, and 0 for the frame."""
    image = QImage(_COLUMNS, _ROWS, QImage.Format.Format_Alpha8)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        sheet = image.rect().adjusted(_FRAME, _FRAME, -_FRAME, -_FRAME)
        painter.fillRect(sheet, QColor(0, 0, 0, shades[PAPER]))
        painter.setClipRect(sheet)
        painter.translate(_FRAME, _FRAME)
        painter.scale(1 / _CELL, 1 / _CELL)
        painter.setPen(Qt.PenStyle.NoPen)
        for stroke in strokes:
            painter.setBrush(QColor(0, 0, 0, shades[stroke.colour]))
            if isinstance(stroke, Fill):
                painter.drawPath(fill_outline(stroke.packed))
            else:
                for piece in pieces(stroke.packed):
                    painter.drawPath(kept_outline(*piece))
    return bytes(image.constBits())


def _with_gaps_closed(mask: bytes, seed: int) -> bytes:
    """Walls off every roomy place but the seed's, however narrow passages join them."""
    free = _number(mask)
    cores = free & ~_grown(((1 << _CELLS) - 1) & ~free, _REACH)
    near = 1 << (_CELLS - 1 - seed)
    for _ in range(3 * _REACH):  # A tap beside a line belongs to the nearest core.
        if near & cores:
            break
        near = _grown(near, 1) & free
    else:
        return mask
    own = flood(_mask(cores), _CELLS - (near & cores).bit_length(), _COLUMNS)
    others = cores & ~_number(_mask_of(own))
    walled = _mask(free & ~_grown(others, _REACH))
    return walled if walled[seed] == ON else mask


def _grown(cells: int, steps: int) -> int:
    """Grows an area by a square and a cross in turn, which together come near to a disc."""
    for step in range(steps):
        wide = cells | cells << 1 | cells >> 1
        tall = wide if step % 2 else cells
        cells = wide | tall << _COLUMNS | tall >> _COLUMNS
    return cells


def _number(mask: bytes | bytearray) -> int:
    return int(mask, 2)


def _mask(cells: int) -> bytes:
    return f"{cells:0{_CELLS}b}".encode()


def _mask_of(spans: list[Span]) -> bytearray:
    mask = bytearray([OFF]) * _CELLS
    for start, end in spans:
        mask[start:end] = bytes([ON]) * (end - start)
    return mask
