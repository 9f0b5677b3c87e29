"""A teacher's list, played as it was meant."""

import json

import pytest

from gamehub.bots.ahorcado.seat import request_for
from gamehub.model.ahorcado.moves import Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.engine.options import WordChoice
from gamehub.model.engine.record import Record
from gamehub.model.subtexto.deck import Deck
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.session import requests
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.session import Session
from tests.lessons import hard_words
from tests.model.playing import ahorcado as start
from tests.model.playing import refused
from tests.model.stored import match_numbers
from tests.session.table import NAMES, ask, new_session, refusal

GRANDPARENT = Entry("el abuelo / la abuela", "Mi abuela y mi abuelo", "La familia")


def lesson(store, own):
    options = {"moderator": "app", "whole_list": True, "words": {"lists": [own]}}
    return new_session(store, "ahorcado", ("Ana",), options)


@pytest.mark.parametrize("answer", ["abuelo", "el abuelo", "ABUELA", "la abuela"])
def test_any_form_solves_with_no_warning_and_none_shows_before(store, answer):
    session = lesson(store, store.lists.create("L", [GRANDPARENT]))
    board = session.scene().board
    assert (board.before, board.board) == ("el", "______")
    assert (board.hint, board.list_topic) == ("Mi ___ y mi ___", "La familia")
    told = (
        session.scene(),
        session.scene("Ana"),
        Match(store, *match_numbers(store)).shareable_record(),
    )
    assert "abuel" not in repr(told)
    ask(session, "Ana", ahorcado.SolveWord(answer))
    assert session.scene().board.solver == "Ana"


def test_a_wrong_answer_is_measured_with_or_without_its_article(store):
    session = lesson(store, store.lists.create("L", [Entry("el/la artista")]))
    assert refusal(session, "Ana", ahorcado.SolveWord("la actriz")) == ahorcado.WARNINGS[0]
    ask(session, "Ana", ahorcado.SolveWord("la turista"), ahorcado.SolveWord("turista"))
    assert session.scene().board.parts == 2


def test_entries_with_one_secret_are_each_played_reported_and_reviewed(store):
    own = store.lists.create("L", [Entry("el capital", "dinero"), Entry("la capital", "ciudad")])
    session, heard = lesson(store, own), []
    session.listen(heard.append)
    for onwards in (requests.NextRound(), ahorcado.ShowPodium()):
        letters = "CAPITL" if session.scene().board.before == "el" else "BDFGHJ"
        ask(session, None, *map(ahorcado.AskLetter, letters), onwards)
    missed = {row.word: row.missed for row in session.scene().report}
    assert missed == {"el capital": False, "la capital": True}
    assert [hard.word for hard in hard_words(store, own)] == ["la capital"]
    ask(session, None, ahorcado.PlayMissedWords())
    again = Session(Match(store, heard[-1].number)).scene()
    assert (again.rounds, again.board.before, again.board.hint) == (1, "la", "ciudad")


def test_a_lists_switch_and_a_correction_change_new_rounds_only(store):
    own = store.lists.create("L", [Entry("la paz")])
    lesson(store, own)
    [earlier] = match_numbers(store)
    store.lists.guess_articles(own, True)
    assert lesson(store, own).scene().board.board == "__ ___"
    store.lists.put(own, Entry("la paz", correction=Puzzle("paz", "", "(f.)")), Entry("la paz"))
    assert lesson(store, own).scene().board.after == "(f.)"
    replayed = Match(store, earlier).view().latest
    assert (replayed.before, replayed.board, replayed.after) == ("la", "___", "")


def test_the_rival_sets_a_lists_word_with_its_forms_and_guesses_the_bare_word(store):
    words = {"lists": [store.lists.create("L", [GRANDPARENT])]}
    options = {"words": words, "computers": {"Robi": 3}}
    session = new_session(store, "ahorcado", ("Robi", "Ana"), options)
    while request := request_for(session.scene("Robi"), "es"):
        ask(session, "Robi", request)
    ask(session, "Ana", ahorcado.SolveWord("la abuela"))
    assert session.scene().board.solver == "Ana"
    ask(session, None, requests.NextRound())
    ask(session, "Ana", ahorcado.SuggestSecret(), ahorcado.SetSecret("abuelo"))
    while request := request_for(session.scene("Robi"), "es"):
        ask(session, "Robi", request)
    board = session.scene().board
    assert (board.before, board.solver) == ("el", "Robi")


def test_a_secret_typed_over_a_suggestion_keeps_nothing_of_it(store):
    words = {"lists": [store.lists.create("L", [GRANDPARENT])]}
    session = new_session(store, "ahorcado", NAMES[:2], {"words": words})
    ask(session, "Ana", ahorcado.SuggestSecret(), ahorcado.SetSecret("la casa"))
    board = session.scene().board
    assert (board.before, board.board, board.list_topic) == ("", "__ ____", "")


def test_a_game_file_says_what_solves_and_an_older_one_plays_as_it_did():
    def replayed(**secret):
        moves = [{"move": "secret", "by": "Ana"} | secret, Solve("Beto", "abuela").to_json()]
        return Record("ahorcado", NAMES[:2], {}, moves).replay().view().to_json()

    assert replayed(text="abuelo", before="el", accept=["Abuela"])["solver"] == "Beto"
    assert replayed(text="abuelo/a")["parts"] == 1
    move = Secret("Ana", "abuelo", before="el", accept=("abuela",))
    assert Secret.from_json(json.loads(json.dumps(move.to_json()))) == move
    with refused("too_many_accepted"):
        start().apply(Secret("Ana", "abuelo", accept=("abuela",) * 21))


def test_subtexto_deals_each_secret_once_with_its_notes_beside_it(store):
    typed = ["el gato", "gato/a", "banco (asiento)", "tener (ie)"]
    own = store.lists.create("L", [Entry(word, topic="Repaso") for word in typed])
    deal = Deck(store, WordChoice(lists=(own,)), "es").deal(NAMES[:5], "Ana", 1)
    others = [word for name, word in deal.words.items() if name != "Ana"]
    assert len(set(others)) == 4 and {"gato", "banco", "tener"} < set(others)
    assert deal.explanations["banco"] == "banco (asiento) · Repaso"
    filling = Deck(store, WordChoice(lists=(own,), fill=True), "es", frozenset(others))
    assert {"gato", "banco", "tener"}.isdisjoint(filling.deal(NAMES[:5], "Ana", 1).words.values())
