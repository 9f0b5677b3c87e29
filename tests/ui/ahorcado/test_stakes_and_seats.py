"""How long a stake lasts, what a bet is said to pay, and a table with no seat left."""

from tests.ui import playing as play
from tests.ui.ahorcado.boards import open_board


def test_a_stake_is_kept_while_it_can_be_paid(app):
    open_board(app, "dados", variant="betting")
    app.type("a")
    assert app.text("ledger") == "Recuperas tu ficha"
    assert app.text("status") == "¡Hay una A! Sigue, Beto: apuesta y di otra letra."
    app.type("3o")
    assert app.text("ledger") == "Recuperas tus 3 fichas"
    app.type("xy2z")
    assert app.text("points") == "4 fichas" and app.find("stake:2").isChecked()


def test_a_stake_is_not_handed_to_the_next_of_a_team(app):
    pair = {"Ana + Beto": ["Ana", "Beto"]}
    open_board(app, "dados", players=(*pair,), teams=pair, moderator="app", variant="betting")
    app.type("3d")
    assert app.find("stake:3").isChecked()
    app.type("x")
    assert app.find("stake:1").isChecked()


def test_a_match_for_two_says_how_a_third_can_play(app):
    open_board(app, "sol")
    play.from_menu(app, "ahorcado.no_room")
    assert "Ahorcado grupal" in app.everything_told()
