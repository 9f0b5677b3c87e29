"""The rules with the robots, and the fairness of their deals."""

from collections import Counter
from dataclasses import replace

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish, Join, Leave, TakeBack, Void
from gamehub.model.engine.record import Record
from gamehub.model.ink.drawing import BLANK
from gamehub.model.refusals import Refusal
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.moves import Draw, NoVote, Vote
from gamehub.model.subtexto.robots.cast import ROBOTS
from gamehub.model.subtexto.robots.deck import RobotDeck
from gamehub.model.subtexto.robots.moves import PickWord, RobotClue, RobotDeal
from gamehub.model.subtexto.robots.options import LEVELS, RobotOptions
from gamehub.model.words import builtin
from gamehub.model.words.clues import clues_by_word
from gamehub.model.words.supply import CHANCE


def clue(robot, word):
    return RobotClue(robot, word, "", f"Por {word}", BLANK)


FOR_TWO = RobotDeal("avión", (clue("Tic", "playa"), clue("Zum", "avión"), clue("Pix", "abeja")))
FOR_ONE = replace(FOR_TWO, dealer=clue("Bip", "avión"), choices=("sol", "avión", "playa", "pan"))


def played(players, *moves):
    return Record("subtexto", players, {"robots": True}, [m.to_json() for m in moves]).replay()


def alone(letter="B", word="avión"):
    return FOR_ONE, Vote("Ana", letter), PickWord("Ana", word)


def of_two(first="B", second="B", dealer="Ana", other="Beto"):
    return FOR_TWO, Draw(dealer), Vote(other, first), Vote(dealer, second)


@pytest.mark.parametrize(
    ("letter", "word", "points"),
    [("B", "AVION", 2), ("B", "sol", 1), ("A", "avión", 1), ("C", "pan", 0)],
)
def test_alone_each_right_answer_is_a_point(letter, word, points):
    assert played(("Ana",), *alone(letter, word)).scores == {"Ana": points}


@pytest.mark.parametrize(("votes", "points"), [("BB", 3), ("BA", 1), ("CB", 1), ("AA", 0)])
def test_two_share_a_point_for_each_right_vote_and_one_for_both(votes, points):
    state = played(("Ana", "Beto"), *of_two(*votes))
    assert state.scores == {"Ana": points, "Beto": points} and state.lead == "Beto"


@pytest.mark.parametrize(("right", "stars"), [(0, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_six_rounds_end_with_stars_and_no_winner(right, stars):
    view = played(("Ana",), *alone() * right, *alone("A", "sol") * (6 - right)).view()
    assert (view.over, view.winners, view.tally.stars) == (True, (), stars)
    assert view.tally.goals == (0, 6, 10)


def test_a_match_with_no_round_has_no_star():
    assert played(("Ana",), FOR_ONE, Finish()).tally.stars == 0


def test_the_score_goes_on_as_somebody_comes_and_goes():
    moves = *alone(), Join("Beto"), *of_two(dealer="Beto", other="Ana"), FOR_TWO, Leave("Beto")
    tally = played(("Ana",), *moves, *alone()).tally
    assert (tally.points, tally.most) == (7, 13)


def test_a_vote_of_two_can_be_taken_back_or_done_without():
    again = TakeBack("Beto"), Vote("Beto", "B")
    assert played(("Ana", "Beto"), *of_two("A"), *again).points == 3
    assert played(("Ana", "Beto"), *of_two()[:2], NoVote("Beto"), Vote("Ana", "B")).points == 1


ONE, TWO = ("Ana",), ("Ana", "Beto")


@pytest.mark.parametrize(
    ("players", "moves", "reason"),
    [
        ((*TWO, "Carla"), [], "refusal.players_between"),
        (TWO, [Join("Carla")], "refusal.table_full"),
        (ONE, [FOR_TWO], "robots.deal_for_one"),
        (ONE, [replace(FOR_ONE, choices=("a", "b", "c", "d"))], "robots.deal_for_one"),
        (TWO, [FOR_ONE], "robots.deal_for_two"),
        (TWO, [replace(FOR_TWO, lettered=FOR_TWO.lettered[:2])], "robots.deal_drawings"),
        (ONE, [replace(FOR_ONE, dealer=clue("Tic", "avión"))], "robots.deal_drawings"),
        (ONE, [replace(FOR_ONE, dealer=clue("Hal", "avión"))], "refusal.field_not_allowed"),
        (TWO, [replace(FOR_TWO, word="sol")], "refusal.deal_one_partner"),
        (ONE, [FOR_ONE, Draw("Ana")], "robots.only_the_dealer_draws"),
        (TWO, [FOR_TWO, Draw("Beto")], "robots.only_the_dealer_draws"),
        (TWO, [FOR_TWO, Vote("Beto", "A")], "refusal.draw_first"),
        (TWO, [FOR_TWO, Draw("Ana"), Vote("Ana", "A")], "robots.votes_first"),
        (ONE, [FOR_ONE, Vote("Ana", "D")], "refusal.no_such_drawing"),
        (ONE, [FOR_ONE, Vote("Tic", "A")], "refusal.not_at_table"),
        (ONE, [FOR_ONE, PickWord("Ana", "sol")], "robots.no_word_to_pick"),
        (ONE, alone(word="abeja"), "robots.no_such_word"),
        (ONE, [*alone()[:2], TakeBack("Ana")], "refusal.nothing_to_take_back"),
    ],
)
def test_what_the_rules_refuse(players, moves, reason):
    with pytest.raises(Refusal) as caught:
        played(players, *moves)
    assert caught.value.reason == reason


def test_a_robot_gives_way_to_a_person_of_its_name():
    view = played(("bip",), FOR_ONE).view("bip")
    assert (view.latest.dealer, view.latest.word) == ("Robobip", None)


def test_the_options_are_written_so_that_they_choose_the_robots_again():
    assert RobotOptions(level=2).to_json() == {"robots": True, "level": 2}


@pytest.fixture
def store(tmp_path):
    CHANCE.seed(1)
    return Store(tmp_path)


def plans(store, language, level, matches):
    """The rounds of each match, as one player gets them."""
    for _ in range(matches):
        seen, match = set(), []
        for _ in range(6):
            plan = RobotDeck(store, RobotOptions().words, language).plan(level, seen, alone=True)
            seen |= {*plan.pictures, *dict(plan.decoys).values()}
            match.append(plan)
        yield match, seen


@pytest.mark.parametrize("language", builtin.languages())
@pytest.mark.parametrize("level", LEVELS)
def test_every_deal_is_fair_and_no_picture_comes_twice_in_a_match(store, language, level):
    known, levels = clues_by_word(language), dict(builtin.deck_words(language))
    for match, seen in plans(store, language, level, 12):
        assert len(seen) == 6 * (level + 3)
        for word, pictures, decoys, choices in match:
            assert set(pictures) <= known[word].explained.keys()
            assert levels[word] in LEVELS[level].deck_levels
            for other, picture in decoys:
                assert picture in known[other].explained and picture not in known[word].related
            fitting = [one for one in choices if not known[one].related.isdisjoint(pictures)]
            assert fitting == [word] and len(set(choices)) == 4


@pytest.mark.parametrize("level", LEVELS)
def test_no_word_comes_back_in_the_next_matches(store, level):
    rounds = (plan for match, _ in plans(store, "es", level, 4) for plan in match)
    words = [word for plan in rounds for word in (plan.word, *dict(plan.decoys))]
    assert len(set(words)) == len(words) == 24 * (level + 2)


def test_neither_the_robot_nor_the_letter_gives_the_partner_away(store):
    match, robots, letters = (
        Match.begin(store, "subtexto", TWO, {"robots": True}),
        Counter(),
        Counter(),
    )
    for _ in range(36):
        match.play(match.word_supply(RobotDeck, "es").deal(1, alone=False))
        now = match.state.open
        robots[now.lettered[now.partner_letter].robot] += 1
        letters[now.partner_letter] += 1
        match.play(Void())
    assert robots.keys() == set(ROBOTS) and max(robots.values()) < 14
    assert letters.keys() == set("ABC") and max(letters.values()) < 20
