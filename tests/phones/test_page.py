"""The page in real Chromium: its ink, and what it does when things go wrong."""

from base64 import b64decode
from contextlib import closing

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ink import drawing, materials
from gamehub.model.ink.sketch import Sketch
from gamehub.model.subtexto.options import LEVELS, TIMERS, Mode
from gamehub.session import requests as shared
from gamehub.session.ahorcado.requests import WARNINGS
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests as subtexto
from gamehub.ui.ink.render import paint_drawing
from gamehub.ui.kit import tokens
from tests.phones.browser import ring
from tests.phones.client import Client
from tests.phones.laptop import until
from tests.phones.mishaps import Evening, Relay
from tests.session.table import NAMES, dot

BLANK = "sheet.getContext('2d').getImageData(0, 0, 1200, 900).data.every((shade) => shade === 255)"


def begin(laptop, phone, **options):
    laptop.gather(options=options)
    phone.join("Ana").shows("lobby")
    others = [Client(laptop.address).join(name) for name in NAMES[1:4]]
    laptop.start()
    phone.shows("draw")
    return others


@pytest.fixture
def phone(laptop, make_phone):
    return make_phone(laptop.address)


def saved(laptop, count):
    until(lambda: len(laptop.scene("Ana").marks) == count)
    return Sketch(laptop.scene("Ana").marks).drawing


def test_nothing_is_lost_or_doubled_by_reloads_cut_links_and_restarts(make_laptop, make_phone):
    laptop = make_laptop(on_disk=True)
    with closing(Relay(laptop.address)) as relay:
        phone = make_phone(relay.address)
        evening = Evening(laptop, relay, phone, begin(laptop, phone))
        for number in range(2):
            evening.play_round(number)
    assert (evening.strokes, evening.votes, evening.lost) == (12, 2, 0)


def test_a_drawing_looks_the_same_on_the_phone_and_the_laptop(qapp, laptop, phone):
    begin(laptop, phone)
    phone.draw(ring(0.3), [(0.6, 0.1), (0.9, 0.1), (0.6, 0.5), (0.9, 0.9)])
    phone.tap("#colour-2", "#width_2")
    phone.draw([(0.5, 0.9)])
    phone.tap("#fill")
    phone.draw([(0.3, 0.5)])
    phone.tap("#eraser")
    phone.draw([(0.1, 0.4), (0.7, 0.3)], [(0.3, 0.1), (0.3, 0.9)])
    phone.tap("#clear", "#undo", "#undo", "#undo", "#redo")
    phone.page.set_viewport_size({"width": 667, "height": 331})
    kept = saved(laptop, 11)
    black, _, red, *_ = drawing.COLOURS
    assert [stroke.colour for stroke in kept.strokes] == [black, black, red, red, drawing.PAPER]

    there = QImage.fromData(b64decode(phone.run("sheet.toDataURL()").split(",")[1]))
    here = QImage(there.size(), there.format())
    here.fill(QColor("white"))
    with QPainter(here) as painter:
        paint_drawing(painter, kept, QRectF(here.rect()))
    apart = sum(abs(a - b) > 96 for a, b in zip(here.constBits(), there.constBits(), strict=True))
    assert apart < 300
    assert (here.pixelColor(360, 560).name(), here.pixelColor(9, 9).name()) == (
        red.lower(),
        "#ffffff",
    )


def test_a_fill_does_not_leak_through_a_small_gap(laptop, phone):
    begin(laptop, phone)
    corners = [(2000, 500), (3000, 500), (3000, 2000), (1000, 2000), (1000, 500), (1920, 500)]
    box = drawing.Stroke.through([(x, y, 58) for x, y in corners]).to_json()
    laptop.ask("Ana", subtexto.Mark(0, box))
    phone.sees("[data-strokes='1']")
    phone.tap("#fill")
    phone.draw([(0.5, 0.4)])
    xs = [x for x, _, _ in saved(laptop, 2).strokes[1].points]
    assert 1020 < min(xs) < 1040 and 2960 < max(xs) < 2980


def test_strokes_made_with_no_link_join_those_made_on_the_laptop(laptop, make_phone):
    with closing(Relay(laptop.address)) as relay:
        phone = make_phone(relay.address)
        begin(laptop, phone)
        relay.cut()
        phone.draw(ring(points=4))
        phone.sees("#cut")
        laptop.ask(None, shared.MoveSeat("Ana", Controller.LAPTOP))
        laptop.ask("Ana", subtexto.Mark(0, dot()))
        relay.mend()
        phone.tap("#to-phone")
        phone.sees("[data-strokes='2']")
        assert [len(stroke) for stroke in saved(laptop, 2).strokes] == [1, 5]


def test_the_clock_hands_the_drawing_in_and_a_new_word_gets_a_new_sheet(laptop, phone):
    begin(laptop, phone, timer=30)
    phone.draw(ring(points=4))
    saved(laptop, 1)
    phone.tap("#word", "#unknown-word")
    until(lambda: not laptop.scene("Ana").timer.running)
    phone.tap("#close")
    until(lambda: laptop.scene("Ana").timer.running)
    phone.tap("#unknown-word", "#AskNewWord")
    phone.sees("#word:has-text('palabra nueva')")
    assert phone.run(BLANK)
    phone.draw(ring(points=4))
    saved(laptop, 1)
    laptop.pass_time(30)
    phone.shows("wait")
    assert "Ana" not in laptop.scene().waiting


def test_nobody_is_sent_to_look_at_a_secret_on_the_laptop(laptop, phone, make_phone):
    begin(laptop, phone)
    laptop.ask(None, shared.MoveSeat("Beto", Controller.LAPTOP))
    late = make_phone(laptop.address).join("Fito").shows("claim")
    assert "no la mires" not in late.text()
    laptop.ask("Beto", shared.LiftCurtain())
    late.sees("text=no la mires")
    for name in NAMES[:4]:
        laptop.ask(name, subtexto.HandIn())
    phone.vote("A")
    phone.sees("h1:has-text('No mires la pantalla: le toca a Beto')")
    laptop.ask("Beto", subtexto.Vote("A"))
    phone.sees("h1:has-text('¡Mira la pantalla!')")


def test_a_move_waits_on_the_phone_while_the_laptop_cannot_save(laptop, phone):
    begin(laptop, phone)
    laptop.do(laptop.store.database.rows, "PRAGMA query_only = ON")
    phone.draw(ring(points=4))
    assert "no puede guardar" in phone.text("#toast") and laptop.not_saved
    laptop.do(laptop.store.database.rows, "PRAGMA query_only = OFF")
    saved(laptop, 1)


def test_a_phone_returns_to_the_lobby_unless_it_was_sent_away(make_laptop, make_phone):
    laptop = make_laptop(on_disk=True)
    name = "<img src=x>"
    phone = make_phone(laptop.address).join(name).shows("lobby")
    assert name in phone.text(".people") and not phone.has("img")
    laptop.stop()
    laptop.restart()
    until(lambda: laptop.guests[name].connected)
    laptop.gather(offered=[name])
    assert phone.shows("out").text("h1") == "No juegas esta partida"
    laptop.do(laptop.room.send_away, name)
    phone.page.reload()
    assert phone.text("#problem").startswith("La mesa te sacó de la sala")
    phone.tap("#menu", "[data-choice=en]")
    phone.sees("h1:has-text('What is your name?')")
    phone.tap("#close", "#watch")
    phone.shows("out").page.reload()
    assert phone.shows("out") and not laptop.guests


def test_the_first_load_is_light_and_all_from_the_laptop(laptop, make_phone):
    phone = make_phone(None)
    assert phone.first_load(laptop.address) <= 150_000
    sources = phone.run("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert {source.split("/")[2] for source in sources} == {laptop.address.split("/")[2]}
    loaded = "[...document.fonts].map((font) => font.status)"
    assert phone.run(loaded) == ["loaded", "unloaded"]


def test_the_page_has_the_windows_colours_sizes_and_choices(phone):
    def exported(module, *names):
        script = (
            "async ([path, names]) => { const m = await import(path); return names.map(n => m[n]) }"
        )
        return phone.run(script, [f"/page/{module}.js", names])

    ink = exported("ink/stroke", "COLOURS", "WIDTHS", "WIDTH", "HEIGHT")
    assert ink == [
        [*drawing.COLOURS],
        [*materials.WIDTHS],
        drawing.SHEET_WIDTH,
        drawing.SHEET_HEIGHT,
    ]
    assert exported("kit/art", "LOOK_COLOURS") == [[*tokens.COLOURS]]
    assert exported("ahorcado/figure", "MOST_PARTS") == [PARTS]
    assert exported("ahorcado/board", "WARNINGS") == [[*WARNINGS]]
    choices = exported("subtexto/menu", "LEVELS", "TIMERS", "MODES")
    assert choices == [[*LEVELS], [*TIMERS], [*Mode]]
