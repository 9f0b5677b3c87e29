"""Ahorcado in teams and on one side: whose go it is, the finish line, the goal and the best."""

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.words.misspellings import respelt
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.ahorcado.requests import AskLetter, SetSecret, SolveWord
from gamehub.session.requests import FinishMatch, GoOnWithout, NextRound, Rematch, VoidRound
from gamehub.session.session import Session
from tests.session.table import ask, new_session, refusal

TEAMS = {"Rojos": ["Ana", "Beto", "Carla"], "Diego + Elena": ["Diego", "Elena"]}


def in_teams(store, teams=TEAMS, **options):
    return new_session(store, "ahorcado", (*teams,), {"teams": teams, "rounds": 4} | options)


def set_word(session, word="sol"):
    if NextRound in session.scene().may:
        ask(session, None, NextRound())
    ask(session, session.scene().moderator, SetSecret(word))


def up_after(store, session, *requests):
    """Who is up after each request, which a session that is opened afresh must agree with."""
    seen = []
    for request in requests:
        ask(session, None, request)
        seen.append(session.scene().up)
        assert Session(Match(store, session.number)).scene().up == seen[-1]
    return seen


def test_a_go_lasts_until_a_miss_and_words_are_set_in_a_rotation_of_their_own(store):
    session = in_teams(store)
    assert session.scene().up == "Carla"
    set_word(session)
    moves = AskLetter("S"), AskLetter("X"), ahorcado.PardonMiss("X"), SolveWord("sal")
    assert up_after(store, session, *moves) == ["Diego", "Elena", "Diego", "Elena"]
    assert up_after(store, session, SolveWord("sol"), NextRound()) == [None, "Elena"]
    set_word(session)
    assert (
        up_after(store, session, AskLetter("X"), SolveWord("sol"), NextRound())[::2] == ["Beto"] * 2
    )
    set_word(session)
    assert up_after(store, session, SolveWord("sol"), NextRound())[-1] == "Diego"
    set_word(session)
    assert session.scene().up == "Carla"


def test_in_a_group_each_turn_is_the_next_members(store):
    session = in_teams(store, variant="group", moderator="app", words={"only": ["sol"]})
    moves = AskLetter("S"), ahorcado.PassTurn(), AskLetter("X"), GoOnWithout(("Rojos",))
    assert up_after(store, session, *moves) == ["Ana", "Diego", "Beto", "Elena"]
    assert up_after(store, session, AskLetter("Z")) == ["Carla"]


def test_members_are_credited_and_a_latecomer_joins_the_smallest_team_in_the_rematch(store):
    session = in_teams(store, rounds=1)
    set_word(session)
    assert refusal(session, None, ahorcado.JoinTeamLater("ana")) == "refusal.in_a_team"
    ask(session, None, ahorcado.JoinTeamLater("Fito"), SolveWord("sol"), ahorcado.ShowPodium())
    won = {row.player: row.won for row in store.players.standings()}
    assert won == {"Ana": 0, "Beto": 0, "Carla": 0, "Diego": 1, "Elena": 1}
    ask(session, None, Rematch())
    again = Match(store, store.history.newest(1)[0].number)
    assert again.view().players == ("Diego + Elena + Fito", "Rojos") and again.view().rounds == 1
    assert again.state.people == ("Diego", "Elena", "Fito", "Ana", "Beto", "Carla")


def test_a_waiting_latecomer_does_not_hold_up_the_next_round(store):
    session = in_teams(store)
    set_word(session)
    ask(session, None, ahorcado.JoinTeamLater("Fito"), SolveWord("sol"), NextRound())
    assert (session.scene().players, session.scene().guests) == ((*TEAMS,), ("Fito",))


def test_two_guess_as_many_words_whatever_is_skipped_voided_or_annulled(store):
    session, guessers = new_session(store, "ahorcado", ("Ana", "Beto"), {"rounds": 4}), []
    ask(session, None, GoOnWithout(("Ana",)))
    set_word(session)
    ask(session, None, VoidRound())
    set_word(session)
    ask(session, None, SolveWord("sol"), ahorcado.AnnulRound())
    for number in range(4):
        if number:
            ask(session, None, NextRound())
        if number == 1:
            ask(session, None, GoOnWithout(("Ana",)))
        assert (GoOnWithout in session.scene().may) == (number < 2)
        set_word(session)
        guessers.append(session.scene().board.turn)
        ask(session, None, SolveWord("sol"))
    assert guessers == ["Ana", "Ana", "Beto", "Beto"]
    assert ahorcado.ShowPodium in session.scene().may


def alone(store, solved, seat="Ana", **options):
    """Plays a match that solves so many words, and gives its ending."""
    session = new_session(store, "ahorcado", (seat,), {"moderator": "app", "rounds": 3} | options)
    for number in range(session.scene().rounds):
        word = Match(store, session.number).state.open.secret
        attempts = [word] if number < solved else "qwxyzk"
        ask(session, None, *(SolveWord(attempt, anyway=True) for attempt in attempts))
        ask(
            session,
            None,
            NextRound() if NextRound in session.scene().may else ahorcado.ShowPodium(),
        )
    return session.scene()


def test_the_best_is_of_earlier_matches_of_that_length_variant_and_people(store):
    first = alone(store, 1)
    assert (first.goal, first.best, first.chips) == (2, None, {})
    assert alone(store, 3, words={"only": ["sol", "mar", "pan"]}).best is None
    assert alone(store, 3, variant="no-vowels").best is None
    assert alone(store, 3, "Dúo", teams={"Dúo": ["Ana", "Beto"]}).best is None
    longer = alone(store, 5, rounds=5)
    assert (longer.goal, longer.best) == (4, None)
    assert [alone(store, solved).best for solved in (2, 0, 0)] == [1, 2, 2]
    assert alone(store, 0, "Par", teams={"Par": ["beto", "Ana"]}).best == 3


def test_the_ending_has_the_chips_of_the_rounds_won(store):
    session = new_session(store, "ahorcado", ("Ana", "Beto"), {"variant": "betting"})
    set_word(session, "banana")
    ask(session, None, AskLetter("A", 3), SolveWord("banana"))
    assert session.scene().chips_won == 21
    ask(session, None, FinishMatch())
    assert (session.scene().chips, session.scene().goal) == ({"Ana": 0, "Beto": 21}, None)


@pytest.mark.parametrize(("language", "has_key"), [("es", True), ("en", False)])
@pytest.mark.parametrize("word", ["piñata", "sol"])
def test_the_keys_follow_the_language_and_never_the_word(store, language, has_key, word):
    session = new_session(store, "ahorcado", ("Ana", "Beto"), {"words": {"language": language}})
    set_word(session, word)
    assert ("Ñ" in session.scene().board.alphabet.letters) == has_key


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("es", "girafa", "jirafa"),
        ("es", "Dos GIRAFAS y un uevo", "Dos JIRAFAS y un huevo"),
        ("es", "Ipopotamo", "Hipopótamo"),
        ("es", "elefnte", "elefante"),
        ("es", "camion gatos perrito comiendo vienes Messi Pikachu", None),
        ("en", "elefant", "elephant"),
        ("en", "colour color", None),
        ("de", "girafa", None),
    ],
)
def test_only_a_likely_misspelling_is_questioned(language, typed, meant):
    assert respelt(typed, language) == meant
