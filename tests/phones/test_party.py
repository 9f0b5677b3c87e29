import socket

import pytest

from gamehub.model.refusals import Refusal
from gamehub.phones.http import limits
from gamehub.session import requests as shared
from gamehub.session.party import Wish
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests as subtexto
from tests.phones.client import Client, seated
from tests.phones.laptop import until
from tests.session.table import NAMES, dot

FOUR = NAMES[:4]


def test_the_lobby_seats_phones_beside_those_with_none(laptop):
    laptop.do(laptop.store.players.mark_seen, ["Íñigo"], 1.0)
    laptop.gather(seats=range(3, 5), here={"Ana": Controller.LAPTOP, "Beto": Controller.LAPTOP})
    first = Client(laptop.address)
    assert [known["name"] for known in first.view()["known"]] == ["Ana", "Beto"]  # And no stranger.
    assert first.join(" íñigo ").view()["you"] == "Íñigo"
    Client(laptop.address).join("BETO")
    laptop.do(laptop.party.add, "Carla")
    laptop.do(laptop.party.move, "Íñigo", 0)
    with pytest.raises(Refusal, match="table_full"):
        laptop.do(laptop.party.add, "Diego")
    Client(laptop.address).join("Diego")
    assert first.send("Start") == "session.not_now"
    laptop.do(laptop.party.remove, "Diego")
    assert first.send("Start") is None
    assert [(seat.name, seat.controller) for seat in laptop.scene().seats] == [
        ("Íñigo", "phone"),
        ("Ana", "laptop"),
        ("Beto", "phone"),
        ("Carla", "laptop"),
    ]
    assert first.scene()["reader"] == "Íñigo"


def test_only_a_seated_phone_starts_and_only_with_enough_players(laptop):
    laptop.gather(seats=range(2, 3))
    ana = Client(laptop.address).join("Ana")
    assert ana.send("Start") == "session.not_now"
    laptop.do(laptop.party.add, "Beto")
    assert Client(laptop.address).send("Start") == "phone.no_seat"
    laptop.do(laptop.party.remove, "Ana")
    assert ana.view()["told"] == "phone.removed" and "you" not in ana.view()
    assert laptop.session is None


@pytest.mark.parametrize(
    ("name", "reason"),
    [("  ", "name_empty"), ("x" * 21, "name_too_long"), ("robi", "name_taken")],
)
def test_a_name_that_cannot_sit_is_refused(laptop, name, reason):
    laptop.gather(here={"Robi": Controller.COMPUTER})
    assert Client(laptop.address).send("Join", name=name) == f"refusal.{reason}"
    assert list(laptop.guests) == ["Robi"]


def test_another_phone_gets_a_seat_only_with_consent_and_shuts_out_the_old_one(laptop):
    old, new = seated(laptop, FOUR)["Beto"], Client(laptop.address)
    word = old.scene()["own"]["word"]
    old.ask("Mark", number=0, step=dot())
    assert new.send("Join", name="Beto", by_itself=True) == "refusal.name_taken"

    number = new.join("beto").view()["claim"]["number"]
    assert new.scene()["own"] is None and new.ask("HandIn") == "phone.no_seat"
    claim = laptop.answer(agreed=False)
    assert (claim.number, claim.name, claim.wish) == (number, "Beto", Wish.OTHER_PHONE)
    assert new.view()["told"] == "phone.turned_down" and old.view()["you"] == "Beto"

    new.join("Beto")
    laptop.answer(agreed=True)
    assert (new.scene()["own"]["word"], new.scene()["marks"]) == (word, 1)
    assert old.view()["told"] == "phone.shut_out" and old.scene()["own"] is None
    assert old.ask("HandIn") == "phone.no_seat" and old.ink("marks") == b"[]"


def test_a_seat_on_the_laptop_keeps_its_secrets_from_its_phone(laptop):
    ana = seated(laptop, FOUR)["Ana"]
    assert ana.ask("MoveSeat", name="Ana", controller="laptop") is None
    assert laptop.scene().hand_over.name == "Ana"
    assert ana.scene()["own"] is None and ana.ask("LiftCurtain") == "phone.no_seat"
    assert ana.ask("MoveSeat", name="Ana", controller="phone") is None
    assert ana.scene()["own"] and laptop.scene().hand_over is None


def test_a_phone_decides_only_about_its_own_seat(laptop):
    ana = seated(laptop, FOUR)["Ana"]
    assert ana.ask("MoveSeat", name="Beto", controller="laptop") == "phone.own_seat_only"
    assert ana.ask("LeaveTable", name="Beto") == "phone.own_seat_only"
    assert ana.ask("SeatGuest", name="Fito") == "phone.own_seat_only"


def test_a_late_guest_watches_and_is_dealt_into_the_next_round(laptop):
    ana, late = seated(laptop, FOUR)["Ana"], Client(laptop.address)
    assert late.scene()["phase"] == "Drawing" and late.scene()["may"] == []
    late.join("Fito")
    assert laptop.answer(agreed=True).wish is Wish.NEW_SEAT
    assert late.scene()["guests"] == ["Fito"]
    ana.ask("VoidRound")
    ana.ask("NextRound")
    assert late.scene()["reader"] == "Fito" and late.scene()["own"]["word"]


def test_a_late_guest_can_give_up_and_never_holds_two_places(laptop):
    seated(laptop, FOUR)
    late = Client(laptop.address).join("Fito")
    laptop.answer(agreed=True)
    assert "claim" not in late.join("Gabi").view()
    late.send("Withdraw")
    assert laptop.scene().guests == () and "you" not in late.view()


def test_a_repeat_counts_once_and_a_request_is_for_its_own_match(laptop):
    phones = seated(laptop, ["Ana", "Beto"], "ahorcado")
    phones["Ana"].ask("SetSecret", text="casa")
    for _ in range(2):
        assert phones["Beto"].ask("AskLetter", id="same", letter="Z") is None
    assert laptop.scene().board.parts == 1
    request = {"type": "AskLetter", "letter": "X"}
    assert (
        phones["Beto"].send("Ask", id="x", match=9, deal=1, request=request) == "session.too_late"
    )


def test_phones_follow_into_the_rematch(laptop):
    phones = seated(laptop, FOUR)
    laptop.ask(None, shared.FinishMatch())
    assert phones["Ana"].ask("Rematch") is None
    assert phones["Beto"].view()["match"] == laptop.session.number == 2
    assert phones["Beto"].scene()["own"]["word"] == laptop.scene("Beto").own.word


def test_the_address_and_the_seats_outlive_a_restart(make_laptop):
    laptop = make_laptop(on_disk=True)
    phones, address = seated(laptop, FOUR), laptop.address
    laptop.ask("Ana", subtexto.Mark(0, dot()))
    new = Client(address).join("Beto")
    laptop.answer(agreed=True)
    laptop.stop()
    laptop.restart()
    assert laptop.address == address and phones["Ana"].scene()["marks"] == 1
    assert new.view()["you"] == "Beto" and "you" not in phones["Beto"].view()


def test_seats_outlive_a_kill_between_a_rematch_and_the_saving_of_its_tokens(make_laptop):
    laptop = make_laptop(on_disk=True)
    phones = seated(laptop, FOUR)
    laptop.ask(None, shared.FinishMatch())
    assert phones["Ana"].ask("Rematch") is None
    query = "DELETE FROM drafts WHERE match = 2 AND kind = 'lasting:phone'"
    laptop.do(laptop.store.database.write, query)
    laptop.stop()
    laptop.restart()
    assert [phone.view().get("you") for phone in phones.values()] == list(FOUR)


def test_turning_off_closes_the_port_and_retires_the_code(laptop):
    old = Client(laptop.address)
    laptop.do(laptop.party.turn_off)
    with pytest.raises(ConnectionRefusedError):
        old.view()
    laptop.do(laptop.party.turn_on, old.host)
    new = Client(laptop.do(lambda: laptop.party.address))
    assert (
        new.port == old.port and old.call("view").status == 404 and new.call("view").status == 200
    )


def test_a_port_that_is_taken_is_named_or_passed_over(laptop):
    port = Client(laptop.address).port
    laptop.do(laptop.party.turn_off)
    with socket.create_server(("127.0.0.1", port)):
        with pytest.raises(Refusal, match="port_taken"):
            laptop.do(laptop.party.turn_on, "127.0.0.1", port)
        laptop.do(laptop.party.turn_on, "127.0.0.1")
    assert Client(laptop.do(lambda: laptop.party.address)).port != port


def test_the_window_hears_of_a_phone_that_has_gone_quiet(laptop, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_UNTIL_MISSED", 0.05)
    ana, heard = seated(laptop, FOUR)["Ana"], []
    laptop.do(laptop.party.listen, lambda: heard.append(laptop.party.guests[0].connected))
    ana.view()
    until(lambda: heard == [False])
    ana.view()
    until(lambda: heard == [False, True, False])
