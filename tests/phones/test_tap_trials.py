"""A seeded sample of tests/benchmarks/taps.py, and the trials that have found a fault."""

from contextlib import closing
from random import Random

from tests.phones.browser import SMALL
from tests.phones.tap_screens import CROSSINGS, SCREENS
from tests.phones.tap_trials import Table


def test_a_sample_of_double_and_late_taps_do_one_thing(browser, laptop):
    chance = Random(1)
    with closing(Table(browser, laptop, SMALL)) as table:
        # Near its edge, the browser gives the second touch to the eraser.
        faults = table.double_tap("sheet", "draw: fill")
        faults += table.late_tap("next secret", "secret: hint", True)
        for screen in chance.sample(list(SCREENS), 3):
            faults += table.double_tap(screen, chance.choice(table.controls(screen)))
        crossing = chance.choice(list(CROSSINGS))
        faults += table.late_tap(crossing, *chance.choice(table.targets(crossing)))
    assert faults == []


def test_the_trials_fail_without_the_rule(browser, laptop):
    with closing(Table(browser, laptop, SMALL, with_rule=False)) as table:
        assert "second touch worked draw: eraser" in table.double_tap("sheet", "draw: eraser")[0]
        assert "late tap sent Mark" in table.late_tap("start", "draw: sheet", True)[0]
