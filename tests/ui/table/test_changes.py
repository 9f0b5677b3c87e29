"""Late guests, early leavers and spoilt rounds."""

from tests.ui import playing as play
from tests.ui.driver import Key
from tests.ui.playing import NAMES


def leave(app, name):
    play.from_menu(app, "match.leave", f"player:{name}", "match.leave_now")


def test_a_guest_waits_for_the_round_to_end_and_picks_a_seat(app):
    play.start(app, "subtexto", NAMES[:4])
    play.from_menu(app, "match.join")
    assert app.text("title") == "Al terminar esta ronda"
    assert "anular" in app.text("body")
    app.click("common.ok")
    play.subtexto_round(app)
    app.click("match.next_round", "after:Ana")
    app.type("beto")
    app.press(Key.Key_Return)
    assert app.text("problem") == "Ya hay alguien que se llama Beto."
    app.fill("common.name", "Zoe")
    app.click("match.join_now", "match.next_round")
    assert play.view(app).players == ("Ana", "Zoe", "Beto", "Carla", "Diego")
    assert app.text("large") == "Zoe"
    play.from_menu(app, "match.go_home", "game:subtexto")
    assert "Zoe" in app.top.seats.names


def test_when_the_dealer_leaves_the_round_is_dealt_again_and_scores_are_kept(app):
    play.start(app, "subtexto", NAMES[:5])
    play.subtexto_round(app)
    app.click("match.next_round")
    scores, words = play.view(app).scores, set(play.words(app).values())
    leave(app, "Beto")
    assert (
        app.text("status")
        == "Esa ronda no cuenta. Se repite con palabras nuevas, y el reparto es para Carla"
    )
    assert app.text("corner") == "Ronda 2 de 10"
    app.click("match.next_round")
    assert (play.view(app).round, play.view(app).scores) == (2, scores)
    assert not words & set(play.words(app).values())


def test_a_guest_who_arrives_during_the_points_plays_the_next_round(app):
    play.start(app, "subtexto", NAMES[:4])
    play.up_to_votes(app)
    play.all_vote(app, lambda name: "A")
    app.click("lift", "reveal.skip")
    play.from_menu(app, "match.join")
    assert "anular" not in app.text("body")
    app.click("common.ok", "next", "match.next_round")
    app.type("Zoe")
    app.click("match.join_now", "match.next_round")
    assert (play.view(app).round, play.view(app).players[-1]) == (2, "Zoe")


def test_below_four_players_the_table_chooses(app):
    play.start(app, "subtexto", NAMES[:4])
    leave(app, "Ana")
    assert app.text("status") == "Falta una persona para poder seguir."
    app.click("match.later", "home.continue", "match.join", "known:Ana", "match.join_now")
    app.click("match.next_round")
    assert app.screen == "PlayerCurtain"
    leave(app, "Beto")
    app.click("match.finish", "match.finish_now")
    assert app.text("status") == "Fin de la partida"


def test_somebody_can_leave_in_the_middle_of_a_reveal(app):
    play.start(app, "subtexto", NAMES[:4])
    play.up_to_votes(app)
    play.all_vote(app, lambda name: "A")
    leave(app, "Ana")
    assert not app.has("subtexto.change_vote")
    play.reveal(app)
    assert app.screen == "ShortTable"


def test_a_voided_round_drops_the_drawings_in_progress(app):
    play.start(app, "subtexto", NAMES[:4])
    app.click("lift")
    play.scribble(app)
    play.from_menu(app, "match.void", "match.void_now", "match.next_round", "lift")
    assert (app.top.name, app.top.canvas.sketch.can_undo) == ("Ana", False)


def test_in_a_group_a_guesser_leaves_and_the_round_goes_on_but_not_the_moderator(app):
    play.start(app, "ahorcado", NAMES[:5], "variant:group")
    play.set_secret(app, "luna")
    leave(app, "Beto")
    assert app.text("status") == "Te toca, Carla: di una letra."
    leave(app, "Ana")
    assert (app.text("large"), app.text("corner")) == ("Carla", "Ronda 1 de 3")
    play.set_secret(app, "sol")
    play.from_menu(app, "match.void", "match.void_now")
    assert app.text("large") == "Carla"


def test_todays_wins_are_tallied_across_both_games(app):
    play.start(app, "subtexto", NAMES[:4])
    dealer, partner = play.subtexto_round(app)
    play.finish(app)
    assert f"{dealer} con {partner}" in app.text("awards")
    app.click("ending.home")
    play.start(app, "ahorcado", ["Beto", "Ana"], "variant:classic")
    play.set_secret(app, "sol")
    app.type("sol")
    play.finish(app)
    assert {row.player: row.won for row in app.store.players.today() if row.won} == {
        "Ana": 2,
        partner: 1,
    }
