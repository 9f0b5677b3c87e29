"""The last round's points leave it to the podium to tell who won."""

from gamehub.model.engine.match import Match
from tests.model.playing import NAMES, whole_round


def test_the_last_points_show_no_totals_and_name_no_leader(app):
    match = Match.begin(app.store, "subtexto", NAMES[:5], {"rounds": 2})
    match.play(*whole_round(match.view(), "AACDB"))
    match.reveal_up_to(None)
    match.play(*whole_round(match.view(), "AACDB"))  # Ana goes from 3 to 7.
    app.window.go.open_match(match.number)
    app.settle()
    app.click("lift", "reveal.skip")
    app.top.view.finish()
    told = app.everything_told()
    assert "¿Quién habrá ganado?" in told and "Ana: 4 puntos" in told and "7" not in told
