"""Two or three on one phone, as a team."""

import pytest

from gamehub.model.people import name_changes
from gamehub.model.storage.tables.circle_settings import EXTRA_TIME
from gamehub.session import requests as shared
from gamehub.session.room import lobby, sharing
from gamehub.session.seats import Controller
from tests.classroom import PUPILS, TOGETHER
from tests.model.playing import refused
from tests.phones.client import Client
from tests.phones.test_together import open_lobby
from tests.ui import playing as play

TEAM = "Ana + Beto + Zoe"


def test_three_share_a_phone_from_the_lobby_to_the_standings(app, room):
    open_lobby(app, PUPILS[:16])
    phone, carla = room.phone(app.address), room.client(app.address).join("Carla")
    phone.tap("[data-name=Ana]")
    phone.shows("claim")
    app.click("lobby.let_in")
    phone.tap("#share", "[data-name=Beto]")
    assert not phone.has("[data-name=Carla]")
    room.do(phone.page.fill, "#mate", "Zoe")
    phone.tap("#yes")
    phone.shows("claim")
    assert not app.dialogs and app.text("waiting") == "1 espera"
    app.click("lobby.let_in")
    assert phone.shows("lobby").text("header .tag") == TEAM
    assert app.has(f"seat:{TEAM}") and not app.has("seat:Beto")
    assert app.text("count") == "Ya están 4 de 17."
    look = room.do(phone.as_client(app.address).view)["look"]

    app.click("lobby.start", "lobby.start_without")
    assert {*app.session.scene().players} == {TEAM, "Carla"}
    assert app.session.scene().seat(TEAM).look == look
    phone.shows("board")
    room.do(phone.page.reload)
    phone.solve(play.secret(app))
    assert phone.text("#won") == "+6"
    app.click("together.end_word")
    app.window.phones.host.party.room.ask(shared.FinishMatch())
    won = {row.player: row.won for row in app.store.players.standings()}
    assert won == {"Ana": 1, "Beto": 1, "Zoe": 1, "Carla": 0}

    app.window.phones.host.party.room.ask(shared.Rematch())
    phone.shows("board")
    assert app.session.scene().seat(TEAM).look == look
    assert carla.view()["you"] == "Carla" and phone.text("header .tag") == TEAM
    assert {*app.store.players.recent_first()} == {*PUPILS[:16], "Zoe"}
    assert "+" not in str(app.store.database.rows("SELECT value FROM settings"))
    assert phone.run("localStorage.getItem('gamehub:name')") == '"Ana"'


def test_the_laptop_splits_a_team_and_the_set_up_lists_its_people(app, room):
    open_lobby(app, PUPILS[:4])
    ana = room.client(app.address).join("Ana")
    for _ in range(2):
        app.click("lobby.let_in")
        ana.send("Share", mates=["Beto"])
    app.click("more:Ana + Beto", "lobby.split")
    assert ana.view()["you"] == "Ana" and app.has("seat:Beto")
    assert ana.send("Share", mates=["Zoe"]) is None
    app.top.back()
    app.settle()
    assert {*app.top.seats.names} == {*PUPILS[:4], "Zoe"}
    app.click("setup.start")
    assert ana.view()["you"] == "Ana + Zoe" and not app.has("seat:Zoe")


@pytest.fixture
def laptop(make_laptop):
    laptop = make_laptop(on_disk=True)
    laptop.gather("ahorcado", options=TOGETHER | {"seconds": 60}, here=["Beto", "Diego"])
    return laptop


@pytest.fixture
def ana(laptop):
    """The phone of `TEAM`. Carla has another, and Diego none."""
    ana = Client(laptop.address).join("Ana")
    Client(laptop.address).join("Carla")
    assert ana.send("Share", mates=["beto", "Zoe"]) is None
    assert laptop.answer(agreed=True).mates == ("Beto", "Zoe")
    return ana


def test_the_list_opens_at_a_second_tap_if_the_first_was_lost(laptop, make_phone):
    phone = make_phone(laptop.address).join("Ana").shows("lobby")
    phone.page.route("**/mates.js*", lambda route: route.abort(), times=1)
    phone.tap("#share")
    assert "no responde" in phone.text("#toast")
    phone.tap("#share")
    phone.page.fill("#mate", "ana")
    phone.tap("#yes")
    assert phone.text("#problem") == "Ya hay alguien que se llama Ana."
    phone.page.fill("#mate", "Zoe")
    phone.tap("#yes", "#split")
    phone.sees("#share")
    assert [*laptop.guests] == ["Beto", "Diego", "Ana"]


def test_undoing_it_forgets_only_a_name_that_the_phone_typed(laptop, ana):
    assert [*laptop.guests] == ["Diego", TEAM, "Carla"]
    assert ana.send("GiveUpName") == "phone.name_is_settled"
    assert ana.send("Share", mates=[]) is None
    assert [*laptop.guests] == ["Diego", "Ana", "Beto", "Carla"]
    assert ana.view()["may_rename"] and "mates" not in ana.view()


def test_nobody_is_taken_twice_or_unasked(laptop, ana):
    inés = Client(laptop.address).join("Inés")
    assert inés.send("Share", mates=["Carla"]) == "phone.has_a_phone"
    assert inés.send("Share", mates=["zoe"]) == "refusal.in_a_team"
    assert inés.send("Share", mates=["Ines"]) == "refusal.name_taken"
    assert inés.send("Share", mates=[" "]) == "refusal.name_empty"
    with refused("name_taken"):
        laptop.do(lobby.add, laptop.room, "Zoe")
    inés.send("Share", mates=["Diego"])
    laptop.answer(agreed=False)
    assert (inés.view()["you"], inés.view()["told"]) == ("Inés", "phone.turned_down")

    inés.send("Share", mates=["Diego"])
    diego = Client(laptop.address).join("Diego")
    assert not laptop.do(lambda: laptop.party.admission.undisputed_claims)
    laptop.do(laptop.party.admission.answer, laptop.party.admission.claims[1], agreed=True)
    assert diego.view()["you"] == "Diego" and "claim" not in inés.view()


def test_the_room_holds_sixty_people(laptop, ana):
    for name in PUPILS[6:]:
        laptop.do(laptop.room.admit, name, settled=True)
    last = Client(laptop.address).join("Yago")
    assert last.send("Share", mates=["Xana"]) == "phone.room_full"
    assert Client(laptop.address).send("Join", name="Xana") == "phone.room_full"


def test_the_seat_outlives_a_restart_and_a_member_can_ask_for_it(laptop, ana):
    laptop.do(laptop.store.settings.set, EXTRA_TIME, ["Zoe"])
    laptop.start()
    assert ana.scene()["time"]["seconds"] == 90 and laptop.scene("Carla").time.seconds == 60
    laptop.stop()
    laptop.restart()
    assert ana.ask("AskLetter", letter="E") is None
    assert ana.send("Share", mates=[]) == "session.not_now"
    with refused("session.not_now"):
        laptop.do(sharing.split, laptop.room, TEAM)
    with refused("in_a_team"):
        laptop.ask(None, shared.QueueGuest("beto", Controller.LAPTOP))
    other = Client(laptop.address).join("Zoe")
    assert laptop.answer(agreed=True).name == TEAM
    assert other.scene()["board"]["asked"] == ["E"] and "you" not in ana.view()


def test_a_game_by_turns_gives_each_a_seat_and_the_old_match_takes_them_back(laptop, ana):
    laptop.start()
    number = laptop.session.number
    laptop.gather("subtexto")
    guests = laptop.guests
    assert {*guests} == {"Ana", "Beto", "Zoe", "Carla"} and ana.view()["you"] == "Ana"
    assert len({guest.look for guest in guests.values()}) == 4
    assert ana.send("Share", mates=["Beto"]) == "session.not_now"
    beto = Client(laptop.address).join("Beto")
    laptop.answer(agreed=True)
    laptop.start()
    assert {*laptop.scene().players} == {*guests}

    laptop.do(laptop.open, number)
    assert ana.scene()["reader"] == TEAM and beto.view()["told"] == "phone.in_a_team"


def test_the_phone_follows_a_members_new_name_or_removal(laptop, ana):
    laptop.start()
    number = laptop.session.number
    laptop.do(laptop.room.follow, None)
    laptop.do(name_changes.rename, laptop.store, "Beto", "Berto")
    laptop.do(laptop.room.rename, "Beto", "Berto")
    assert ana.view()["you"] == "Ana + Berto + Zoe"
    laptop.do(name_changes.remove, laptop.store, "Ana", "Persona")
    laptop.do(laptop.room.rename, "Ana", None)
    assert ana.view()["you"] == "Berto + Zoe"
    assert b"Ana" not in (laptop.store.database.folder / "room.json").read_bytes()
    laptop.do(laptop.open, number)
    assert ana.scene()["reader"] == "Persona+Berto+Zoe"
