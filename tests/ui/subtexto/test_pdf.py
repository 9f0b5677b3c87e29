"""PDFs, as another program reads them."""

import shutil
import subprocess
from cmath import rect
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontDatabase, QImage

from gamehub.model.engine.match import Match
from gamehub.model.ink.drawing import Drawing, Fill, Stroke
from gamehub.model.ink.materials import COLOURS, PAPER
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.moves import Draw
from gamehub.ui.ink.printing import place_drawing, rationed
from gamehub.ui.ink.render import paint_drawing
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, write
from gamehub.ui.kit.pdf import pdf_bytes
from gamehub.ui.show.sheets import FramedDrawing
from gamehub.ui.subtexto.album.cover import cover
from gamehub.ui.subtexto.album.files import album_pdf
from gamehub.ui.subtexto.album.page import AlbumPage
from tests.model.playing import NAMES, deal, votes

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")


def pictures(folder, *pages, dots=20):
    (folder / "file.pdf").write_bytes(pdf_bytes("Álbum", 100, pages))
    files = folder / "file.pdf", folder / "page"
    subprocess.check_call(["pdftoppm", "-r", str(dots), "-png", *files])
    return [QImage(str(path)) for path in sorted(folder.glob("page*.png"))]


@needs_poppler
def test_each_page_is_painted_in_order_up_to_its_margins(application, tmp_path):
    def fill(colour, painter, size):
        panel(painter, Box(0, 0, size.width(), size.height()), colour, None, 0)

    colours = ["#ff0000", "#00ff00", "#0000ff"]
    pages = pictures(tmp_path, *(partial(fill, colour) for colour in colours))
    for page, colour in zip(pages, colours, strict=True):
        right, bottom = page.width() - 1, page.height() - 1
        spots = (1, 1), (6, 6), (right - 6, bottom - 6), (right - 1, bottom - 1)
        seen = [page.pixelColor(*spot).name() for spot in spots]
        assert seen == ["#ffffff", colour, colour, "#ffffff"]


def test_a_page_that_raises_stops_the_rest(application):
    painted = []

    def page(number, painter, size):
        painted.append(number)
        if number == 1:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        pdf_bytes("Álbum", 100, [partial(page, number) for number in range(4)])
    assert painted == [0, 1]


@needs_poppler
def test_an_emoji_on_a_faint_panel_is_not_faint(application, tmp_path):
    if "Noto Color Emoji" not in QFontDatabase.families():
        pytest.skip("needs Noto Color Emoji")

    def page(painter, size):
        panel(painter, box := Box(0, 0, size.width(), size.height()), "#11000000", None)
        write(painter, box, "🔴", 40)

    [picture] = pictures(tmp_path, page)
    assert picture.pixelColor(picture.rect().center()).saturation() > 150


def wandering(chance, strokes=30):
    """As a hand draws: each stroke has 100 points, and curves and swells gently."""

    def points():
        at, heading, bend, width = complex(chance.random() * 4000, chance.random() * 3000), 0, 0, 50
        for _ in range(100):
            bend = 0.9 * bend + chance.gauss(0, 0.04)
            heading, width = heading + bend, min(64, max(35, width + chance.gauss(0, 1)))
            at += rect(28, heading)
            yield round(at.real), round(at.imag), round(width)

    return Drawing(tuple(Stroke.through(points(), chance.choice(COLOURS)) for _ in range(strokes)))


def jagged(chance, fills=5):
    def corners():
        return [(chance.randrange(4000), chance.randrange(3000)) for _ in range(2000)]

    return Drawing(tuple(Fill.inside([corners()], colour) for colour in COLOURS[:fills]))


def test_an_album_of_twelve_rounds_for_twelve_is_under_five_megabytes(application, tmp_path):
    chance = Random(1)
    match = Match.begin(Store(tmp_path), "subtexto", NAMES[:12], {"rounds": 12})
    for _ in range(12):
        view = match.view()
        sheets = [Draw(name, wandering(chance)) for name in view.players]
        match.play(deal(view), *sheets, *votes(view, "ABC" * 4))
        match.reveal_up_to(None)
    looks = {name: look for look, name in enumerate(NAMES[:12])}
    pages = [AlbumPage(view, looks) for view in match.rounds_seen()]
    file = album_pdf(cover(match, pages), "hoy", pages, lambda *_: None)
    assert len(file) < 5_000_000
    assert file.count(b"/Type /Page\n") == 13 and b"/Subtype /Image" not in file


def printed(drawing, ration, painter, size):
    with rationed(ration, lambda: None):
        place_drawing(painter, drawing, QRectF(0, 0, 20, 15))


@pytest.mark.parametrize(
    "make", [partial(wandering, strokes=60), partial(wandering, strokes=250), jagged]
)
def test_a_crowded_drawing_keeps_to_its_ration(application, make):
    blank, full = (
        len(pdf_bytes("", 100, [partial(printed, drawing, 24_000)]))
        for drawing in (Drawing(()), make(Random(1)))
    )
    assert 8_000 < full - blank < 24_500


@needs_poppler
@pytest.mark.parametrize(
    ("ration", "as_picture", "astray"),
    [(10**6, False, 0), (24_000, False, 60), (15_000, True, 400)],
)
def test_a_printed_drawing_looks_like_its_outlines(
    application, tmp_path, ration, as_picture, astray
):
    ring = (500 + 500j + rect(450, turn / 500) for turn in range(3141))
    strokes = (
        Fill.inside([[(round(at.real), round(at.imag)) for at in ring]], COLOURS[2]),
        Stroke.through([(500, 500, 300)], PAPER),
        Stroke.through([(1200, 300, 20), (3700, 500, 500)]),
        Stroke.through([(3000, 2500, 200), (3900, 2500, 200), (3400, 2500, 200)]),
        *wandering(Random(1), 3).strokes,
    )
    drawing = Drawing(strokes)
    pages = pictures(
        tmp_path,
        lambda painter, _: paint_drawing(painter, drawing, QRectF(0, 0, 20, 15)),
        partial(printed, drawing, ration),
        dots=100,
    )
    exact, ours = (bytes(page.copy(0, 0, 260, 200).constBits()) for page in pages)
    assert sum(shade < 128 for shade in exact) > 10_000
    assert sum(abs(one - other) > 160 for one, other in zip(exact, ours, strict=True)) <= astray
    assert (b"/Subtype /Image" in (tmp_path / "file.pdf").read_bytes()) == as_picture


def test_stopping_inside_a_drawing_leaves_the_painter_in_order(application, qtlog):
    def stop():
        raise InterruptedError

    def page(painter, size):
        with rationed(24_000, stop):
            FramedDrawing(wandering(Random(1)))(painter, Box(0, 0, 40, 30))

    with pytest.raises(InterruptedError):
        pdf_bytes("", 100, [page])
    assert not qtlog.records
