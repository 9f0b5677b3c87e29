import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamehub import text
from gamehub.model.ink.drawing import BLANK, MAX_POINTS, MAX_STROKES, Drawing, Stroke
from gamehub.model.ink.materials import COLOURS, PAPER
from gamehub.model.refusals import Malformed

DOT = Stroke.through([(5, 5, 40)])


def holding(*strokes):
    return Drawing(strokes).to_json()


def dot_with(**fields):
    return {"strokes": [DOT.to_json() | fields]}


def test_the_stored_form_never_changes():
    stored = {"strokes": [{"colour": "#22263A", "points": "ZADIAC4A9v+4CygA"}]}
    drawing = Drawing.from_json(stored)
    assert drawing.strokes[0].points == [(100, 200, 46), (-10, 3000, 40)]
    assert drawing.to_json() == stored


points = st.tuples(st.integers(-4000, 8000), st.integers(-4000, 7000), st.integers(1, 1000))
strokes = st.builds(
    Stroke.through, st.lists(points, min_size=1), st.sampled_from([*COLOURS, PAPER])
)


@given(st.lists(strokes, max_size=4))
def test_a_drawing_survives_export_and_import(listed):
    drawing = Drawing(tuple(listed))
    assert Drawing.from_json(json.loads(json.dumps(drawing.to_json()))) == drawing


def test_thirty_strokes_of_any_shape_fit_in_30_kilobytes():
    pick = random.Random(1).randrange
    wild = [[(pick(4000), pick(3000), pick(1, 200)) for _ in range(100)] for _ in range(30)]
    assert len(json.dumps(holding(*map(Stroke.through, wild)), indent=2)) < 30_000


def test_the_limit_is_far_above_real_use():
    crowd = [Stroke(COLOURS[0], DOT.packed * 100)] * 2000 + [Stroke(COLOURS[0], DOT.packed * 5000)]
    assert len(Drawing.from_json(holding(*crowd)).strokes) == 2001


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        (None, "bad_drawing"),
        ([], "bad_drawing"),
        ({"strokes": "none"}, "bad_drawing"),
        ({"strokes": [], "more": 1}, "bad_drawing"),
        ({"strokes": [7]}, "bad_stroke"),
        (dot_with(width=3), "bad_stroke"),
        (dot_with(colour="red"), "bad_colour"),
        (dot_with(colour="#22263A\n"), "bad_colour"),
        (dot_with(points=float("nan")), "bad_points"),
        (dot_with(points=[[float("nan"), 1, 1]]), "bad_points"),
        (dot_with(points="NaN"), "bad_points"),
        (dot_with(points=""), "bad_points"),
        (dot_with(points="AAAA"), "bad_points"),
        (dot_with(points="ñ" * 8), "bad_points"),
        (holding(Stroke.through([(8001, 0, 9)])), "far_off"),
        (holding(Stroke.through([(0, -4001, 9)])), "far_off"),
        (holding(Stroke.through([(0, 0, 0)])), "bad_width"),
        (holding(Stroke.through([(0, 0, 1001)])), "bad_width"),
        (holding(*[DOT] * (MAX_STROKES + 1)), "too_many_strokes"),
        (holding(Stroke(PAPER, DOT.packed * (MAX_POINTS + 1))), "too_many_points"),
        (holding(Stroke(PAPER, DOT.packed * MAX_POINTS), DOT), "too_many_points"),
    ],
)
def test_what_is_not_a_drawing_is_refused_with_the_reason(value, reason):
    with pytest.raises(Malformed) as refused:
        Drawing.from_json(value)
    assert refused.value.reason == f"ink.{reason}"
    for language in text.LANGUAGES:
        text.set_language(language)
        assert text.explain(refused.value)


def test_every_colour_has_a_name_of_its_own():
    for language in text.LANGUAGES:
        text.set_language(language)
        assert len({text.tr(f"ink.colour_{index}") for index in range(len(COLOURS))}) == 8


def test_erasing_alone_leaves_a_sheet_blank():
    assert BLANK.is_blank
    assert Drawing((Stroke(PAPER, DOT.packed),)).is_blank
    assert not Drawing((DOT,)).is_blank
