import socket
from contextlib import nullcontext
from ipaddress import IPv4Network

import pytest

from gamehub.model.refusals import Refusal
from gamehub.phones.http import limits
from gamehub.session import requests as shared
from gamehub.session.room import lobby
from gamehub.session.room.admission import Wish
from gamehub.session.room.party import Endpoint
from gamehub.session.subtexto import requests as subtexto
from tests.phones.client import Client, seated
from tests.phones.laptop import until
from tests.session.table import NAMES, dot

FOUR = NAMES[:4]


def test_the_lobby_seats_phones_beside_those_with_none(laptop):
    laptop.do(laptop.store.players.mark_seen, ["Íñigo"], 1.0)
    laptop.gather(seats=range(3, 5), here=["Ana", "Beto"])
    first = Client(laptop.address)
    assert [known["name"] for known in first.view()["known"]] == ["Ana", "Beto"]  # And no stranger.
    assert first.join(" íñigo ").view()["you"] == "Íñigo"
    Client(laptop.address).join("BETO")
    laptop.answer(agreed=True)
    laptop.do(lobby.add, laptop.room, "Carla")
    laptop.do(lobby.move, laptop.room, "Íñigo", 0)
    with pytest.raises(Refusal, match="table_full"):
        laptop.do(lobby.add, laptop.room, "Diego")
    Client(laptop.address).join("Diego")
    assert first.send("Start") == "session.not_now"
    laptop.do(lobby.take_out, laptop.room, "Diego")
    assert first.send("Start") is None
    assert [(seat.name, seat.controller) for seat in laptop.scene().seats] == [
        ("Íñigo", "phone"),
        ("Ana", "laptop"),
        ("Beto", "phone"),
        ("Carla", "laptop"),
    ]
    assert first.scene()["reader"] == "Íñigo"


@pytest.mark.parametrize(
    ("name", "reason"),
    [("  ", "name_empty"), ("x" * 21, "name_too_long"), ("robi", "name_taken")],
)
def test_a_name_that_cannot_sit_is_refused(laptop, name, reason):
    laptop.gather(computers=("Robi",))
    assert Client(laptop.address).send("Join", name=name) == f"refusal.{reason}"
    assert list(laptop.guests) == ["Robi"]


def test_another_phone_gets_a_seat_only_with_consent_and_shuts_out_the_old_one(laptop):
    old, new = seated(laptop, FOUR)["Beto"], Client(laptop.address)
    word = old.scene()["own"]["word"]
    old.ask("Mark", number=0, step=dot())
    assert (
        new.send(
            "Join",
            name="Beto",
        )
        == "phone.name_in_use_note"
    )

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
    assert ana.ask("LeaveAfterRound", name="Beto") == "phone.own_seat_only"
    assert ana.ask("QueueGuest", name="Fito") == "phone.host_only"


def test_a_late_guest_watches_and_is_dealt_into_the_next_round(laptop):
    ana, late = seated(laptop, FOUR)["Ana"], Client(laptop.address)
    assert late.scene()["phase"] == "Drawing" and late.scene()["may"] == []
    late.join("Fito")
    assert laptop.answer(agreed=True).wish is Wish.NEW_SEAT
    assert late.scene()["guests"] == ["Fito"]
    laptop.ask(None, shared.VoidRound())
    ana.ask("NextRound")
    assert late.scene()["reader"] == "Fito" and late.scene()["own"]["word"]


def test_a_late_guest_can_give_up_and_never_holds_two_places(laptop):
    seated(laptop, FOUR)
    late = Client(laptop.address).join("Fito")
    laptop.answer(agreed=True)
    assert "claim" not in late.join("Gabi").view()
    late.send("Withdraw")
    assert laptop.scene().guests == () and late.view()["you"] == "Fito"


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


def test_turning_off_closes_the_port_and_retires_the_code(laptop):
    old = Client(laptop.address)
    laptop.do(laptop.party.turn_off)
    with pytest.raises(ConnectionRefusedError):
        old.view()
    laptop.do(laptop.party.turn_on, Endpoint(old.host))
    new = Client(laptop.do(lambda: laptop.party.address))
    assert new.port == old.port and new.call("view").status == 200
    assert old.call("view").status == 404


def test_only_peers_from_the_subnet_are_served(laptop):
    for subnet, served in (("127.0.0.0/24", True), ("127.0.1.0/24", False)):
        laptop.do(laptop.party.turn_on, Endpoint("127.0.0.1", peers=IPv4Network(subnet)))
        with nullcontext() if served else pytest.raises(ConnectionError):
            assert Client(laptop.party.address).fetch("/")[0] == 200


def test_a_port_that_is_taken_is_named_or_passed_over(laptop):
    port = Client(laptop.address).port
    laptop.do(laptop.party.turn_off)
    with socket.create_server(("127.0.0.1", port)):
        with pytest.raises(Refusal, match="port_taken"):
            laptop.do(laptop.party.turn_on, Endpoint("127.0.0.1", port))
        laptop.do(laptop.party.turn_on, Endpoint("127.0.0.1"))
    assert Client(laptop.do(lambda: laptop.party.address)).port != port


def test_the_window_hears_of_a_phone_that_has_gone_quiet(laptop, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_UNTIL_MISSED", 0.05)
    ana, heard = seated(laptop, ["Ana"], "ahorcado", {"moderator": "app"})["Ana"], []
    until(lambda: not laptop.guests["Ana"].connected)
    laptop.do(laptop.party.listen, lambda: heard.append(laptop.party.guests[0].connected))
    ana.view()
    until(lambda: heard == [True, False])
