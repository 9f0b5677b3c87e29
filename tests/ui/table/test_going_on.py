"""The stage says whose phone does not answer, and goes on without them."""

import pytest

from gamehub.session.ahorcado.requests import AskLetter, SetSecret
from gamehub.session.subtexto.requests import HandIn, Vote
from tests.session.table import ask
from tests.ui import playing as play
from tests.ui.playing import NAMES
from tests.ui.subtexto.tables import LONG_NAMES, laid_out, steps, take_up
from tests.ui.test_every_screen import check_fit

GO_ON = "match.without", "match.without_now"


def does(app, name, request):
    ask(app.session, name, request)
    app.settle()


def test_a_table_of_four_goes_on_without_its_dealer(app):
    play.start(app, "subtexto", NAMES[:4])
    play.fall_silent(app)
    assert not app.has("match.without")
    play.fall_silent(app, "Ana", "Beto")
    does(app, "Beto", HandIn())
    assert app.text("status").endswith("Sin conexión: Ana")
    assert app.text("match.without") == "Seguir sin Ana"
    app.click(*GO_ON)
    play.from_menu(app, "match.go_on", "player:Carla", "match.without_now")
    does(app, "Diego", HandIn())
    for name in NAMES[1:4]:
        does(app, name, Vote(play.letter_of(app, play.partner(app))))
    assert app.text("status") == "Falta el voto de Ana\nSin conexión: Ana"
    app.click(*GO_ON)
    app.wait(3)
    told = {step: app.text("beat") for step in steps(app)}
    assert "Sin voto: Ana" in told["RevealingVotes"]
    assert "Ana: Sin voto en esta ronda" in told["RevealingPair"]
    assert "Sin voto, pero su socio acertó" in told["RevealingPoints"]
    app.click("next")
    assert app.session.scene().waiting == tuple(NAMES[:4])


def test_a_question_about_a_drawing_cannot_cost_a_vote(app):
    play.start(app, "subtexto", NAMES[:4])
    play.fall_silent(app, "Ana")
    app.click("match.without")
    for name in NAMES[:4]:
        does(app, name, HandIn())
    assert app.screen == "LayoutScreen"


@pytest.mark.parametrize("silent", [3, 12])
def test_twelve_long_names_fit_and_a_round_with_no_votes_is_revealed(app, silent):
    app.prefer(less_motion=True)
    take_up(app, laid_out(app, LONG_NAMES))
    play.fall_silent(app, *LONG_NAMES[:silent])
    check_fit(app, "waiting")
    app.click("match.without")
    check_fit(app, "question")
    app.click("match.without_now")
    if silent < 12:
        check_fit(app, "still waiting")
        play.fall_silent(app, *LONG_NAMES)
        app.click(*GO_ON)
    check_fit(app, "all voted")
    app.wait(3)
    check_fit(app, "votes")
    told = [app.text("beat") for _ in steps(app)]
    assert "Una ronda sin puntos" in told[-1]


def test_in_the_open_vote_a_sleeping_phone_still_shows_fingers(app):
    take_up(app, laid_out(app, NAMES[:4], mode="open-vote"))
    play.fall_silent(app, *NAMES[:4])
    assert not app.has("match.without")
    app.type("a")
    assert "Beto (sin conexión)" in app.text("title")
    app.click(*GO_ON)
    app.type("bc")
    app.click("subtexto.confirm_votes")
    assert app.top.scene.votes == {"Ana": "A", "Carla": "B", "Diego": "C"}


def test_somebody_at_the_laptop_can_be_gone_on_without_too(app):
    play.start(app, "subtexto", NAMES[:4], "mode:paper")
    play.from_menu(app, "match.go_on", "player:Ana")
    assert "hoja" in app.text("body")
    app.click("match.without_now")
    assert app.text("large") == "Beto"


def test_ahorcado_skips_a_moderator_and_a_guesser_and_warns_of_the_end(app):
    play.start(app, "ahorcado", NAMES[:3], "variant:group")
    play.fall_silent(app, "Ana", "Carla")
    assert "no responde" in app.text("status")
    app.click(*GO_ON)
    does(app, "Beto", SetSecret("sol"))
    assert app.text("status").startswith("Te toca, Carla (sin conexión)")
    app.click(*GO_ON)
    assert app.text("status").startswith("Seguimos sin Carla. Te toca, Ana (sin conexión)")
    app.type("sol")
    app.click("match.next_round", "match.without")
    assert "la partida termina" in app.text("body")
    app.click("match.without_now")
    assert app.screen == "Ending"


def test_ahorcado_goes_on_without_a_ruling(app):
    play.start(app, "ahorcado", NAMES[:2], "variant:no-vowels")
    play.fall_silent(app, "Ana")
    does(app, "Ana", SetSecret("sol"))
    does(app, "Beto", AskLetter("O"))
    assert "Ana (sin conexión)" in app.text("status")
    check_fit(app, "ruling")
    app.click(*GO_ON)
    assert app.text("status").startswith("Se perdona la O.")
