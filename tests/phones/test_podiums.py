"""A phone's podium with ties, zeros, negative scores and long names."""

import pytest

from tests.ui.podiums import MATCHES


@pytest.mark.parametrize("case", ["below nothing", "teams", "twelve tied"])
def test_everybody_is_on_the_podium_and_it_fits_the_phone(laptop, make_phone, case):
    match = laptop.do(MATCHES[case], laptop.store)
    laptop.gather("ahorcado", range(1, 13), {})
    phone = make_phone(laptop.address).join("Zoe").shows("lobby")
    laptop.do(laptop.open, match.number)
    laptop.do(laptop.room.begin, laptop.session)
    page = phone.shows("ending").page
    result = laptop.scene().result
    assert page.locator(".cheering li").count() == len(result.ranking)
    assert page.locator("[data-step='1'] li").all_text_contents() == [*result.winners]
    people = laptop.scene().options.people_in(result.ranking)
    assert page.locator(".cheering .token").count() == len(people)
    assert page.locator(".podium p").count() == len({*result.steps.values()})
    assert 0 < page.locator(".awards li").count() <= 4
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
