"""The app's pictures as lines alone, which a test can trace with a pointer."""

from functools import cache

from gamehub.model.ink.drawing import Drawing, Fill
from gamehub.model.ink.hand import sample

DOODLES = ("suitcase", "aeroplane", "wave", "house", "flower", "moon", "cloud", "fish")


@cache
def doodle(name):
    strokes = sample(name).strokes
    inked = (s for s in strokes if not (isinstance(s, Fill) or s.erases))
    return Drawing(tuple(inked))
