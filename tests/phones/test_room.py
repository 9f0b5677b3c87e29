"""A phone is bound to a person once, for as long as the room lasts."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from gamehub.model.people.room import IDLE_SECONDS, ROOM_FILE
from gamehub.phones.http import limits
from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.room import lobby
from gamehub.session.room.admission import Wish
from gamehub.session.subtexto import requests as subtexto
from tests.phones.client import Client, seated
from tests.phones.laptop import until
from tests.session.table import NAMES, all_vote, dot, up_to_votes

FOUR = NAMES[:4]


@pytest.fixture
def laptop(make_laptop):
    return make_laptop(on_disk=True)


def restart(laptop, **how):
    laptop.stop()
    laptop.restart(**how)


def play_a_round(laptop):
    for name in laptop.scene().waiting:
        laptop.ask(name, subtexto.Mark(0, dot(100 + len(name))))
    laptop.do(up_to_votes, laptop.session)
    laptop.do(all_vote, laptop.session)
    laptop.ask(None, subtexto.ShowStep(1))
    laptop.ask(None, subtexto.ShowStep(laptop.scene().steps))
    laptop.ask(None, subtexto.EndReveal())


def test_a_name_with_no_phone_is_questioned_and_needs_consent(laptop):
    laptop.gather(here=["Ana"])
    phone = Client(laptop.address)
    assert phone.send("Join", name="\u0410NA") == "phone.name_in_use_note"  # A Cyrillic letter.
    assert "you" not in phone.join("Ana").view()
    assert laptop.answer(agreed=True).wish is Wish.OFF_THE_LAPTOP
    assert phone.view()["you"] == "Ana"
    assert phone.send("GiveUpName") == "phone.name_is_settled"


def test_a_name_without_its_accents_is_questioned(laptop):
    laptop.gather(here=["Mamá", "Peña"])
    assert Client(laptop.address).send("Join", name="mama") == "phone.name_in_use_note"
    assert Client(laptop.address).send("Join", name="Pena") is None


def test_a_phone_changes_its_name_only_until_the_laptop_or_a_match_has_settled_it(laptop):
    laptop.gather()
    ana, beto, _ = (Client(laptop.address).join(name) for name in ("Hana", "Tonto", "Carla"))
    ana.send("GiveUpName")
    laptop.do(laptop.room.rename, "Tonto", "Beto")
    assert ana.join("Ana").view()["may_rename"]
    assert beto.send("GiveUpName") == "phone.name_is_settled"
    laptop.start()
    laptop.do(laptop.room.follow, None)
    assert ana.send("GiveUpName") == "phone.name_is_settled" and "may_rename" not in ana.view()


def test_a_waiting_guest_keeps_their_name_from_another_phone(laptop):
    seated(laptop, FOUR)
    first = Client(laptop.address).join("Fito")
    laptop.answer(agreed=True)
    second = Client(laptop.address)
    assert second.send("Join", name="fito") == "phone.name_in_use_note"
    second.join("fito")
    assert laptop.answer(agreed=False).wish is Wish.OTHER_PHONE
    assert first.view()["you"] == "Fito"


def test_an_answer_is_only_to_the_question_that_was_shown(laptop):
    laptop.gather(here=["Ana"])
    first, second = (Client(laptop.address).join("Ana") for _ in range(2))
    for claim in laptop.do(lambda: laptop.party.admission.claims):
        laptop.do(laptop.party.admission.answer, claim, agreed=True)
    assert first.view()["you"] == "Ana" and "claim" in second.view()


def test_a_phone_that_sleeps_or_sits_a_game_out_is_the_same_person(laptop, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_UNTIL_MISSED", 0.01)
    phones = seated(laptop, FOUR)
    until(lambda: not any(guest.connected for guest in laptop.guests.values()))
    assert all(seat.out_of_reach for seat in laptop.scene().seats)
    laptop.gather("ahorcado", range(2, 3), here=FOUR[:2], offered=FOUR)
    laptop.start()
    assert [seat.controller for seat in laptop.scene().seats] == ["phone"] * 2
    restart(laptop)
    assert phones["Diego"].view()["you"] == "Diego" and phones["Diego"].scene()["reader"] is None
    laptop.gather(here=laptop.room.record.expected)
    laptop.start()
    assert [phones[name].scene()["reader"] for name in FOUR] == list(FOUR)


def test_an_older_match_goes_to_the_new_phone(laptop):
    old = seated(laptop, FOUR)["Beto"]
    laptop.gather("ahorcado", range(2, 3), here=FOUR[:2], offered=FOUR)
    new = Client(laptop.address).join("Beto")
    laptop.answer(agreed=True)
    laptop.start()
    laptop.do(laptop.open, 1)
    assert new.scene()["own"] and not old.scene()["own"]


def test_whoever_has_left_is_dealt_in_only_after_asking(laptop):
    diego = seated(laptop, NAMES[:5])["Diego"]
    laptop.ask(None, shared.LeaveTable("Diego"))
    assert "Diego" not in laptop.room.record.expected
    assert diego.join("Diego").view()["claim"]["number"]
    laptop.answer(agreed=False)
    assert (diego.view()["you"], diego.view()["told"]) == ("Diego", "phone.turned_down")
    laptop.gather(here=laptop.room.record.expected)
    laptop.start()
    assert "Diego" not in laptop.scene().players
    diego.join("Diego")
    laptop.answer(agreed=True)
    assert laptop.scene().guests == ("Diego",) and "told" not in diego.view()


def test_a_rematch_has_the_rounds_for_its_guests_too(laptop):
    seated(laptop, NAMES[:5])
    fito = Client(laptop.address).join("Fito")
    laptop.answer(agreed=True)
    laptop.ask(None, shared.FinishMatch())
    laptop.ask(None, shared.Rematch())
    assert (fito.scene()["reader"], fito.scene()["rounds"]) == ("Fito", 6)


def test_whoever_stays_only_for_the_reveal_can_be_sent_away(laptop):
    elena = seated(laptop, NAMES[:5])["Elena"]
    elena.ask("LeaveAfterRound", name="Elena")
    laptop.do(up_to_votes, laptop.session)
    laptop.do(all_vote, laptop.session)
    laptop.do(laptop.room.send_away, "Elena")
    assert elena.view()["told"] == "phone.removed"


def test_a_claim_waits_for_a_phone_that_sleeps(laptop, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_UNTIL_MISSED", 0.01)
    seated(laptop, FOUR)
    late = Client(laptop.address).join("Fito")
    number = late.view()["claim"]["number"]
    until(lambda: not laptop.room.connected)
    restart(laptop)
    assert laptop.answer(agreed=True).number == number and late.view()["you"] == "Fito"


def test_the_lobby_a_watcher_and_a_removal_outlive_a_restart(laptop):
    laptop.gather(here=["Ana"])
    beto, carla = (Client(laptop.address).join(name) for name in ("Beto", "Carla"))
    watcher = Client(laptop.address)
    watcher.send("Watch", watching=True)
    laptop.do(lobby.move, laptop.room, "Beto", 0)
    laptop.do(laptop.room.send_away, "Carla")
    restart(laptop)
    assert [seat["name"] for seat in beto.view()["lobby"]["seats"]] == ["Beto", "Ana"]
    assert watcher.view()["watching"] and carla.view()["told"] == "phone.removed"
    assert "claim" in carla.join("Karla").view()  # Unlike a newcomer's, it needs consent.
    laptop.answer(agreed=False)
    assert carla.view()["told"] == "phone.still_out" and "claim" in carla.join("Karla").view()


def test_the_room_holds_sixty_and_watchers_besides(laptop):
    laptop.gather()
    pupils = [Client(laptop.address).join(f"Pupil {number}") for number in range(60)]
    assert len(laptop.room.record.line_up) == 12 and pupils[59].view()["you"] == "Pupil 59"
    extra = Client(laptop.address)
    assert extra.send("Join", name="Extra") == "phone.room_full"
    assert extra.send("Watch", watching=True) is None
    laptop.start()
    assert pupils[59].send("Join", name="Pupil 59") == "phone.no_free_seat"
    assert extra.scene() == pupils[59].scene()


def test_a_locked_room_shows_a_stranger_nothing(laptop):
    ana, watcher, stranger = seated(laptop, FOUR)["Ana"], *map(Client, [laptop.address] * 2)
    watcher.send("Watch", watching=True)
    laptop.do(laptop.room.set_locked, True)
    assert stranger.view() == {"shut": "phone.locked"}
    assert stranger.send("Join", name="Ana", sure=True) == "phone.locked"
    assert stranger.send("Watch", watching=True) == "phone.locked"
    assert ana.scene()["own"] and watcher.scene()["phase"] == "Drawing"


def test_whoever_is_sent_away_leaves_the_round_going(laptop):
    phones = seated(laptop, NAMES[:5])
    laptop.do(laptop.room.send_away, "Elena")
    assert laptop.scene().players == FOUR and laptop.scene().deal == 1
    assert phones["Ana"].scene()["phase"] == "Drawing"
    assert phones["Elena"].view()["told"] == "phone.removed"


def test_the_last_to_stay_is_sent_away_by_moving_their_seat_to_the_laptop(laptop):
    seated(laptop, NAMES[:2], "ahorcado")
    laptop.ask("Ana", ahorcado.SetSecret("sol"))
    laptop.ask("Ana", shared.LeaveAfterRound("Ana"))
    laptop.do(laptop.room.send_away, "Beto")
    assert (
        laptop.scene().seat("Beto").controller == "laptop" and not laptop.guests["Beto"].has_phone
    )


def test_own_drawings_stay_after_a_rematch_at_home_and_after_a_restart(laptop):
    beto = seated(laptop, FOUR, options={"rounds": 1})["Beto"]
    word = beto.scene()["own"]["word"]
    play_a_round(laptop)
    assert laptop.do(lambda: laptop.session.request(None, shared.Rematch(), deal=1)) is None
    for change in (tuple, lambda: laptop.do(laptop.room.follow, None), lambda: restart(laptop)):
        change()
        [picture] = json.loads(beto.call("send", body='{"type": "OpenAlbum"}').body)["pictures"]
        assert (picture["author"], picture["word"]) == ("Beto", word)
        assert json.loads(beto.ink(picture["drawing"]))["strokes"] == [dot(104)]
    stranger = Client(laptop.address)
    assert json.loads(stranger.call("send", body='{"type": "OpenAlbum"}').body)["pictures"] == []


def test_the_phones_are_told_when_the_room_ends(laptop, tmp_path):
    ana = seated(laptop, FOUR)["Ana"]
    ana.view()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(ana.call, "view", ana.tag)
        until(lambda: laptop.party._listener._server._polls._polls)
        laptop.do(laptop.party.turn_off)
        assert json.loads(poll.result().body) == {"shut": "phone.ended"}
    assert not list(tmp_path.rglob(ROOM_FILE))


@pytest.mark.parametrize(("hours", "same"), [(11.9, True), (12.1, False), (-13, False)])
def test_the_room_ends_after_twelve_idle_hours(laptop, hours, same):
    seated(laptop, FOUR)
    address = laptop.address
    laptop.room.record.last_used -= hours / 12 * IDLE_SECONDS
    laptop.do(laptop.room.changed)
    restart(laptop)
    assert (laptop.address == address) is same
    assert [guest.has_phone for guest in laptop.guests.values()] == [same] * 4


@pytest.mark.parametrize("content", [b"", b"[]", b'{"key": "AA=="}', b"\xff"])
def test_a_damaged_room_has_ended(laptop, content):
    address = laptop.address
    laptop.stop()
    (laptop.store.database.folder / ROOM_FILE).write_bytes(content)
    laptop.restart()
    assert laptop.address != address and Client(laptop.address).join("Ana").view()["you"] == "Ana"


def test_no_token_code_or_key_is_in_the_database(laptop):
    seated(laptop, FOUR)
    record, dump = (
        laptop.room.record,
        laptop.do(lambda: [*laptop.store.database.connection.iterdump()]),
    )
    secrets = [record.code, record.key.hex(), *map(record.token, FOUR)]
    assert all(secrets) and not [secret for secret in secrets if secret in "".join(dump)]
