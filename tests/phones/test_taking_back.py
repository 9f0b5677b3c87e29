"""Handing in on a phone asks nothing, and can be taken back."""

from gamehub.session.subtexto import requests as subtexto
from gamehub.session.subtexto.flow import LAST_CALL_SECONDS
from tests.phones.browser import SMALL, ring
from tests.phones.client import Client
from tests.phones.fingers import begin
from tests.phones.laptop import until
from tests.session.table import NAMES


def test_the_last_to_hand_in_goes_back_and_then_votes_by_number(laptop, make_phone):
    phone = make_phone(laptop.address)
    begin(laptop, phone, mode="open-vote", timer=60, rounds=1)
    for name in NAMES[1:4]:
        laptop.ask(name, subtexto.HandIn())
    phone.draw(ring(points=4), [(0.1, 0.1), (0.3, 0.1)])
    phone.tap("#undo")
    until(lambda: len(laptop.scene("Ana").marks) == 3)
    laptop.pass_time(20)
    phone.hand_in()
    phone.sees("#TakeBackDrawing")
    assert not phone.has(".progress")
    phone.tap("#TakeBackDrawing")
    phone.sees("[data-strokes='1']")
    assert phone.text(".clock") == "0:40"
    phone.draw([(0.1, 0.9), (0.3, 0.9)])
    phone.hand_in()
    phone.shows("wait")
    laptop.pass_time(LAST_CALL_SECONDS)
    assert len(laptop.scene().layout.dealer.strokes) == 2
    assert phone.text("[data-letter=C] .letter") == "3"
    for name in NAMES[:4]:
        laptop.ask(None, subtexto.EnterVote(name, "A"))
    laptop.ask(None, subtexto.ConfirmVotes())
    laptop.ask(None, subtexto.ShowStep(laptop.scene().steps))
    assert "¡Al podio!" in phone.shows("points").text() and not phone.has("ol.people")


def test_the_second_sheet_of_two_leads_back_to_the_first_and_lies_where_it_did(laptop, make_phone):
    phone = make_phone(laptop.address, SMALL)
    laptop.gather(options={"timer": 60})
    Client(laptop.address).join("Ana")
    phone.join("Beto").shows("lobby")
    Client(laptop.address).join("Carla")
    laptop.start()
    phone.draw(ring(points=4))
    place = phone.sees("#sheet").bounding_box()
    phone.hand_in()
    phone.sees("#TakeBackDrawing")
    assert phone.sees("#sheet").bounding_box() == place
    phone.tap("#TakeBackDrawing")
    phone.sees("[data-strokes='1']")
    phone.sees("#word:has-text('1 de 2')")
