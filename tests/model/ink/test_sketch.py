import json

from hypothesis import given
from hypothesis import strategies as st

from gamehub.model.ink.drawing import BLANK, MAX_POINTS, MAX_STROKES, Drawing, Stroke
from gamehub.model.ink.sketch import Sketch

A, B, C = (Stroke.through([(x, 0, 40)]) for x in range(3))


def sketch_of(*strokes, **options):
    return Sketch([stroke.to_json() for stroke in strokes], **options)


def test_a_new_sketch_has_nothing_to_change_or_save():
    steps = []
    sketch = Sketch(save=steps.append)
    assert not any([sketch.undo(), sketch.redo(), sketch.clear(), sketch.can_undo, sketch.can_redo])
    assert (sketch.drawing, sketch.is_blank, steps) == (BLANK, True, [])


def test_a_new_stroke_ends_what_could_be_redone():
    sketch = sketch_of(A, B)
    sketch.undo()
    assert sketch.can_redo
    sketch.add(C)
    assert (sketch.drawing, sketch.can_redo) == (Drawing((A, C)), False)


def test_a_clear_can_be_undone_and_redone():
    sketch = sketch_of(A, B)
    sketch.clear()
    sketch.add(C)
    sketch.undo()
    assert sketch.is_blank
    sketch.undo()
    assert sketch.drawing == Drawing((A, B))
    sketch.redo()
    sketch.redo()
    assert sketch.drawing == Drawing((C,))


def test_a_change_saves_only_itself_and_restoring_saves_nothing():
    steps = []
    sketch = sketch_of(*[A] * 100, save=steps.append)
    sketch.add(B)
    sketch.undo()
    sketch.redo()
    sketch.clear()
    assert steps == [B.to_json(), "undo", "redo", "clear"]


@given(st.lists(st.sampled_from([A, B, C, "undo", "undo", "redo", "clear"])))
def test_the_log_restores_the_drawing_and_its_history(actions):
    steps = []
    sketch = Sketch(save=steps.append)
    for action in actions:
        getattr(sketch, action)() if isinstance(action, str) else sketch.add(action)
    restored = Sketch(json.loads(json.dumps(steps)))
    for change in (Sketch.redo, Sketch.undo):
        for _ in actions:
            assert (restored.drawing, restored.room) == (sketch.drawing, sketch.room)
            assert change(restored) == change(sketch)


def test_a_damaged_step_does_not_cost_the_rest():
    steps = [A.to_json(), None, {"colour": 1}, "dance", B.to_json()]
    assert Sketch(steps).drawing == Drawing((A, B))


def test_a_full_sketch_takes_no_more_and_can_still_be_stored():
    for sketch in (
        sketch_of(*[A] * MAX_STROKES),
        sketch_of(Stroke(A.colour, A.packed * MAX_POINTS)),
    ):
        assert not sketch.add(B)
        assert Drawing.from_json(sketch.drawing.to_json()) == sketch.drawing
        sketch.undo()
        assert sketch.add(B)
