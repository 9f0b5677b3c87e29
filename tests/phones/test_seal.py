"""What a recording of the Wi-Fi holds, and what can be done with it."""

import json
from contextlib import ExitStack, closing
from random import Random
from unittest.mock import Mock

import pytest

from gamehub.model.people.room import RoomRecord
from gamehub.model.subtexto.moves import Deal, Peek
from gamehub.phones.http import limits, seal
from gamehub.phones.http.limits import Rate
from gamehub.session.requests import MoveSeat
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests as subtexto
from tests.phones.browser import ring
from tests.phones.client import Client, seated
from tests.phones.laptop import until
from tests.phones.mishaps import Relay
from tests.phones.test_secrecy import TABLE, begin
from tests.session.table import NAMES, dot

WITHDRAW = '{"type": "GiveUpName"}'


def test_a_recording_of_a_whole_round_holds_no_name_word_drawing_vote_or_code(laptop, make_phone):
    names = "Anacleta", "Bartolo", "Casimira", "Desiderio"
    words = dict(zip(names, ("cocodrilo", "paraguas", "cocodrilo", "submarino"), strict=True))
    laptop.gather()
    with closing(Relay(laptop.address)) as relay:
        phones = [make_phone(relay.address).join(name).shows("lobby") for name in names[:2]]
        others = [Client(relay.address).join(name) for name in names[2:]]
        begin(laptop, "subtexto", names, {}, Deal(words=words, order=names[1:]))
        for name, phone in zip(names, phones, strict=False):
            phone.tap("#word")
            assert words[name] in phone.text().lower()
            phone.draw(ring())
            until(lambda name=name: laptop.scene(name).marks)
        stroke = json.loads(phones[0].as_client(relay.address).ink("marks"))[0]["points"]
        for phone in phones:
            phone.hand_in()
            phone.shows("wait")
        assert [other.ask("HandIn") for other in others] == [None, None]
        for phone in phones:
            phone.vote("A")
        assert [other.ask("Vote", letter="A") for other in others] == [None, None]
        until(lambda: not laptop.scene().waiting)
        while others[0].scene()["phase"] != "RevealingPoints":
            laptop.pass_time(10)
        phones[0].shows("points")
    recording = b"".join(relay.recorded)
    assert recording.count(b"POST /sealed") > 30
    secrets = [*names, *words.values(), stroke, '"letter":', others[0].code]
    tokens = [laptop.room.record.token(name) for name in names]
    assert [secret for secret in secrets + tokens if secret.encode() in recording] == []


def test_sizes_do_not_tell_the_pair_or_the_votes(make_laptop):
    def sizes(words, votes):
        laptop = make_laptop()
        laptop.gather()
        with ExitStack() as stack:
            relays = [stack.enter_context(closing(Relay(laptop.address))) for _ in TABLE]
            phones = [Client(r.address).join(name) for r, name in zip(relays, TABLE, strict=True)]
            deal = Deal(words=dict(zip(TABLE, words.split(), strict=True)), order=TABLE[1:])
            begin(laptop, "subtexto", TABLE, {}, deal)
            for phone in phones:
                assert phone.ask("HandIn") is None
            for phone, letter in zip(phones, votes, strict=True):
                assert phone.ask("Vote", letter=letter) is None
            return [[len(stream) for stream in relay.recorded] for relay in relays]

    one = sizes("sol sol mar pan luz", "BAAAB")
    assert one == sizes("electrodoméstico mar tren casa electrodoméstico", "CADCA")
    assert all(len(each) > 8 for each in one)


def test_a_longer_word_never_tips_a_view_into_the_next_size(laptop):
    laptop.gather()
    phones, tipping = [Client(laptop.address).join(name) for name in TABLE], False
    words = dict(zip(TABLE, ("a", "a", "ñ" * 80, "b", "c"), strict=True))
    begin(laptop, "subtexto", TABLE, {}, Deal(words=words, order=TABLE[1:]))
    for number in range(20):
        peeks = [Peek("Diego")] * 5  # Each is listed, so every view grows.
        laptop.do(laptop.session._flow.match.play, *peeks)
        laptop.ask(None, MoveSeat("Ana", Controller.PHONE))
        bodies = [phone.call("view").body for phone in phones[1:3]]
        tipping |= len({len(seal.padded(body)) for body in bodies}) > 1
        assert len({len(phone.post(phone.sealed("view"))[1]) for phone in phones}) == 1, number
    assert tipping


def recorded_withdrawal(laptop):
    """Ana has left the lobby and come back. Obeyed again, the request would unseat her."""
    laptop.gather()
    ana = Client(laptop.address).join("Ana")
    sent = ana.sealed("send", body=WITHDRAW)
    assert ana.post(sent)[0] == 200 and not laptop.guests
    return ana.join("Ana"), sent


def test_a_replayed_request_is_refused(laptop):
    ana, sent = recorded_withdrawal(laptop)
    assert ana.post(sent)[0] == 409 and "Ana" in laptop.guests


def test_a_replayed_request_is_refused_after_a_restart(make_laptop):
    laptop = make_laptop(on_disk=True)
    ana, sent = recorded_withdrawal(laptop)
    laptop.stop()
    laptop.restart()
    ana.join("Ana")
    assert ana.opened(ana.post(sent)[1]).status == 412 and "Ana" in laptop.guests


def test_a_replayed_request_is_refused_once_its_nonce_is_forgotten(laptop, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_FOR_ONE_TICKET", 4)
    ana, sent = recorded_withdrawal(laptop)
    assert [ana.view()["you"] for _ in range(6)] == ["Ana"] * 6
    assert ana.opened(ana.post(sent)[1]).status == 412 and "Ana" in laptop.guests


def test_an_altered_request_is_refused(laptop):
    laptop.gather()
    ana, beto = (Client(laptop.address).join(name) for name in NAMES[:2])
    sent = beto.sealed("send", body=WITHDRAW)
    flipped = (sent[:n] + bytes([sent[n] ^ 1]) + sent[n + 1 :] for n in range(0, len(sent), 13))
    as_ana, weak_key = bytes(ana.key.public_key) + sent[32:], bytes(32) + sent[32:]
    for altered in (*flipped, as_ana, weak_key, sent[:-1], sent + b" ", sent[:40], b""):
        assert beto.post(altered)[0] == 400
    assert list(laptop.guests) == ["Ana", "Beto"]
    assert beto.post(sent)[0] == 200 and list(laptop.guests) == ["Ana"]


@pytest.mark.parametrize("replayed", [True, False], ids=["replayed", "altered"])
def test_the_page_refuses_an_answer_that_is_replayed_or_altered(laptop, make_phone, replayed):
    phone = make_phone(laptop.address).join("Ana").shows("lobby")
    ana = phone.as_client(laptop.address)
    ana.view()
    earlier = ana.post(ana.sealed("view"))[1]
    forged = earlier if replayed else earlier[:-1] + bytes([earlier[-1] ^ 1])
    phone.page.route("**/sealed", lambda route: route.fulfill(body=forged))
    phone.page.reload()
    phone.shows("down")
    phone.page.unroute("**/sealed")
    phone.shows("lobby")


def test_new_keys_are_limited_before_the_exchange_and_the_players_go_on(make_laptop, monkeypatch):
    monkeypatch.setattr(limits, "NEW_KEYS_FROM_ONE_ADDRESS", Rate(6, 0.001))
    ana = seated(make_laptop(), NAMES[:4])["Ana"]
    exchange, chance = Mock(wraps=seal.Box), Random(1)
    exchange.NONCE_SIZE = seal.Box.NONCE_SIZE
    monkeypatch.setattr(seal, "Box", exchange)
    assert [ana.post(chance.randbytes(200))[0] for _ in range(4)] == [400, 400, 429, 429]
    assert exchange.call_count == 2 and ana.ask("HandIn") is None


def test_a_match_on_phones_with_no_room_is_played_on(make_laptop):
    """As is one that release 1.1.0 left."""
    laptop = make_laptop(on_disk=True)
    seated(laptop, NAMES[:4])
    laptop.ask("Ana", subtexto.Mark(0, dot()))
    laptop.do(laptop.party.turn_off)
    laptop.stop()
    laptop.restart()
    ana = Client(laptop.address).join("Ana")
    laptop.answer(agreed=True)
    assert ana.scene()["marks"] == 1 and ana.ask("HandIn") is None


def test_a_page_left_open_from_an_earlier_room_stops_asking(make_laptop, make_phone):
    laptop = make_laptop(on_disk=True)
    phone = make_phone(laptop.address).join("Ana").shows("lobby")
    laptop.stop()
    RoomRecord.delete(laptop.store.database.folder)
    laptop.restart()
    phone.shows("wrong_code")


def test_a_typed_address_may_be_untidy_and_may_be_corrected(laptop, make_phone):
    make_phone(laptop.address.lower() + ".").shows("join")
    make_phone(laptop.address.replace("#", "") + ".").shows("wrong_code")
    phone = make_phone(laptop.address[:-1]).shows("wrong_code")
    phone.page.goto(laptop.address)
    phone.shows("join")


def test_a_page_that_lost_its_library_on_the_way_loads_again(laptop, make_phone):
    phone = make_phone(None)
    phone.page.route("**/nacl.js", lambda route: route.abort(), times=1)
    phone.page.goto(laptop.address)
    phone.shows("join")
