import pytest

from gamehub import text
from gamehub.model.ahorcado.moves import Letter, Pardon, Solve
from gamehub.model.lesson import HardWord, hard_words
from gamehub.model.match import Match
from gamehub.model.moves import Void
from gamehub.model.report import report_rows
from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry
from tests.model.playing import ahorcado, refused

WORDS = ("sol", "mar", "luna", "río")


def lesson(store, words=WORDS, players=("Ana",), **options):
    own = store.lists.create(store.lists.free_name("L"), [Entry(w, f"¿{w}?") for w in words])
    options |= {"moderator": "app", "whole_list": True, "words": {"lists": [own]}}
    return Match.begin(store, "ahorcado", players, options)


def play_out(match, lose=()):
    played = []
    while not match.view().over:
        move = match.next_secret("es")
        match.play(move)
        played.append(move.text)
        for letter in "BCDFGH" if move.text in lose else "":
            match.play(Letter(match.view().waiting[0], letter))
        if match.view().round_open:
            [name] = match.view().waiting
            match.play(Letter(name, move.text[0]), Solve(name, move.text))
        match = Match(match.store, match.number)
    return match, played


@pytest.mark.parametrize("table", [{}, {"players": ("Rojos", "Azules"), "variant": "group"}])
def test_the_whole_list_is_played_once_and_then_only_what_was_missed(store, table):
    match = lesson(store, **table)
    assert match.view().rounds == 4
    match, played = play_out(match, lose=("mar", "río"))
    assert sorted(played) == sorted(WORDS)
    again, played = play_out(match.rematch(missed_only=True))
    assert sorted(played) == ["mar", "río"]
    assert {result.hint for result in again.report()} == {"¿mar?", "¿río?"}
    with refused("no_missed_words"):
        again.rematch(missed_only=True)
    assert again.rematch().view().rounds == 4


def test_a_list_may_be_longer_than_any_other_match(store):
    words = [
        f"palabra {number}" + "a" * (number % 60) + "b" * (number // 60) for number in range(120)
    ]
    assert lesson(store, words).view().rounds == 120
    with refused("whole_list_with_app"):
        ahorcado(whole_list=True)


def test_a_voided_word_comes_last_and_a_list_that_was_cut_runs_out(store):
    match = lesson(store)
    voided = match.next_secret("es")
    match.play(voided, Void())
    assert play_out(match)[1][-1] == voided.text
    match = lesson(store, ["sol", "mar"])
    first = match.next_secret("es")
    match.play(first, Solve("Ana", first.text))
    store.lists.remove(match.options.words.lists[0], Entry(match.next_secret("es").text))
    assert match.next_secret("es") is None


def test_the_report_has_a_row_for_each_word(store):
    match = lesson(store, ["sol"])
    match.play(match.next_secret("es"), Letter("Ana", "x"), Pardon(None), Letter("Ana", "z"))
    match.play(Solve("Ana", "sal"), Solve("Ana", "sol"))
    text.set_language("en")
    headings, row = report_rows(match.report(), text.tr)
    assert len(headings) == len(row)
    assert row == ["sol", "¿sol?", "Yes", "Ana", 2, "Z", "sal", ""]


def test_hard_words_are_counted_over_all_of_a_lists_matches(store):
    match, _ = play_out(lesson(store), lose=("mar", "río"))
    play_out(match.rematch(), lose=("río",))
    play_out(lesson(store), lose=("sol",))
    assert hard_words(store, match.options.words.lists[0]) == [
        HardWord("río", 2, 2, 12),
        HardWord("mar", 2, 1, 6),
    ]


def test_every_word_of_a_list_gets_the_same_keyboard(store):
    match = lesson(store, ["smør", "hus", "blå", "ήλιος"])
    supply = match.word_supply("es")
    keyboards = {e.word: supply.as_move(e).alphabet for e in supply.whole_list.values()}
    assert keyboards == {"smør": "da", "hus": "da", "blå": "da", "ήλιος": "el"}


def test_our_words_come_with_their_topic_and_a_hint_in_the_other_language(store):
    words = {"categories": ["animals"], "only": ["vaca"], "translated_hints": True}
    match = Match.begin(store, "ahorcado", ("Ana",), {"moderator": "app", "words": words})
    move = match.next_secret("en")
    assert (move.text, move.hint, move.topic, move.alphabet) == ("vaca", "cow", "animals", "es")


@pytest.mark.parametrize("difficulty", [1, 2, 3])
def test_a_topic_is_kept_at_any_difficulty(store, difficulty):
    for topic in builtin.categories("es"):
        options = {"moderator": "app", "words": {"categories": [topic], "difficulty": difficulty}}
        supply = Match.begin(store, "ahorcado", ("Ana",), options).word_supply("es")
        assert {supply.as_move(entry).topic for entry in supply.whole_list.values()} == {topic}
