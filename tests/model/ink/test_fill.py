import pytest

from gamehub.model.ink.drawing import MAX_FILL_POINTS, MAX_FILLS, Drawing, Fill, Stroke
from gamehub.model.refusals import Malformed

TRIANGLE = {"colour": "#D8402B", "fill": "AAAAAAEAZAAAAAAAAABkAAAA"}


def marked(*starts):
    return Fill.through([(5, 5, start) for start in starts]).to_json()


def test_the_documented_fill_is_read_and_written():
    fill = Fill.inside([[(0, 0), (100, 0), (0, 100)]], "#D8402B")
    assert (Stroke.from_json(TRIANGLE), fill.to_json()) == (fill, TRIANGLE)
    assert not Drawing((fill,)).is_blank


@pytest.mark.parametrize(
    ("strokes", "reason"),
    [
        ([marked(0, 0, 0)], "bad_fill"),
        ([marked(1, 0, 0, 1, 0)], "bad_fill"),
        ([marked(1, 0, -300)], "bad_fill"),
        ([TRIANGLE | {"fill": 3}], "bad_points"),
        ([TRIANGLE | {"points": TRIANGLE["fill"]}], "bad_stroke"),
        ([marked(1, *[0] * MAX_FILL_POINTS)], "fill_too_intricate"),
        ([TRIANGLE] * (MAX_FILLS + 1), "too_many_fills"),
    ],
)
def test_a_bad_fill_is_refused_with_its_reason(strokes, reason):
    with pytest.raises(Malformed) as refused:
        Drawing.from_json({"strokes": strokes})
    assert refused.value.reason == f"ink.{reason}"
