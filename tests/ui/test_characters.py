"""The characters as the window paints them."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from gamehub import characters, text
from gamehub.model.storage.tables.rows import LOOKS
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.tokens import Mood, look_name, token


def painted(look, side, mood=Mood.CALM, ground=Qt.GlobalColor.white):
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(ground)
    with QPainter(image) as painter:
        token(painter, Box(0, 0, side, side), look, mood=mood)
    return image


def greys(image):
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(grey.constBits())


def test_any_two_differ_in_grey_at_24_pixels(application):
    small = {name: greys(painted(look, 24)) for look, name in enumerate(characters.names())}

    def unlike(one, other):
        return sum(abs(a - b) > 48 for a, b in zip(small[one], small[other], strict=True)) / 24**2

    assert len(small) == LOOKS
    assert [pair for pair in combinations(small, 2) if unlike(*pair) < 0.15] == []


def test_each_has_three_moods(application):
    faces = {greys(painted(look, 48, mood)) for look in range(LOOKS) for mood in Mood}
    assert len(faces) == 3 * LOOKS


def test_none_is_cut_off_by_its_box(application):
    def touches_the_edge(look):
        image = painted(look, 212, ground=Qt.GlobalColor.transparent)
        edge = (at for n in range(212) for at in ((n, 0), (n, 211), (0, n), (211, n)))
        return any(image.pixelColor(*at).alpha() > 128 for at in edge)

    assert [name for look, name in enumerate(characters.names()) if touches_the_edge(look)] == []


@pytest.mark.parametrize("language", text.LANGUAGES)
def test_each_has_a_name_of_its_own(monkeypatch, language):
    monkeypatch.setattr(text, "_language", language)
    assert len({look_name(look) for look in range(LOOKS)}) == LOOKS
