"""Small screens, little memory, and what a browser may do to the page by itself."""

import re

import pytest
from PySide6.QtGui import QImage

from gamehub.locations import RESOURCES
from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.subtexto import requests as subtexto
from tests.phones.fingers import begin
from tests.session.table import all_vote, dot

SHORT = 375, 553


def bottom(phone, selector):
    box = phone.sees(selector).bounding_box()
    return box["y"] + box["height"]


def test_the_gallery_holds_pixels_only_for_the_drawings_in_view(laptop, make_phone):
    phone = make_phone(laptop.address)
    begin(laptop, phone, 12, rounds=2)
    for last in (shared.NextRound, subtexto.EndReveal):
        for name in laptop.scene().waiting:
            laptop.ask(name, subtexto.Mark(0, dot()))
            laptop.ask(name, subtexto.HandIn())
        laptop.do(all_vote, laptop.session, lambda _: "A")
        laptop.pass_time(3)
        laptop.ask(None, subtexto.ShowStep(laptop.scene().steps))
        laptop.ask(None, last())
    holding = "[...document.querySelectorAll('canvas')].filter((c) => c.width > 4).length"
    for place in (0, len(laptop.scene().gallery) - 1, 0):
        phone.sees(f"[data-exhibit='{place}']").scroll_into_view_if_needed()
        phone.sees(f"[data-exhibit='{place}'] [data-painted]")
        assert phone.run(holding) <= 10


def test_forced_dark_mode_leaves_the_pages_colours_alone(laptop, make_phone):
    phone = make_phone(laptop.address, color_scheme="dark")
    begin(laptop, phone)
    phone.run("document.fonts.ready.then(() => 0)")
    before = QImage.fromData(phone.sees("main").screenshot())
    phone.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert QImage.fromData(phone.sees("main").screenshot()) == before


def test_the_menus_actions_are_in_reach_with_eleven_players(laptop, make_phone):
    phone = make_phone(laptop.address, SHORT)
    begin(laptop, phone, 11, timer=60)
    phone.tap("#menu")
    assert bottom(phone, ".dialog .button:not(:has(~ .button)):not(#rules)") < SHORT[1]


def test_a_sayings_hint_is_whole_in_betting(laptop, make_phone):
    phone = make_phone(laptop.address, SHORT)
    begin(laptop, phone, 2, "ahorcado", variant="betting")
    laptop.ask("Ana", ahorcado.SetSecret("sol"))
    laptop.ask("Beto", ahorcado.SolveWord("sol"))
    laptop.ask(None, shared.NextRound())
    saying = "Más vale pájaro en mano que ciento volando"
    laptop.ask(
        "Beto", ahorcado.SetSecret(saying, "Un refrán sobre no arriesgar lo que ya se tiene")
    )
    phone.ask("AZ")
    assert bottom(phone, "#clue") <= bottom(phone, ".puzzle") + 1


def test_without_the_newer_units_the_sheet_does_not_cover_the_colours(laptop, make_phone):
    def as_if_unknown(route):
        [file] = RESOURCES.glob(f"phone/*/{route.request.url.rsplit('/', 1)[1]}")
        style = re.sub("cq[wh]|dvh|container-type", "unknown", file.read_text(encoding="utf-8"))
        route.fulfill(body=style, content_type="text/css")

    phone = make_phone(None, (320, 454))
    phone.page.route("**/*.css", as_if_unknown)
    phone.page.goto(laptop.address)
    begin(laptop, phone)
    assert bottom(phone, "#sheet") <= phone.sees(".colours").bounding_box()["y"]
    assert bottom(phone, "#HandIn") <= 454


@pytest.mark.parametrize(
    ("game", "parts"), [("ahorcado", ["[data-key=A]", "#blanks span"]), ("subtexto", ["#word b"])]
)
def test_keys_tiles_words_and_names_are_not_for_translating(laptop, make_phone, game, parts):
    phone = make_phone(laptop.address)
    begin(laptop, phone, 4 if game == "subtexto" else 2, game)
    if game == "subtexto":
        phone.tap("#word")
    else:
        laptop.ask("Ana", ahorcado.SetSecret("sol"))
    assert not any(phone.sees(part).evaluate("e => e.translate") for part in [*parts, "header bdi"])
