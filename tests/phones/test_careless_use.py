"""Palms and gestures, Back, reloads and a lost connection."""

import pytest

from gamehub.model.ink.drawing import COLOURS
from gamehub.model.ink.sketch import Sketch
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.subtexto import requests as subtexto
from tests.phones.browser import ring
from tests.phones.client import Client
from tests.phones.fingers import Hand, begin
from tests.phones.laptop import until
from tests.session.table import dot

# Until `release()`, no ink comes from the laptop.
SLOW_MARKS = """export * from "./http.js?real";
import { fetchInk as real } from "./http.js?real";
const released = new Promise((resolve) => globalThis.release = resolve);
export const fetchInk = (name) => released.then(() => real(name));"""


@pytest.fixture
def phone(laptop, make_phone):
    return make_phone(laptop.address)


@pytest.fixture
def hand(laptop, phone):
    begin(laptop, phone)
    return Hand(phone, "#sheet")


def starts(laptop, phone):
    """How far across the sheet each stroke starts, in tenths."""
    count = int(phone.sees("#sheet").get_attribute("data-strokes"))
    until(lambda: len(laptop.scene("Ana").marks) == count)
    strokes = Sketch(laptop.scene("Ana").marks).drawing.strokes
    return [round(stroke.points[0][0] / 400) for stroke in strokes]


@pytest.mark.parametrize(("radius", "slip"), [(10, 0.03), (40, 0.1)])
def test_a_palm_that_slips_leaves_the_drawing_to_the_finger(laptop, phone, hand, radius, slip):
    for step in range(4):
        hand.touch(hand.place("#sheet", 0.9 - step * slip, 0.9), 0, radius).after(0.1)
    for x in (0.2, 0.3, 0.4):
        hand.touch(hand.place("#sheet", x), 1)
    hand.lift()
    assert starts(laptop, phone) == [2]


def test_a_pen_takes_over_from_a_palm(laptop, phone, hand):
    for x in (0.9, 0.8, 0.7, 0.6):
        hand.touch(hand.place("#sheet", x, 0.9))
    for kind, x in (("mousePressed", 0.2), ("mouseMoved", 0.4), ("mouseReleased", 0.4)):
        pen = {"type": kind, "pointerType": "pen", "button": "left", "clickCount": 1}
        phone.devtools.send("Input.dispatchMouseEvent", pen | hand.place("#sheet", x))
    hand.lift()
    assert starts(laptop, phone) == [2]


def test_a_palm_that_lands_later_does_not_cut_the_line(laptop, phone, hand):
    hand.touch(hand.place("#sheet", 0.2)).touch(hand.place("#sheet", 0.9, 0.9), 1, 40)
    hand.touch(hand.place("#sheet", 0.5)).lift()
    assert starts(laptop, phone) == [2]


@pytest.mark.parametrize("tool", ["#width_0", "#fill"])
@pytest.mark.parametrize("gesture", ["pinch", "edge swipe", "turn"])
def test_a_gesture_leaves_no_mark(laptop, phone, hand, tool, gesture):
    phone.tap(tool)
    if gesture == "pinch":
        for apart in (0.1, 0.2, 0.3):
            hand.touch(hand.place("#sheet", 0.5 - apart)).after(0.03)
            hand.touch(hand.place("#sheet", 0.5 + apart), 1)
        hand.lift()
    elif gesture == "edge swipe":
        hand.touch(hand.place("#sheet", 0.01)).touch(hand.place("#sheet", 0.2)).lift("touchCancel")
    else:
        hand.touch(hand.place("#sheet"))
        phone.page.set_viewport_size({"width": 568, "height": 320})
        hand.touch(hand.place("#sheet", 0.2)).lift()
    assert starts(laptop, phone) == []


def test_after_a_reload_the_sheet_waits_for_its_strokes_and_keeps_its_tools(laptop, phone, hand):
    phone.draw(ring(points=6))
    phone.tap("#colour-2", "#fill")
    assert len(starts(laptop, phone)) == 1
    slow = {"body": SLOW_MARKS, "content_type": "text/javascript"}
    phone.page.route("**/link/http.js", lambda route: route.fulfill(**slow))
    phone.page.reload()
    hand = Hand(phone, "#sheet")
    hand.tap(hand.place("#sheet"))
    assert phone.has("#fetching") and phone.has("[data-strokes='0']")
    phone.run("release()")
    Hand(phone, "[data-strokes='1']").tap(hand.place("#sheet"))
    until(lambda: len(laptop.scene("Ana").marks) == 2)
    fill = Sketch(laptop.scene("Ana").marks).drawing.strokes[1]
    assert fill.colour == COLOURS[2] and min(x for x, _, _ in fill.points) > 1000


def test_back_closes_a_dialog(phone, hand):
    for controls in (["#menu"], ["#menu", "#rules"], ["#menu", "#close", "#menu"]):
        phone.tap(*controls)
        phone.page.go_back()
        until(lambda: not phone.has(".dialog"))
        assert phone.has("#sheet")


def test_the_rules_stay_open_while_others_take_turns(laptop, phone):
    begin(laptop, phone, 3, "ahorcado", variant="group")
    laptop.ask("Ana", ahorcado.SetSecret("sol"))
    phone.shows("board").tap("#menu", "#rules")
    laptop.ask("Beto", ahorcado.AskLetter("X"))
    phone.sees("[data-key=X].spent")
    assert phone.has(".dialog.rules")


def test_a_real_keyboard_asks_letters(laptop, phone):
    begin(laptop, phone, 1, "ahorcado", moderator="app", words={"only": ["sol"]})
    Hand(phone, "[data-key=S]")
    for key in ("Control+x", "s"):
        phone.page.keyboard.press(key)
    phone.sees("[data-key=S].hit")
    phone.tap("#solve")
    phone.page.keyboard.type("ol")
    assert phone.run("attempt.value") == "ol" and laptop.scene().board.asked == ("S",)


def test_a_hidden_secret_stays_hidden(laptop, phone):
    begin(laptop, phone, 2, "ahorcado")
    phone.page.fill("#secret", "sol")
    phone.tap("#hide")
    phone.page.reload()
    assert "masked" in phone.sees("#secret").get_attribute("class")


def test_with_three_a_player_is_told_first_that_their_drawing_will_go(laptop, phone):
    laptop.gather(seats=range(3, 13))
    Client(laptop.address).join("Beto")
    phone.join("Ana").shows("lobby")
    Client(laptop.address).join("Carla")
    laptop.start()
    phone.tap("#word", "#unknown-word")
    assert "ya entregaste" not in phone.text(".dialog")
    laptop.ask("Ana", subtexto.HandIn())
    phone.tap("#word:has-text('2 de 2')", "#unknown-word")
    assert "ya entregaste" in phone.text(".dialog")


def test_whoever_must_draw_again_is_told_why(laptop, phone, hand):
    laptop.ask("Ana", subtexto.Mark(0, dot()))
    laptop.ask("Beto", subtexto.AskNewWord())
    phone.sees("#word:has-text('palabra nueva')")
    assert "no conocía su palabra" in phone.text(".paper")


def test_the_clock_runs_after_a_reload_with_the_explanation_open(laptop, phone):
    begin(laptop, phone, timer=30)
    phone.draw(ring(points=4))
    until(lambda: laptop.scene("Ana").timer.running)
    phone.tap("#word", "#unknown-word")
    until(lambda: not laptop.scene("Ana").timer.running)
    phone.page.reload()
    until(lambda: laptop.scene("Ana").timer.running)


def test_with_no_connection_the_phone_shows_what_waits_and_says_what_it_drops(laptop, phone):
    begin(laptop, phone, 1, "ahorcado", moderator="app", words={"only": ["sol"]})
    phone.shows("board").context.set_offline(True)
    phone.tap("[data-key=S]", "[data-key=L]")
    assert phone.has("[data-key=S][aria-busy=true]")
    assert phone.text("#toast") == "La L no se ha pedido: la S sigue en camino."
    phone.context.set_offline(False)
    phone.sees("[data-key=S].hit:not([aria-busy=true])")
    phone.context.set_offline(True)
    phone.tap("[data-key=O]")
    laptop.ask("Ana", ahorcado.AskLetter("X"))
    phone.context.set_offline(False)
    phone.sees("#toast:has-text('La O no llegó a tiempo')")
    assert laptop.scene().board.asked == ("S", "X")
