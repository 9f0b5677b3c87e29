"""A first load that loses a file ends in a message and a way to try again."""

import pytest


@pytest.mark.parametrize("name", ["main.js", "kit/dom.js", "kit/kit.css", "subtexto/draw.css"])
def test_a_lost_file_is_told_and_the_button_loads_the_page_again(laptop, make_phone, name):
    laptop.gather("subtexto", range(1, 13), {})
    phone = make_phone(None)
    phone.page.route(f"**/page/{name}", lambda route: route.abort(), times=1)
    phone.page.goto(laptop.address)
    phone.sees("#reload")
    assert "no ha llegado entera" in phone.text("#lost [lang=es]")
    assert "did not arrive" in phone.text("#lost [lang=en]")
    assert not phone.page.is_visible("#app")
    phone.tap("#reload")
    phone.shows("join")
    assert not phone.page.is_visible("#lost")


def test_a_lost_sealing_library_is_told_too(laptop, make_phone):
    phone = make_phone(None)
    phone.page.route("**/nacl.js", lambda route: route.abort())
    phone.page.goto(laptop.address)
    assert "Reintentar" in phone.text("#reload")


def test_the_message_needs_no_other_file(laptop, make_phone):
    phone = make_phone(None)
    phone.page.route("**/page/**", lambda route: route.abort())
    phone.page.goto(laptop.address)
    assert "vuelve a cargarla" in phone.text("#lost")
    assert not phone.page.is_visible("#reload")  # Nothing would answer it.
