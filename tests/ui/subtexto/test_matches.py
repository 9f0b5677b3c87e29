"""Whole matches in each mode, and the practice round."""

from collections import Counter

import pytest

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
        expected.update(dict.fromkeys(play.subtexto_round(app), players - 2))
        assert app.screen == "Track"
        app.press(Key.Key_Return)
    assert app.screen == "Ending"
    assert play.view(app).scores == expected
    app.reopen()
    best = {name for name, score in expected.items() if score == max(expected.values())}
    assert {row.player for row in app.store.players.standings() if row.won} == best


def test_the_reveal_tells_each_thing_at_its_step(app):
    play.start(app, "subtexto", NAMES[:6])
    play.up_to_votes(app)
    words, partner = play.words(app), play.partner(app)
    bystander = next(name for name in NAMES[1:6] if name != partner)
    right, wrong = play.letter_of(app, partner), play.letter_of(app, bystander)
    play.all_vote(app, lambda name: right if name in ("Ana", partner, bystander) else wrong)
    facts = [
        f"Votos para el {right}",
        f"Ana repartió: {words['Ana']}",
        f"{partner}: {words[partner]}",
        f"{bystander}: {words[bystander]}",
        f"{bystander}: +4, fallaron 3, +1 extra",
    ]
    for step in range(len(facts) + 1):
        assert [fact in app.everything_told() for fact in facts] == [n < step for n in range(5)]
        assert not any(app.store.history.newest(1)[0].scores.values())
        app.reopen()
        app.click("home.continue", "next" if step else "lift")
    assert app.text(f"score:{bystander}") == f"{bystander}: 4 puntos"
    assert app.store.history.newest(1)[0].scores["Ana"] == 3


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
        app.click(*(f"vote:{name}:A" for name in NAMES[:6]), "subtexto.confirm_votes")
    play.reveal(app)
    app.press(Key.Key_Return)


@pytest.mark.parametrize(
    ("mode", "hand_overs", "clicks"), [("screen", 12, 45), ("open-vote", 6, 32), ("paper", 6, 27)]
)
def test_each_mode_to_the_end_with_the_counts_in_the_docs(
    app, monkeypatch, mode, hand_overs, clicks
):
    play.start(app, "subtexto", NAMES[:6], f"mode:{mode}", "length:3", "setup.minus")
    round_in(mode, app)
    clicked, click_at = [], app.click_at
    monkeypatch.setattr(app, "click_at", lambda at: (clicked.append(app.screen), click_at(at)))
    round_in(mode, app)
    assert (clicked.count("PlayerCurtain"), len(clicked) + 1) == (hand_overs, clicks)
    assert app.screen == "Ending"
    app.click("ending.home", "game:subtexto")
    assert app.find(f"mode:{mode}").isChecked()


def test_open_votes_can_be_changed_and_survive_a_reopening_until_confirmed(app):
    play.start(app, "subtexto", NAMES[:4], "mode:open-vote")
    play.all_draw(app)
    app.click("lift")
    app.type("a2z")
    app.click("vote:Ana:C")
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


def test_on_paper_each_player_learns_their_word_and_letter(app):
    play.start(app, "subtexto", NAMES[:5], "mode:paper")
    letters = []
    for name, word in play.words(app).items():
        app.click("lift")
        assert app.text("word") == word
        assert app.has("letter") == (name != "Ana")
        letters += [app.text("letter")] if name != "Ana" else []
        app.click("subtexto.got_it")
    assert letters == [play.letter_of(app, name) for name in NAMES[1:5]]
    assert sorted(letters) == list("ABCD")


@pytest.mark.parametrize(("vote", "lesson"), [("B", "¡Eso es!"), ("A", "El socio eras tú")])
def test_practice_is_offered_once_teaches_both_things_and_saves_nothing(app, vote, lesson):
    play.seat(app, "subtexto", NAMES[:4])
    app.click("setup.start", "practice.start", "practice.before_button")
    play.scribble(app)
    play.hand_in(app)
    app.click(f"sheet:{vote}", "vote")
    play.reveal(app)
    told = app.everything_told()
    assert lesson in told
    assert "Puedes ser el socio sin saberlo" in told
    assert "Puedes votar por tu propio dibujo" in told
    assert app.store.history.numbers() == app.store.players.recent_first() == []
    app.click("practice.after_button", "setup.start")
    assert app.text("large") == "Ana"
    play.from_menu(app, "match.rules", "rules.practise")
    assert app.screen == "Lesson"
    play.from_menu(app, "practice.leave", "common.back")
    assert app.text("large") == "Ana"
