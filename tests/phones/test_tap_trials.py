"""A seeded sample of tests/benchmarks/taps.py, and the trials that have found a fault."""

from contextlib import closing
from random import Random

import pytest

from tests.phones.browser import LARGE, SIDEWAYS, SMALL
from tests.phones.tap_screens import CROSSINGS, SCREENS
from tests.phones.tap_trials import Table


@pytest.mark.parametrize("size", [LARGE, SIDEWAYS])
def test_a_sample_of_double_and_late_taps_do_one_thing(browser, laptop, size):
    chance, faults = Random(size[0]), []
    with closing(Table(browser, laptop, size)) as table:
        for screen in chance.sample(list(SCREENS), 2):
            faults += table.double_tap(screen, chance.choice(table.controls(screen)))
        crossing = chance.choice(list(CROSSINGS))
        faults += table.late_tap(crossing, *chance.choice(table.targets(crossing)))
    assert faults == []


def test_a_touch_goes_neither_to_a_neighbour_nor_to_a_field_that_has_just_come(browser, laptop):
    with closing(Table(browser, laptop, SMALL)) as table:
        assert table.double_tap("sheet", "draw: fill") == []
        assert table.late_tap("next secret", "secret: hint", True) == []


def test_the_trials_fail_without_the_rule(browser, laptop):
    with closing(Table(browser, laptop, SMALL, with_rule=False)) as table:
        assert "second touch worked draw: eraser" in table.double_tap("sheet", "draw: eraser")[0]
        assert "late tap sent Mark" in table.late_tap("start", "draw: sheet", True)[0]
