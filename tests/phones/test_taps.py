"""A tap counts only for what was there, at rest, before the finger came down."""

import pytest

from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.subtexto import requests as subtexto
from tests.phones.browser import SIDEWAYS, SMALL, ring
from tests.phones.fingers import Hand, begin
from tests.phones.laptop import until
from tests.session.table import NAMES

BY_THE_APP = {"game": "ahorcado", "moderator": "app", "words": {"only": ["sol", "sal"]}}


@pytest.fixture
def phone(laptop, make_phone):
    return make_phone(laptop.address)


def tap_then_tap_what_comes(phone, first, second):
    """The worst double tap: its second half lands on what the first has brought up."""
    hand = Hand(phone, first)
    hand.tap(hand.place(first)).after(0.15).tap(hand.place(second)).after(0.3)


def test_a_late_tap_asks_no_letter_of_a_word_that_somebody_else_brought_up(laptop, phone):
    begin(laptop, phone, 1, **BY_THE_APP)
    laptop.ask("Ana", ahorcado.AskLetter("S"))
    laptop.ask("Ana", ahorcado.AskLetter("L"))
    laptop.ask("Ana", ahorcado.AskLetter("O"))
    if not laptop.scene().board.solver:
        laptop.ask("Ana", ahorcado.AskLetter("A"))
    hand = Hand(phone, "footer .note")  # In a lesson, the laptop alone moves on.
    laptop.ask(None, shared.NextRound())
    hand.after(0.3).tap(hand.place("[data-key=X]"))
    phone.ask("Z")
    assert laptop.scene().board.asked == ("Z",)


def test_a_late_tap_starts_no_rematch(laptop, phone):
    begin(laptop, phone, 2, "ahorcado")
    laptop.ask("Ana", ahorcado.SetSecret("sol"))
    laptop.ask("Beto", ahorcado.SolveWord("sol"))
    hand = Hand(phone, "#NextRound")
    laptop.ask(None, shared.FinishMatch())
    hand.after(0.3).tap(hand.place("#Rematch")).after(0.3)
    assert phone.has("[data-screen=ending]")


def test_a_double_tap_neither_takes_a_drawing_back_nor_dismisses_the_menu(laptop, phone):
    begin(laptop, phone)
    tap_then_tap_what_comes(phone, "#HandIn", "#TakeBackDrawing")
    assert phone.has("#TakeBackDrawing") and "Ana" not in laptop.scene().waiting
    hand = Hand(phone, "#menu")
    hand.tap(hand.place("#menu")).after(0.15).tap(hand.place(".shade", y=0.002)).after(0.3)
    assert phone.has(".dialog.menu")


def test_a_double_tap_leaves_no_dot_on_the_sheet_and_no_switch_as_it_was(laptop, phone):
    begin(laptop, phone)
    phone.tap("#menu")
    tap_then_tap_what_comes(phone, "#close", "#sheet")
    assert phone.has("[data-strokes='0']")
    tap_then_tap_what_comes(phone, "#eraser", "#eraser")
    assert phone.has("#eraser[aria-pressed=true]")


def test_a_double_tap_neither_votes_nor_takes_a_vote_back(laptop, phone):
    begin(laptop, phone)
    for name in NAMES[:4]:
        laptop.ask(name, subtexto.HandIn())
    tap_then_tap_what_comes(phone, "[data-letter=A]", "#Vote")
    assert "Ana" in laptop.scene().waiting
    tap_then_tap_what_comes(phone, "#Vote", "#WithdrawVote")
    assert "Ana" not in laptop.scene().waiting


def test_a_double_tap_does_not_undo_a_ruling(laptop, phone):
    begin(laptop, phone, 2, "ahorcado", variant="no-vowels")
    laptop.ask("Ana", ahorcado.SetSecret("sol"))
    laptop.ask("Beto", ahorcado.AskLetter("A"))
    tap_then_tap_what_comes(phone, "#penalise", "#WithdrawRuling")
    assert laptop.scene().board.parts == 1


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS])
def test_keys_stay_where_they_are_as_buttons_come_and_go(laptop, make_phone, size):
    phone = make_phone(laptop.address, size)
    begin(laptop, phone, 2, variant="group", **BY_THE_APP)
    places = [phone.sees("[data-key=M]").bounding_box()]
    for name, letter in (("Ana", "S"), ("Ana", "X"), ("Beto", "Z"), ("Ana", "L")):
        laptop.ask(name, ahorcado.AskLetter(letter))
        phone.sees(f"[data-key={letter}][aria-label]")
        places.append(phone.sees("[data-key=M]").bounding_box())
    assert places == places[:1] * 5


def test_letter_after_letter_is_not_held_up(laptop, phone):
    begin(laptop, phone, 1, **BY_THE_APP)
    hand = Hand(phone, "[data-key=S]")
    for letter in "SXLZ":
        hand.tap(hand.place(f"[data-key={letter}]"))
        phone.sees(f"[data-key={letter}]:disabled:not([aria-busy=true])")
        hand.after(0.1)
    assert laptop.scene().board.asked == tuple("SXLZ")


def test_undo_repeats_freely(laptop, phone):
    begin(laptop, phone)
    phone.draw(*(ring(radius=radius, points=4) for radius in (0.1, 0.2, 0.3)))
    hand = Hand(phone, "[data-strokes='3']")
    for control in ("#undo", "#undo", "#undo", "#redo"):
        hand.tap(hand.place(control)).after(0.1)
    phone.sees("[data-strokes='1']")
    until(lambda: len(laptop.scene("Ana").marks) == 7)


def test_tool_after_tool_is_not_held_up(laptop, phone):
    begin(laptop, phone)
    phone.draw(ring(points=4))
    hand = Hand(phone, "[data-strokes='1']")
    for control in ("#colour-2", "#width_2", "#sheet", "#sheet", "#fill"):
        hand.tap(hand.place(control)).after(0.1)
    until(lambda: len(laptop.scene("Ana").marks) == 3)
    assert phone.page.locator(":is(#colour-2, #fill)[aria-pressed=true]").count() == 2
