import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QImage, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgRenderer

from gamehub.model.ink.drawing import MAX_FILLS, Drawing, Fill, Stroke
from gamehub.model.ink.materials import COLOURS, PAPER
from gamehub.ui.ink.files import png_bytes, svg_bytes
from gamehub.ui.ink.fill import fill_at
from gamehub.ui.ink.render import paint_drawing
from tests.ui.ink.test_render import blank_image, colours, picture

pytestmark = pytest.mark.usefixtures("qapp")

BLACK, RED, BLUE = COLOURS[0], COLOURS[2], COLOURS[5]


def line(*corners, width=58):
    return Stroke.through([(x, y, width) for x, y in corners])


def box(gap=0, width=58):
    """Open in the middle of its top, by `gap` units of paper."""
    half = (gap + width) // 2 if gap else 0
    corners = [(3000, 500), (3000, 2500), (1000, 2500), (1000, 500)]
    return line((2000 + half, 500), *corners, (2000 - half, 500), width=width)


def filled(strokes, *taps):
    strokes = list(strokes)
    for at, colour in taps:
        strokes.append(fill_at(strokes, at, colour))
    return Drawing(tuple(strokes))


def test_a_fill_stays_inside_lines_and_outside_islands():
    island = line((1400, 900), (1800, 900), (1800, 1300), (1400, 1300), (1400, 900))
    image = picture(filled([box(), island], (2500 + 2000j, RED)))
    seen = colours(image, (250, 200), (120, 70), (160, 110), (50, 50), (100, 150))
    assert seen == [RED, RED, PAPER, PAPER, BLACK]


@pytest.mark.parametrize("tap", [2000 + 1500j, 1034 + 1500j, 1034 + 534j])
@pytest.mark.parametrize(("gap", "outside"), [(24, PAPER), (60, RED)])
def test_a_small_gap_holds_and_a_wide_one_leaks(gap, outside, tap):
    image = picture(filled([box(gap)], (tap, RED)))
    assert colours(image, (200, 150), (50, 50)) == [RED, outside]


def test_no_paper_shows_along_the_ink_or_in_a_sharp_corner():
    wedge = line((200, 1500), (3800, 1200), (3800, 1800), (200, 1500))
    drawing = filled([wedge], (3000 + 1500j, RED), (10 + 10j, BLUE))
    image = QImage.fromData(png_bytes(drawing)).convertToFormat(QImage.Format.Format_Grayscale8)
    assert max(bytes(image.constBits())) < 160


def test_filling_again_and_again_does_not_wear_a_thin_line_away():
    taps = [(at, colour) for colour in (RED, BLUE) * 4 for at in (2000 + 1500j, 10 + 10j)]
    image = QImage.fromData(png_bytes(filled([box(width=26)], *taps)))
    across = colours(image, *((x, 600) for x in range(385, 415)))
    assert across.count(BLACK) >= 6
    assert RED not in across


def test_a_fill_appears_whole_in_the_replay_and_is_a_vector_in_files(tmp_path):
    drawing = filled([box(), line((1500, 1000), width=300)], (2000 + 1500j, RED))
    frames = [picture(drawing, step / 20) for step in range(21)]
    assert {tuple(colours(frame, (110, 240), (290, 60))) for frame in frames} == {
        (PAPER, PAPER),
        (RED, RED),
    }
    from_svg = blank_image(1600, 1200)
    with QPainter(from_svg) as painter:
        QSvgRenderer(QByteArray(svg_bytes(drawing))).render(painter)
    for image in (QImage.fromData(png_bytes(drawing)), from_svg):
        assert colours(image, (800, 600), (600, 400), (5, 5)) == [RED, BLACK, PAPER]
    with QPainter(pdf := QPdfWriter(str(tmp_path / "a.pdf"))) as painter:
        paint_drawing(painter, drawing, QRectF(0, 0, pdf.width(), pdf.height()))
    assert b"/Subtype /Image" not in (tmp_path / "a.pdf").read_bytes()
    assert b"<image" not in svg_bytes(drawing)


SPOTS = st.tuples(st.integers(0, 3999), st.integers(0, 2999))


@settings(max_examples=15)
@given(st.lists(SPOTS, min_size=1, max_size=12), SPOTS)
def test_any_tap_gives_a_fill_that_covers_it_and_can_be_stored(corners, tap):
    drawing = filled([line(*corners, width=26)], (complex(*tap), RED))
    assert Drawing.from_json(json.loads(json.dumps(drawing.to_json()))) == drawing
    image = blank_image(4000, 3000)
    with QPainter(image) as painter:
        paint_drawing(painter, drawing, QRectF(image.rect()))
    assert colours(image, tap) == [RED]


@pytest.mark.parametrize("click_to_draw", [False, True])
def test_a_click_fills_and_is_undone_redone_and_restored(desk, click_to_draw):
    desk.hand_over([box().to_json()])
    empty = desk.shown()
    desk.canvas.click_to_draw, desk.canvas.filling, desk.canvas.colour = click_to_draw, True, 2
    desk.drag((200, 150))
    desk.drag((210, 150))
    assert len(desk.steps) == 2
    full = desk.shown()
    assert colours(full, (200, 150), (50, 50)) == [RED, PAPER]
    assert full == desk.painted()
    desk.canvas.undo()
    assert desk.shown() == empty
    desk.canvas.redo()
    assert desk.shown() == full
    desk.hand_over(desk.steps)
    assert desk.shown() == full


def test_the_eraser_and_the_fill_turn_each_other_off(desk):
    desk.canvas.erasing = desk.canvas.filling = True
    assert not desk.canvas.erasing
    desk.canvas.erasing = True
    assert not desk.canvas.filling


def test_one_fill_too_many_is_refused_aloud(desk, qtbot):
    desk.hand_over([Fill.inside([[(0, 0), (9, 0), (0, 9)]], RED).to_json()] * MAX_FILLS)
    desk.canvas.filling = True
    with qtbot.waitSignal(desk.canvas.full):
        desk.drag((200, 150))
    desk.canvas.undo()
    desk.drag((200, 150))
    assert desk.inked((300, 200)) == [True]
