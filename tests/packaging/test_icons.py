import pytest
from PySide6.QtGui import QImage, QImageReader

import icons


def test_the_window_icon_is_up_to_date_with_its_drawing(qapp):
    saved, drawn = QImage(str(icons.WINDOW_ICON)), QImage.fromData(icons.png(256))
    assert saved.size() == drawn.size()
    # Smoothing differs a little between processors.
    assert max(abs(a - b) for a, b in zip(saved.bits(), drawn.bits(), strict=True)) < 64


@pytest.mark.parametrize(("write", "kind"), [(icons.write_ico, "ico"), (icons.write_icns, "icns")])
def test_qt_reads_every_size_of_the_windows_and_macos_icons(qapp, tmp_path, write, kind):
    reader = QImageReader(str(write(tmp_path / f"icon.{kind}")))
    sides = set()
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        sides.add(reader.read().width())
    assert {32, 64, 256} <= sides
    assert 0 not in sides
