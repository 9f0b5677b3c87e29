"""PDFs, as another program reads them."""

import shutil
import subprocess
from functools import partial

import pytest
from PySide6.QtGui import QFontDatabase, QImage

from gamehub.ui.album.pdf import pdf_bytes
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, write

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")


def pictures(folder, *pages):
    (folder / "file.pdf").write_bytes(pdf_bytes("Álbum", 100, pages))
    subprocess.check_call(["pdftoppm", "-r", "20", "-png", folder / "file.pdf", folder / "page"])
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
