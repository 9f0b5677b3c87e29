"""A whole match of each variant, closed and reopened in mid-round."""

from gamehub.text import tr
from tests.ui import playing as play
from tests.ui.driver import Key

TWO = ["Ana", "Beto"]


def resume(app):
    board = app.text("board")
    app.reopen()
    app.click("home.continue")
    assert app.text("board") == board


def standings(app):
    app.reopen()
    return {row.player: (row.played, row.won) for row in app.store.players.standings()}


def test_classic(app):
    play.start(app, "ahorcado", TWO)
    assert app.text("large") == "Ana"
    play.set_secret(app, "ratón", "Le gusta el queso")
    app.click("key:O", "key:Z")
    resume(app)
    assert app.text("board") == "5 letras: hueco, hueco, hueco, ó, hueco"
    assert (app.text("misses"), app.text("left")) == ("Z", "Quedan 5 fallos")
    play.solve(app, "RATON")
    assert app.text("board") == "ratón"
    app.click("match.next_round")
    assert app.text("large") == "Beto"
    play.set_secret(app, "sol")
    app.type("abcdef")
    assert app.text("status") == "¡Qué lástima! Punto para Beto."
    assert app.text("board") == "sol"
    play.finish(app)
    assert app.text("status") == "¡Victoria para Beto!"
    assert app.text("place:Beto") == "1. Beto: 2 puntos"
    app.click("ending.rematch")
    assert (app.screen, app.text("corner")) == ("PlayerCurtain", "Ronda 1 de 6")
    assert standings(app) == {"Ana": (1, 0), "Beto": (1, 1)}


def test_no_vowels(app):
    play.start(app, "ahorcado", TWO, "variant:no-vowels")
    play.set_secret(app, "casa")
    app.click("key:A")
    app.type("c")
    resume(app)
    assert "Ana, ¿la perdonas" in app.text("status")
    assert play.view(app).latest.board == "____"
    app.click("ahorcado.penalise")
    assert (app.text("misses"), app.text("left")) == ("", "Quedan 5 fallos")
    app.click("ahorcado.take_back", "ahorcado.pardon_it")
    assert app.text("left") == "Quedan 6 fallos"
    app.type("cs")
    assert not app.has("ahorcado.take_back")
    play.solve(app, "casa")
    play.finish(app)
    assert standings(app) == {"Ana": (1, 0), "Beto": (1, 1)}


def test_a_ruling_that_would_end_the_round_is_confirmed(app):
    play.start(app, "ahorcado", TWO, "variant:no-vowels")
    play.set_secret(app, "casa")
    app.type("bdfgh")
    app.click("key:E")
    app.click("ahorcado.penalise", "common.cancel")
    assert play.view(app).round_open
    app.click("ahorcado.penalise", "common.yes")
    assert play.view(app).scores == {"Ana": 1, "Beto": 0}


def test_betting(app):
    play.start(app, "ahorcado", TWO, "variant:betting")
    play.set_secret(app, "dado")
    app.click("stake:3", "key:D")
    assert app.text("points") == "18 fichas"
    assert app.text("ledger") == "Ganas 3 fichas"
    app.type("1x2y3z")
    resume(app)
    assert app.text("points") == "9 fichas"
    assert app.text("ledger") == "Pierdes 5: tu apuesta y 2 de multa"
    play.solve(app, "dado")
    app.click("match.next_round")
    play.set_secret(app, "luz")
    play.solve(app, "luz")
    play.finish(app)
    assert app.text("status") == "¡Victoria para Ana!"
    assert "gana quien tiene más fichas" in app.everything_told()


def test_a_stake_comes_down_to_the_points_held(app):
    play.start(app, "ahorcado", TWO, "variant:betting")
    play.set_secret(app, "dado")
    app.type("2x2y2z1w3")
    assert app.text("points") == "2 fichas"
    assert app.find("stake:2").isChecked()
    assert not app.find("stake:3").isEnabled()


def test_group(app):
    play.start(app, "ahorcado", ["Ana", "Beto", "Carla"], "variant:group")
    play.set_secret(app, "luna")
    assert app.text("status") == "Te toca, Beto: di una letra."
    for too_soon in ("ahorcado.solve", "ahorcado.pass_turn"):
        app.click(too_soon)
        assert app.text("status") == tr("refusal.letter_first")
    app.type("l")
    play.solve(app, "lupa")
    resume(app)
    assert app.text("hanged") == "En la horca: Beto"
    assert app.text("score:Beto").endswith("−1")
    app.type("u")
    app.click("ahorcado.pass_turn")
    assert app.text("status") == "Cambio de turno. Te toca, Beto: di una sola letra."
    app.type("na")
    for secret in ("sol", "mar"):
        app.click("match.next_round")
        play.set_secret(app, secret)
        app.type(secret)
    app.click("match.podium")
    assert [app.text(f"place:{name}") for name in ("Carla", "Ana", "Beto")] == [
        "1. Carla: 2 puntos",
        "2. Ana: 1 punto",
        "3. Beto: −1 punto",
    ]
    assert standings(app) == {"Ana": (1, 0), "Beto": (1, 0), "Carla": (1, 1)}


def test_alone_is_two_clicks_from_home_and_ends_with_a_best_to_beat(app):
    app.click("home.alone", "setup.start")
    for word in range(5):
        for attempt in "abcdef" if word == 2 else [play.secret(app)]:
            play.solve(app, attempt)
        app.press(Key.Key_Return)
    assert app.screen == "Ending" and "¡Meta lograda!" in app.text("awards")
    app.reopen()
    app.click("home.alone", "setup.start")
    assert "Récord: 4 de 5" in app.everything_told()


def test_the_app_moderates_every_variant(app):
    for variant, names in (("classic", 1), ("no-vowels", 1), ("betting", 1), ("group", 2)):
        asked = ["moderator:app"] * (names > 1)  # Alone there is nobody else to ask.
        play.start(app, "ahorcado", TWO[:names], f"variant:{variant}", *asked)
        assert app.has("hint")
        if variant == "no-vowels":
            app.click("key:A")
            assert app.text("left") == "Quedan 5 fallos"
            play.solve(app, play.secret(app))
        else:
            app.type(play.secret(app))
        assert play.view(app).scores["Ana"] == 1
        play.from_menu(app, "match.go_home")
