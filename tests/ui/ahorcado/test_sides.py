"""Teams, the finish line and the goal, in the real window."""

from tests.ui import playing as play
from tests.ui.ahorcado.boards import open_board
from tests.ui.ahorcado.tour_of_sides import TEAMS, sides


def test_teams_are_told_whose_go_it_is_until_the_match_ends_by_itself(app):
    open_board(app, players=(*TEAMS,), teams=TEAMS, rounds=2)
    assert (app.text("large"), app.text("team")) == ("Carla", "Juegas para Rojos")
    play.set_secret(app, "sol")
    app.type("s")
    assert app.text("status") == "¡Hay una S! Sigue, Diego: di otra letra."
    app.type("x")
    assert app.text("status") == "No hay X. Te toca, Elena: di una letra."
    assert app.text("team") == "Equipo Hipopótamo"
    play.from_menu(app, "match.teams")
    assert app.text("members:Rojos") == "Ana, Beto y Carla"
    app.click("match.resume")
    play.from_menu(app, "ahorcado.latecomer")
    app.type("Fito")
    app.click("match.join_now")
    app.type("ol")
    assert app.text("match.next_round") == "Última ronda" and not app.has("match.finish")
    app.click("match.next_round")
    play.set_secret(app, "mar")
    assert app.text("status") == "¡Última ronda! Te toca, Ana: di una letra."
    assert app.text("corner") == "Ronda 2 de 2"
    app.type("mar")
    app.click("match.podium", "ending.rematch")
    assert app.text("large") == "Fito"


def test_a_doubtful_word_can_be_kept_and_a_hidden_one_stays_hidden(app):
    open_board(app)
    app.click("lift")
    app.type("girafa")
    assert "girafa" in app.everything_told()
    app.click("ahorcado.show")
    assert "girafa" not in app.everything_told()
    app.click("ahorcado.play")
    assert app.text("title") == "¿Quisiste decir «jirafa»?"
    app.click("board.as_typed")
    assert play.secret(app) == "girafa"
    play.solve(app, "girafa")
    app.click("match.next_round", "lift")
    app.type("pingüino")
    assert app.has("type:Ñ") and "pingüino" not in app.everything_told()


def test_a_word_in_english_gets_no_spanish_keys(app):
    open_board(app, words={"language": "en"})
    app.click("lift")
    assert not app.has("type:Ñ")


def test_chips_the_goal_and_the_best_are_shown(app):
    told = {}
    for name in sides(app):
        told[name] = app.everything_told()
        if name == "chips-podium":
            assert app.top.podium().notes == {"Rojos": "0 fichas", "Equipo Hipopótamo": "15 fichas"}
    assert "¡Punto para Equipo Hipopótamo, con 15 fichas!" in told["chips-won"]
    assert {"Acertadas: 1", "Meta: 2 de 3", "Récord: 1 de 3"} <= {*told["goal"].splitlines()}
    assert "¡Meta lograda! ¡Nuevo récord! El anterior era 1." in told["goal-reached"]
