"""A phone shows the laptop's own results."""

from gamehub.model.words.entry import Entry
from gamehub.session.ahorcado.requests import AskLetter, EndWord, ShowPodium, SolveWord
from gamehub.session.requests import FinishMatch, SeatGuest
from gamehub.session.room import lobby
from tests.classroom import lesson
from tests.phones.test_matches import gather


def teams(laptop, make_phone, **options):
    """Rojos, on a phone, is hanged over `sol` by a wrong answer."""
    words = {"lists": [laptop.do(laptop.store.lists.create, "Cielo", [Entry("sol")])]}
    laptop.gather(
        "ahorcado", range(2, 13), {"variant": "group", "moderator": "app", "words": words} | options
    )
    phone = make_phone(laptop.address).join("Rojos").shows("lobby")
    laptop.do(lobby.add, laptop.room, "Azules")
    laptop.start()
    laptop.ask("Rojos", AskLetter("S"))
    laptop.ask("Rojos", SolveWord("sal", anyway=True))
    return phone


def test_a_hanged_player_is_told_of_the_point_and_of_one_letter_a_turn(laptop, make_phone):
    phone = teams(laptop, make_phone)
    phone.sees("#status:has-text('−1 punto para Rojos')")
    assert "una letra por turno" in phone.text(".rule")
    laptop.ask("Azules", AskLetter("X"))
    phone.sees("#status:has-text('una sola letra')")
    assert "Para resolver" not in phone.text()


def test_a_word_that_cost_a_hanging_is_missed_on_the_phone_too(laptop, make_phone):
    phone = teams(laptop, make_phone, whole_list=True)
    for request in (AskLetter("O"), SolveWord("sol"), ShowPodium()):
        laptop.ask("Azules", request)
    [result] = laptop.scene().report
    row = phone.shows("ending").text("li[data-missed=true]")
    assert result.missed
    assert "Respuesta equivocada de Rojos. Costó, pero salió: acierto de Azules." in row
    assert "1 fallo: «sal»" in row


def test_a_guest_who_never_played_has_no_place_on_a_phone(laptop, make_phone):
    phone = teams(laptop, make_phone)
    for request in (AskLetter("O"), SolveWord("sol"), SeatGuest("Zoe"), FinishMatch()):
        laptop.ask("Azules", request)
    assert phone.shows("ending").text("ol.people").split() == ["2", "Rojos", "−1"]
    assert phone.text("[data-step='1']").split() == ["Azules", "1", "punto"]
    assert phone.page.locator(".crowd li").all_text_contents() == ["Rojos"]


def test_a_phone_that_is_here_follows_a_rename_and_a_removal(app, room):
    phones = gather(app, room, "ahorcado", ["Ana", "Beto"])
    phones["Ana"].tap("#start")
    phones["Ana"].set_secret("sol")
    phones["Beto"].solve("sol")
    app.until(lambda: app.has("match.next_round"))
    app.window.go_home()
    app.click("home.scores", "tab:players", "player:Ana", "scores.rename")
    app.type("Alba")
    app.click("common.save", "common.back", "player:Beto", "scores.remove", "scores.remove_now")
    app.window.go_home()
    app.click("game:ahorcado", "setup.start")
    assert [(guest.name, guest.has_phone) for guest in app.window.phones.host.party.guests] == [
        ("Alba", True)
    ]
    phones["Ana"].sees("header:has-text('Alba')")


def test_a_pupil_ends_with_their_own_score_and_words_to_practise(laptop, make_phone):
    entries = [Entry("el abuelo", "<b>grandfather</b>")]
    laptop.gather("ahorcado", range(2, 61), laptop.do(lesson, laptop.store, entries))
    ana, beto = (make_phone(laptop.address).join(name).shows("lobby") for name in ("Ana", "Beto"))
    laptop.do(lobby.add, laptop.room, "Carla")
    laptop.start()
    laptop.ask("Ana", SolveWord("abuelo"))
    laptop.ask("Beto", AskLetter("V"))
    for request in (EndWord(), ShowPodium()):
        laptop.ask(None, request)
    assert beto.shows("own-ending").text(".practise li").split() == [
        *("el", "abuelo", "<b>grandfather</b>")
    ]
    assert ana.shows("own-ending").text("#score") == "6 puntos"
    assert "puntos" not in beto.text(), "a score of nothing is not rubbed in"
    assert "Carla" not in beto.text() and not {"Beto", "Carla", "abuelo"} & {*ana.text().split()}
