"""What a table needs that has never played an evening, and presses Escape freely."""

import pytest

from gamehub.model.engine.offers import Company
from gamehub.model.evening.programme import on_offer, tie_break
from gamehub.model.words import builtin
from gamehub.text import tr
from gamehub.ui.games import GAMES
from gamehub.ui.subtexto.practice.round import PRACTISED
from tests.ui.driver import Key
from tests.ui.evening.evenings import evening, play_match, set_up
from tests.ui.evening.test_evening import after_one_match
from tests.ui.playing import NAMES


def test_the_first_subtexto_offers_its_practice_and_leaving_it_loses_nothing(app):
    after_one_match(app)
    app.store.settings.set(PRACTISED, False)
    app.click("evening.play", "practice.start", "common.back")
    assert app.screen == "BetweenMatches" and evening(app).match_in_play is None
    app.click("evening.play")
    assert app.session.scene().game == "subtexto" and evening(app).match_in_play


def test_names_outlast_an_escape_from_the_set_up(app):
    set_up(app, NAMES[:5])
    assert tr("setup.first", name="Ana") not in app.everything_told()
    app.press(Key.Key_Escape)
    app.click("home.evening")
    assert app.top.seats.names == [*NAMES[:5]]


def test_escape_keeps_the_latecomers_and_sends_nobody_home(app):
    after_one_match(app)
    app.click("evening.people")
    app.click("remove:Beto", "setup.name")
    app.type("Abuela Rosa")
    app.press(Key.Key_Return)
    app.type("Pepe")
    app.press(Key.Key_Escape)
    assert app.screen == "BetweenMatches"
    assert evening(app).evening.people == (*NAMES[:4], "Abuela Rosa", "Pepe")


def test_an_evening_between_matches_is_among_the_unfinished(app):
    after_one_match(app)
    own = evening(app).id
    app.click("ending.home", "home.scores", "tab:waiting", f"open:{own}")
    assert app.screen == "BetweenMatches"
    app.click("evening.end", "evening.end")
    if app.has("evening.share"):
        app.click("evening.share")
    app.click("evening.to_the_crown", "ending.home", "home.scores", "tab:waiting")
    assert not app.has(f"open:{own}")


def test_a_tie_break_that_is_tied_says_so(app):
    set_up(app, NAMES[:2], "minutes:20", "match:2", "evening.take_out", "evening.start")
    app.click("evening.play")
    play_match(app)
    app.click("evening.go_on", "evening.play")
    play_match(app)
    assert app.text("status") == tr("evening.tie_again")


@pytest.mark.parametrize("language", builtin.languages())
def test_a_tie_break_is_one_word_and_never_a_saying(language):
    topics = tie_break(Company(2)).offer.options.words.categories
    words = [one.word for one in builtin.topic_words(language) if one.category in topics]
    assert len(words) > 200 and not [word for word in words if " " in word]


@pytest.mark.parametrize("company", [Company(1), Company(2), Company(5), Company(5, True)])
def test_each_match_has_a_page_of_its_own_games_rules(company):
    for one in (*on_offer(company), tie_break(company)):
        assert one.offer.rules in [page.key for page in GAMES[one.game].rules()]


def test_a_team_of_three_is_called_a_team(app):
    set_up(app, NAMES[:12], "minutes:20", "evening.start", "evening.play")
    assert all(team.name.startswith("Equipo ") for team in app.session.scene().options.teams)
