from itertools import pairwise
from math import cos, sin
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QByteArray, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgRenderer

from gamehub.model.ink.drawing import BLANK, Drawing, Stroke
from gamehub.model.ink.erasing import without_erased_ink
from gamehub.model.ink.materials import COLOURS, PAPER
from gamehub.ui.ink.files import png_bytes, svg_bytes
from gamehub.ui.ink.render import paint_drawing, sheet_transform
from gamehub.ui.ink.replay import Replay
from tests.doodles import doodle

pytestmark = pytest.mark.usefixtures("qapp")

CROSSED = Drawing(
    (
        Stroke.through([(-900, 1500, 100), (4900, 1500, 100)], COLOURS[2]),
        Stroke.through([(2000, 1000, 300), (2000, 2000, 300)], PAPER),
        Stroke.through([(500, 500, 100)]),
    )
)


def blank_image(width=400, height=300):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    return image


def picture(drawing, progress=None):
    image = blank_image()
    with QPainter(image) as painter:
        if progress is None:
            paint_drawing(painter, drawing, QRectF(image.rect()))
        else:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setTransform(sheet_transform(QRectF(image.rect())))
            Replay(drawing).paint_up_to(painter, progress)
    return image


def colours(image, *spots):
    return [image.pixelColor(*spot).name().upper() for spot in spots]


def test_a_drawing_stays_inside_its_target_and_the_callers_clip():
    image = blank_image(600, 300)
    with QPainter(image) as painter:
        painter.setClipRect(QRect(0, 100, 600, 200))
        paint_drawing(painter, CROSSED, QRectF(100, 0, 400, 300))
        assert painter.transform().isIdentity()
    seen = colours(image, (98, 150), (101, 150), (502, 150), (150, 50))
    assert seen == [PAPER, COLOURS[2], PAPER, PAPER]


def test_a_replay_grows_from_nothing_to_the_whole_drawing():
    house = doodle("house")
    frames = [picture(house, step / 10) for step in range(11)]
    assert (frames[0], frames[-1]) == (picture(BLANK), picture(house))
    paper = [bytes(frame.constBits()).count(b"\xff") for frame in frames]
    assert all(before > after for before, after in pairwise(paper))


@given(st.lists(st.tuples(st.integers(-60, 60), st.integers(-60, 60)), min_size=1, max_size=30))
def test_thick_ink_has_no_holes_however_it_turns(steps):
    points = [(2000, 1500, 300)]
    for x, y in steps:
        points.append((points[-1][0] + x, points[-1][1] + y, 300))
    image = picture(Drawing((Stroke.through(points),)))
    around = [(0, 0), (11, 0), (-11, 0), (0, 11), (0, -11), (8, 8), (-8, -8), (5, -5), (-5, 5)]
    for x, y, _ in points:
        spots = [(x // 10 + right, y // 10 + down) for right, down in around]
        assert all(image.pixelColor(*spot).lightness() < 90 for spot in spots)


def test_the_png_and_the_svg_show_ink_dots_and_erasing():
    from_svg = blank_image(1600, 1200)
    from_svg.fill(Qt.GlobalColor.black)
    with QPainter(from_svg) as painter:
        QSvgRenderer(QByteArray(svg_bytes(CROSSED))).render(painter)
    for image in (QImage.fromData(png_bytes(CROSSED)), from_svg):
        seen = colours(image, (400, 600), (800, 600), (200, 200), (5, 5))
        assert seen == [COLOURS[2], PAPER, COLOURS[0], PAPER]


def test_files_hold_vectors(tmp_path):
    with QPainter(pdf := QPdfWriter(str(tmp_path / "a.pdf"))) as painter:
        paint_drawing(painter, CROSSED, QRectF(0, 0, pdf.width(), pdf.height()))
    assert b"/Subtype /Image" not in (tmp_path / "a.pdf").read_bytes()
    assert b"<image" not in svg_bytes(CROSSED)


def test_no_frame_of_a_replay_shows_what_was_rubbed_out():
    line = Stroke.through([(x, 1500, 58) for x in range(200, 3900, 100)], COLOURS[2])
    rubbed = Drawing((line, Stroke.through([(2000, 1500, 600), (4000, 1500, 600)], PAPER)))
    frames = [picture(rubbed, step / 20) for step in range(21)]
    width, middle = frames[0].width(), frames[0].height() // 2
    assert {colours(frame, (width * 3 // 4, middle))[0] for frame in frames} == {PAPER}
    assert colours(frames[-1], (width // 4, middle)) == [COLOURS[2]]


@pytest.mark.parametrize("seed", range(6))
def test_a_drawing_looks_the_same_without_its_erased_ink(seed):
    chance = Random(seed)

    def wander(width, colour):
        x, y, heading, points = chance.randrange(4000), chance.randrange(3000), 0, []
        for _ in range(60):
            heading += chance.uniform(-0.4, 0.4)
            x, y = x + 50 * cos(heading), y + 50 * sin(heading)
            points.append((round(x), round(y), width))
        return Stroke.through(points, colour)

    drawn = Drawing(
        tuple(wander(*chance.choice([(58, COLOURS[0]), (400, PAPER)])) for _ in range(16))
    )
    kept = without_erased_ink(drawn)
    assert sum(map(len, kept.strokes)) < sum(map(len, drawn.strokes))
    before, after = (bytes(picture(each).constBits()) for each in (drawn, kept))
    assert sum(abs(a - b) > 128 for a, b in zip(before, after, strict=True)) < 30


def test_a_word_that_is_rubbed_out_by_tracing_it_leaves_no_stroke_at_all():
    letter = [(500, 500), (500, 1500), (1200, 1500)]
    elsewhere = Stroke.through([(3000, 500, 58), (3000, 1500, 58)])
    ink = Stroke.through([(*at, 58) for at in letter])
    eraser = Stroke.through([(*at, 300) for at in letter], PAPER)
    assert without_erased_ink(Drawing((elsewhere, ink, eraser))) == Drawing((elsewhere,))


def test_nor_does_the_tracing_stay_under_a_patch_that_was_then_scrubbed():
    ground = Stroke.through([(0, 1000, 1000), (3000, 1000, 1000)], COLOURS[2])
    tracing = Stroke.through([(900, 900, 60), (1100, 1100, 60)], PAPER)
    scrubbing = Stroke.through([(800, 1000, 600), (1200, 1000, 600)], PAPER)
    kept = without_erased_ink(Drawing((ground, tracing, scrubbing)))
    assert kept == Drawing((ground, scrubbing))
