import pytest

from gamehub.model.ahorcado.moves import Letter, Pardon, Secret, Solve
from gamehub.model.engine.awards import in_order
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish, Join, Void
from gamehub.model.subtexto.awards import awards
from tests.model.playing import NAMES, at_reveal, whole_round


def said(match):
    return {r.text.removeprefix("remark."): r.details for r in match.awards()}


def misses(name, count):
    return [Letter(name, letter) for letter in "ZYXWVQ"[:count]]


def test_on_words(store):
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    match.play(Secret("Ana", "R2-D2 y 3000"), Solve("Beto", "rdy"))
    match.play(Secret("Beto", "ratón"), *misses("Ana", 5), Solve("Ana", "raton"))
    match.play(Secret("Ana", "mariposa"), *misses("Beto", 6))
    match.play(Secret("Beto", "murciélago"), Void(), Secret("Beto", "hipopótamo"), Finish())
    assert said(match) == {
        "flawless": {"name": "Beto", "word": "R2-D2 y 3000"},
        "close_call": {"name": "Ana", "word": "ratón"},
        "unsolved": {"name": "Ana", "word": "mariposa"},
    }


@pytest.mark.parametrize(
    ("words", "longest"),
    [
        (["hipopótamo"], None),
        (["mariposa", "elefante"], None),
        (["sol", "luna"], None),
        (["sol", "mariposa"], {"name": "Ana", "word": "mariposa"}),
    ],
)
def test_the_longest_word_is_long_and_has_beaten_another(store, words, longest):
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    for word in words:
        match.play(Secret(match.view().lead, word))
        match.play(Solve(match.view().waiting[0], word))
    assert said(match).get("longest") == longest


def test_the_best_pair_has_beaten_another_and_the_best_decoys_fooled_twice(store):
    match = at_reveal(store, "AAAB")
    match.reveal_up_to(None)
    assert not said(match).keys() & {"best_pair", "decoy", "best_eye"}
    match.play(*whole_round(match.view(), "BAAB"))
    match.reveal_up_to(None)
    assert said(match)["best_pair"] == {"one": "Beto", "other": "Carla", "n": 2}


def test_seeing_what_everybody_saw_is_no_good_eye(store):
    match = at_reveal(store, "AAAA")
    match.reveal_up_to(None)
    assert "clear_clue" in said(match) and not said(match).keys() & {"spotted", "best_eye"}


def test_a_word_solved_on_a_second_gallows_is_not_flawless(store):
    match = Match.begin(store, "ahorcado", NAMES[:3], {"variant": "group"})
    match.play(Secret("Ana", "oso"), Letter("Beto", "O"), Solve("Beto", "ojo"))
    match.play(Letter("Carla", "S"))
    assert said(match) == {}


def test_on_drawings(store):
    match = at_reveal(store, "AABB")
    assert said(match) == {}
    match.reveal_up_to(None)
    assert said(match) == {
        "in_tune": {"one": "Ana", "other": "Beto", "word": "avión"},
        "lured": {"name": "Carla", "word": "pueblo"},
    }


def test_a_latecomers_eye_is_judged_by_their_own_rounds(store):
    match = at_reveal(store, "BBBB")
    match.play(Join("Zoe"))
    for _ in range(2):
        match.play(*whole_round(match.view(), "BBBBA"))
    match.reveal_up_to(None)
    assert said(match)["best_eye"] == {"name": "Zoe", "n": 2, "rounds": 2}


def test_being_hanged_is_never_remarked_but_coming_back_from_it_is(store):
    match = Match.begin(store, "ahorcado", NAMES[:3], {"variant": "group"})
    match.play(Secret("Ana", "oso"), Letter("Beto", "O"), Solve("Beto", "ojo"))
    match.play(*map(Letter, ["Carla", "Beto"] * 3, "BCDFGH"), Letter("Carla", "Z"))
    assert said(match) == {}
    match.play(Letter("Beto", "S"))
    assert said(match) == {"comeback": {"name": "Beto", "word": "oso"}}
    match.play(Secret("Beto", "mar"), Letter("Carla", "M"), Solve("Carla", "mar"))
    assert said(match)["hardest"] == {"name": "Ana", "word": "oso", "n": 8}


def test_awards_go_first_to_those_who_won_nothing_and_to_different_people(store):
    match = Match.begin(store, "subtexto", NAMES[:5], {})
    match.play(*whole_round(match.view(), "AACDB"))
    match.reveal_up_to(None)
    given = [
        remark.names for remark in in_order(awards([*match.rounds_seen()], ()), ("Ana", "Beto"))
    ]
    assert sorted(given[:3]) == [("Carla",), ("Diego",), ("Elena",)]
    assert given[3:] == [("Ana", "Beto")]


def test_an_authors_own_vote_earns_no_award(store):
    match = at_reveal(store, "AABA")  # Only Carla votes for B, which she drew.
    match.reveal_up_to(None)
    assert [r.text for r in match.awards() if "Carla" in r.names] == []


def test_a_pardoned_miss_spoils_no_flawless_word(store):
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    match.play(Secret("Ana", "sol"), Letter("Beto", "X"), Pardon("Ana"), Solve("Beto", "sol"))
    assert said(match)["flawless"] == {"name": "Beto", "word": "sol"}
