from cmath import rect
from math import tau
from statistics import pstdev

from hypothesis import given
from hypothesis import strategies as st

from gamehub.model.ink.drawing import POINT, Stroke
from gamehub.model.ink.materials import COLOURS
from gamehub.ui.ink.nib import Nib


def drawn(samples, pause=8):
    nib = Nib(COLOURS[0], 46, samples[0], 0)
    for number, sample in enumerate(samples[1:], 1):
        nib.move(sample, number * pause)
    return nib.stroke().points


def radii(points):
    return [abs(complex(x, y)) for x, y, _ in points]


def test_a_slow_circle_loses_its_tremor_and_keeps_its_size():
    shaky = [rect(500 + 5 * (-1) ** (n // 3), tau * n / 450) for n in range(450)]
    steady = radii(drawn(shaky))[3:-3]
    assert pstdev(steady) < 2.5
    assert abs(sum(steady) / len(steady) - 500) < 3


def test_a_small_loop_does_not_shrink_away():
    assert min(radii(drawn([rect(60, tau * n / 70) for n in range(140)]))) > 52


def test_a_corner_stays_a_corner():
    samples = [complex(x, 0) for x in range(-400, 0, 5)] + [y * 1j for y in range(0, 400, 5)]
    points = drawn(samples)
    assert min(radii(points)) <= 10
    assert all(min(abs(x), abs(y)) <= 5 for x, y, _ in points)


def test_a_fast_scribble_keeps_every_sample_and_is_thinner():
    samples = [complex(60 * n, 400 * (n % 2)) for n in range(60)]
    fast, slow = drawn(samples), drawn(samples, pause=900)
    assert [complex(x, y) for x, y, _ in fast] == samples
    assert fast[-1][2] < 0.7 * slow[-1][2]


steps = st.integers(-25, 25) | st.integers(-9000, 9000)


@given(st.lists(st.tuples(steps, steps, st.integers(-5, 20), st.none() | st.floats(0, 1))))
def test_any_input_gives_a_valid_stroke_whose_settled_points_stay(moves):
    at, time, settled = 0j, 0, b""
    nib = Nib(COLOURS[0], 104, at, time)
    for x, y, pause, pressure in moves:
        at, time = at + complex(x, y), time + pause
        nib.move(at, time, pressure)
        assert nib.packed.startswith(settled)
        settled = nib.packed[: nib.settled * POINT.size] if len(nib) > 2 else b""
    assert len(Stroke.from_json(nib.stroke().to_json())) == len(nib)
