"""The window's nib and fill, and the phone page's, are given the same strokes."""

import shutil
from cmath import rect
from math import sin, tau

import pytest

from gamehub.locations import RESOURCES
from gamehub.model.ink.drawing import Drawing, Fill, Stroke
from gamehub.model.ink.materials import COLOURS, PAPER, WIDTHS
from gamehub.ui.ink.fill import fill_at
from gamehub.ui.ink.nib import Nib
from tests.ui.ink.test_fill import BLUE, RED, box, line
from tests.ui.ink.test_render import picture

DRAW = """async ([samples, width, even]) => {
  const nib = new (await import("/ink/nib.js")).Nib(width, even);
  for (const sample of samples) nib.move(...sample);
  return nib.points();
}"""
FILL = """async (given) => (await import("/ink/fill.js")).fillAt(...given)"""


@pytest.fixture(scope="module")
def page():
    """An empty page that can import the phone's scripts, which it gets with no server."""
    if not (program := shutil.which("chromium")):
        pytest.skip("needs Debian's chromium, which Windows and macOS lack")
    from playwright.sync_api import sync_playwright

    def serve(route):
        name = route.request.url.removeprefix("http://phone.test/")
        route.fulfill(path=RESOURCES / "phone" / name) if name else route.fulfill(body="")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        page = browser.new_page()
        page.route("**", serve)
        page.goto("http://phone.test/")
        yield page
        browser.close()


def sampled(places, pause=8, at_once=1):
    """`at_once` samples share each time, as they do where the clock is coarse."""
    return [
        (1000 + at.real, 1000 + at.imag, n // at_once * at_once * pause)
        for n, at in enumerate(places)
    ]


STROKES = {
    "dot": sampled([0, 0, 0]),
    "slow line": sampled(range(0, 900, 3)),
    "fast line": sampled(range(0, 2900, 150)),
    "speeding up": sampled(complex(n * n, 3 * n) for n in range(54)),
    "shaky circle": sampled(rect(500 + 5 * (-1) ** (n // 3), tau * n / 450) for n in range(450)),
    "small loops": sampled(rect(60, tau * n / 70) for n in range(140)),
    "corner": sampled([*range(-400, 0, 5), *(y * 1j for y in range(0, 400, 5))]),
    "there and back": sampled([*range(0, 412, 3), *range(408, 0, -3)]),
    "scribble": sampled(complex(60 * n, 400 * (n % 2)) for n in range(40)),
    "waves": sampled(complex(9 * n, 600 * sin(n / 4)) for n in range(120)),
    "coarse clock": sampled(range(0, 1800, 20), at_once=4),
    "far off the sheet": sampled(complex(700 * n, -450 * n) for n in range(16)),
}


@pytest.mark.parametrize("even", [False, True], ids=["ink", "eraser"])
@pytest.mark.parametrize("samples", STROKES.values(), ids=STROKES)
def test_both_nibs_give_the_same_points(page, samples, even):
    (x, y, time), *rest = samples
    nib = Nib(COLOURS[0], WIDTHS[2], complex(x, y), time, even=even)
    for x, y, time in rest:
        nib.move(complex(x, y), time)
    on_the_page = page.evaluate(DRAW, [samples, WIDTHS[2], even])
    # The two languages round a half differently.
    assert on_the_page == [pytest.approx(list(point), abs=1) for point in nib.stroke().points]


ISLAND = line((1400, 900), (1800, 900), (1800, 1300), (1400, 1300), (1400, 900))
AROUND = [2000 + 1500j + rect(900, tau * n / 24) for n in range(25)]
RING = line(*((round(at.real), round(at.imag)) for at in AROUND), width=26)
ERASED = Stroke.through([(2000, 300, 200), (2000, 700, 200)], PAPER)
PATCH = Fill.inside([[(500, 500), (2500, 700), (1500, 2800)]], BLUE)
MIDDLE = 2000 + 1500j
FILLS = {
    "blank sheet": ([], MIDDLE),
    "round an island": ([box(), ISLAND], MIDDLE),
    "outside": ([box()], 10 + 10j),
    "thin ring": ([RING], MIDDLE),
    "small gap": ([box(24)], MIDDLE),
    "small gap, from a corner": ([box(24)], 1034 + 534j),
    "wide gap": ([box(44)], MIDDLE),
    "erased gap": ([box(), ERASED], MIDDLE),
    "a line itself": ([box(), ISLAND], 1000 + 1500j),
    "part of an earlier fill": ([PATCH, box()], 1500 + 1500j),
}


def pixels(*strokes):
    image = picture(Drawing(strokes))
    return bytes(image.constBits())


@pytest.mark.parametrize(("strokes", "tap"), FILLS.values(), ids=FILLS)
def test_both_fills_cover_the_same_area(qapp, page, strokes, tap):
    given = [stroke.to_json() for stroke in strokes]
    on_the_page = Fill.through(page.evaluate(FILL, [given, tap.real, tap.imag, RED]), RED)
    both = zip(pixels(on_the_page), pixels(fill_at(strokes, tap, RED)), strict=True)
    # A browser blends the edges of lines and Qt does not, so a border may move by a cell or two.
    assert max(abs(one - other) for one, other in both) < 128


@pytest.mark.parametrize("tap", [1500 + 1500j, -1 + 5j, 4000 + 5j])
def test_neither_fills_its_own_colour_or_off_the_sheet(qapp, page, tap):
    assert fill_at([PATCH], tap, BLUE) is None
    assert page.evaluate(FILL, [[PATCH.to_json()], tap.real, tap.imag, BLUE]) == []
