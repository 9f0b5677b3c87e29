"""Whole matches in each mode, and the practice round."""

from collections import Counter

import pytest

from tests.model.stored import match_numbers
from tests.ui import playing as play
from tests.ui.driver import Key
from tests.ui.playing import NAMES


@pytest.mark.parametrize("players", [4, 8])
def test_a_whole_match_with_a_reopening_in_mid_round(app, players):
    play.start(app, "subtexto", NAMES[:players])
    app.click("lift")
    play.scribble(app)
    play.hand_in(app)
    app.reopen()
    app.click("home.continue")
    assert (app.text("large"), app.text("progress")) == ("Beto", f"Dibujos: 1 de {players}")
    expected = Counter()
    for number in range(8):
        assert play.view(app).latest.dealer == NAMES[number % players]
        play.up_to_votes(app)
        pair = NAMES[number % players], play.partner(app)
        right = play.letter_of(app, pair[1])
        for _ in range(players):
            play.cast(app, right if app.top.name in pair else "B" if right == "A" else "A")
        expected.update(dict.fromkeys(pair, players - 2))
        app.click("lift", "reveal.skip", "next")
    assert app.screen == "Ending"
    assert play.view(app).scores == expected
    app.reopen()
    best = {name for name, score in expected.items() if score == max(expected.values())}
    assert {row.player for row in app.store.players.standings() if row.won} == best


def round_in(mode, app):
    if mode == "screen":
        play.up_to_votes(app)
        play.all_vote(app, lambda name: "A")
    else:
        if mode == "paper":
            app.click(*["lift", "subtexto.got_it"] * 6, "lift", "subtexto.to_votes")
        else:
            play.all_draw(app)
            app.click("lift")
        app.click("subtexto.count")
        for _ in range(5):
            app.top.timer.timeout.emit()
        app.click(*["sheet:A"] * 6, "subtexto.confirm_votes")
    if mode == "screen":
        app.click("lift")
    while app.top.scene.step < app.top.scene.steps:
        app.wait(7)
    app.click("next")


@pytest.mark.parametrize(
    ("mode", "hand_overs", "clicks"), [("screen", 12, 34), ("open-vote", 6, 22), ("paper", 6, 23)]
)
def test_each_mode_to_the_end_with_the_counts_in_the_docs(
    app, monkeypatch, mode, hand_overs, clicks
):
    play.start(app, "subtexto", NAMES[:6], f"mode:{mode}", "length:3", "setup.minus")
    round_in(mode, app)
    clicked, click_at = [], app.click_at
    monkeypatch.setattr(app, "click_at", lambda at: (clicked.append(app.screen), click_at(at)))
    round_in(mode, app)
    assert (clicked.count("PlayerCurtain"), len(clicked)) == (hand_overs, clicks)
    assert app.screen == "Ending"
    app.click("ending.home", "game:subtexto")
    assert app.find(f"mode:{mode}").isChecked()


def test_the_open_vote_is_counted_in_aloud_and_then_entered(app, monkeypatch):
    play.start(app, "subtexto", NAMES[:4], "mode:open-vote")
    play.all_draw(app)
    monkeypatch.setattr(app.window, "sound", (heard := []).append)
    app.click("lift", "subtexto.count")
    called = []
    while app.screen == "CountIn":
        called.append(app.text("count"))
        app.top.timer.timeout.emit()
    assert called == ["3", "2", "1", "¡Ya!", "¡Ya!"]
    assert [sound.name for sound in heard] == ["TICK", "TICK", "TICK", "GO"]
    assert app.find("voter:Ana").isChecked()


def test_open_votes_can_be_changed_and_survive_a_reopening_until_confirmed(app):
    play.start(app, "subtexto", NAMES[:4], "mode:open-vote")
    play.all_draw(app)
    app.click("lift")
    app.type("a2z")
    app.click("voter:Ana", "sheet:C")
    assert not app.find("subtexto.confirm_votes").isEnabled()
    app.reopen()
    app.click("home.continue")
    app.type("ab")
    app.press(Key.Key_Backspace)
    app.type("c")
    assert len(play.view(app).waiting) == 4
    app.press(Key.Key_Return)
    votes = {"Ana": "C", "Beto": "B", "Carla": "A", "Diego": "C"}
    assert (app.screen, play.view(app).latest.reveal.votes) == ("RevealScreen", votes)


def test_on_paper_each_player_learns_their_word_and_number(app):
    play.start(app, "subtexto", NAMES[:5], "mode:paper")
    letters = []
    for name, word in play.words(app).items():
        app.click("lift")
        assert app.text("word") == word
        assert app.has("letter") == (name != "Ana")
        letters += [app.text("letter")] if name != "Ana" else []
        app.click("subtexto.got_it")
    assert ["ABCD"[int(n) - 1] for n in letters] == [play.letter_of(app, n) for n in NAMES[1:5]]
    assert sorted(letters) == list("1234")


@pytest.mark.parametrize(("vote", "lesson"), [("B", "¡Eso es!"), ("A", "El socio eras tú")])
def test_practice_is_offered_once_teaches_both_things_and_saves_nothing(app, vote, lesson):
    play.seat(app, "subtexto", NAMES[:4])
    app.click("setup.start", "practice.start", "practice.before_button")
    play.scribble(app)
    play.hand_in(app)
    app.click(f"sheet:{vote}", "vote")
    app.click("reveal.skip")
    assert "1 extra" in app.text("title")
    app.click("next")
    told = app.everything_told()
    assert lesson in told
    assert "Puedes ser el socio sin saberlo" in told
    assert "Puedes votar por tu propio dibujo" in told
    assert match_numbers(app.store) == app.store.players.recent_first() == []
    app.click("practice.after_button", "setup.start")
    assert app.text("large") == "Ana"
    play.from_menu(app, "match.rules", "rules.practise")
    assert app.screen == "Briefing"
    app.click("common.back", "common.back")
    assert app.text("large") == "Ana"
