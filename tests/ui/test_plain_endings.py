"""Draws, one side's podium, teams in the crowd, the report's marks and the album's page."""

import pytest

from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.ui.ending.cheering import huddle
from gamehub.ui.kit.box import STAGE, Box
from gamehub.ui.subtexto.album.page import cells
from tests.model.playing import NAMES
from tests.ui.podiums import MATCHES, drawings, words
from tests.ui.test_podiums import opened, painted_at

PAIR = {"Mamá + Leo": ["Mamá", "Leo"]}
CLASS = {name: [f"{name} {n}" for n in range(7)] for name in ("Narval", "Zorro", "Rana", "Conejo")}


def one_side_with_nothing(store):
    return words(store, (*PAIR,), [0] * 5, teams=PAIR, moderator="app", rounds=5)


def one_team_scores(store):
    return words(store, (*CLASS,), [1], teams=CLASS, variant="group", moderator="app")


def solved_after_a_hanging(store):
    match = Match.begin(store, "ahorcado", NAMES[:2], {"variant": "group", "moderator": "app"})
    match.play(Secret(None, "sol"), Letter("Ana", "S"), Solve("Ana", "sal"))
    match.play(Letter("Beto", "O"), Solve("Beto", "sol"), Secret(None, "mar"))
    for letter in "ZXM":
        match.play(Letter(match.view().waiting[0], letter))
    match.play(Solve(match.view().waiting[0], "mar"))
    return match


@pytest.mark.parametrize(
    ("case", "heading"),
    [
        ("two tied", "¡Empate a 1!"),
        ("twelve tied", "¡Empate a 1!"),
        ("four draw for nothing", "¡Empate!"),
        ("twelve", "¡Victoria para "),
    ],
)
def test_it_is_a_draw_only_if_everybody_ties(app, case, heading):
    podium = opened(app, MATCHES[case](app.store))
    assert app.text("status").startswith(heading) and len(podium.result.winners) > 1


def test_the_winner_is_proclaimed_within_about_six_seconds_of_the_show(app):
    podium = opened(app, MATCHES["two"](app.store))
    assert "¡Victoria para Beto!" in painted_at(app, podium, 6.2)


def test_one_side_with_nothing_solved_sees_its_words_and_can_review_them(app):
    podium = opened(app, one_side_with_nothing(app.store))
    assert {"0 aciertos de 5", "Para repasar", "más vale tarde que nunca"} <= {
        *painted_at(app, podium, 99)
    }
    app.click("ending.missed")
    assert {*app.session.scene().options.words.only} == {*podium.unsolved}


def test_a_pair_stands_side_by_side_even_in_a_square():
    one, other = huddle(Box(0, 0, 100, 100), 2)
    assert one.y == other.y


def test_losing_teams_are_large_enough_to_see_and_named_whole(app, monkeypatch):
    podium, sizes = opened(app, one_team_scores(app.store)), []
    monkeypatch.setattr(
        "gamehub.ui.ending.podium.token", lambda _, box, look, mood: sizes.append(box.w)
    )
    texts = painted_at(app, type(podium)("", podium.result, podium.seats), 99)
    assert CLASS.keys() <= texts.keys() and min(sizes) > STAGE.w / 25


def test_a_word_solved_after_a_hanging_is_told_apart_in_the_report(app):
    opened(app, solved_after_a_hanging(app.store))
    app.click("ending.report")
    assert app.text("tally") == "Aciertos: 2 de 2 · 1 costó más"
    told = app.everything_told()
    assert "Costó, pero salió: acierto de Beto." in told and "2 fallos: Z, X" in told


def test_six_drawings_fill_the_albums_page_with_no_letters(app):
    opened(app, drawings(app.store, NAMES[:6], "AACDBB"))
    app.click("album.open")
    assert not {text for text, _, _ in app.painted()} & {*"ABCDE"}
    assert min(box.w for box in cells(6)) > 340
