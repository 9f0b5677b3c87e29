"""An evening with phones, beside the real window."""

from gamehub.session.seats import Controller
from gamehub.text import tr
from tests.ui.evening.evenings import count_clicks, evening, play_match, set_up


def on_phones(app):
    seats = app.session.scene().seats
    return {seat.name for seat in seats if seat.controller is Controller.PHONE}


def test_there_is_one_lobby_and_each_phone_is_told_its_place_and_the_champion(app, room):
    clicks = count_clicks(app)
    set_up(app, ["Diego"], "minutes:20", "phones:True", "evening.start")
    ana = room.phone(app.address).join("Ana")
    beto = room.client(app.address).join("Beto")
    assert beto.view()["lobby"]["title"] == "evening.title"
    app.click("lobby.start", "evening.play")
    assert app.session.scene().options.together and on_phones(app) == {"Ana", "Beto"}
    play_match(app, "Ana")
    assert "Rematch" not in beto.scene()["may"]
    app.click("evening.go_on")
    assert tr("evening.you_lead") in ana.shows("evening").text() and "10 puntos" in ana.text()
    assert "Ahora: Subtexto" in ana.text() and tr("evening.double") in ana.text()
    assert beto.view()["evening"].items() >= {"place": 2, "points": 4, "award": None}.items()

    carla = room.client(app.address).join("Carla")
    assert carla.view()["evening"]["points"] == 4
    app.click("evening.play")
    assert on_phones(app) == {"Ana", "Beto", "Carla"} and len(app.session.scene().seats) == 4
    play_match(app, "Ana")
    app.click("evening.go_on")
    app.until(lambda: "evening" in beto.view())
    assert beto.view()["evening"]["champions"] == []
    app.click("evening.to_the_crown")
    assert tr("evening.your_crown") in ana.shows("crown").text()
    assert "🏅" in ana.text() and "{" not in ana.text()
    assert beto.view()["evening"]["award"]["kind"] != "most_wins"
    assert len(clicks) == 10 and clicks.count("LobbyScreen") == 1


def test_phones_stay_bound_through_leaving_and_a_restart(app, room):
    set_up(app, [], "minutes:40", "phones:True", "evening.start")
    phones = {name: room.client(app.address).join(name) for name in ("Ana", "Beto", "Carla")}
    app.click("lobby.start", "evening.play")
    play_match(app, "Ana")
    app.click("evening.go_on", "evening.change")
    app.top.seats.remove("Carla")
    app.click("evening.start")
    assert evening(app).evening.people == ("Ana", "Beto") and phones["Carla"].view()["may_sit"]

    app.reopen()
    app.click("home.evening", "evening.skip", "evening.skip")
    assert phones["Ana"].view()["evening"]["place"] == 1
    phones["Carla"].join("Carla")
    app.click("evening.play")
    assert on_phones(app) == {*phones}
    play_match(app, "Beto")
    app.click("evening.go_on")
    assert evening(app).standings().leaders == ("Beto",)


def test_the_other_game_keeps_everybody_on_their_phone(app, room):
    set_up(app, [], "minutes:20", "match:2", "evening.take_out", "phones:True", "evening.start")
    phones = {name: room.client(app.address).join(name) for name in ("Ana", "Beto", "Carla")}
    app.click("lobby.start", "evening.play")
    number = app.session.number
    play_match(app, "Ana")
    app.click("evening.go_on", "evening.to_the_crown")
    app.window.go.open_match(number)
    app.settle()
    app.click("evening.other_game")
    assert on_phones(app) == {*phones} and phones["Beto"].scene()["game"] == "subtexto"
