from dataclasses import replace
from itertools import product

import pytest

from gamehub.model.engine.moves import Finish, TakeBack
from gamehub.model.subtexto.moves import Draw, Vote
from tests.model.playing import (
    NAMES,
    after,
    deal,
    drawings,
    refused,
    scribble,
    subtexto,
    votes,
    whole_round,
)

START = subtexto()
DEAL = deal(START.view())
DEALT = START.apply(DEAL)
LAID_OUT = after(DEALT, *drawings(START.view()))


@pytest.mark.parametrize(("players", "rounds"), [(4, 8), (5, 10), (6, 6), (7, 7), (8, 8)])
def test_the_deal_goes_round_for_the_usual_rounds(players, rounds):
    state, dealers = subtexto(players), []
    while not state.over:
        assert state.view().waiting == ()
        state = after(state, *whole_round(state.view(), "A" * players))
        dealers.append(state.view().latest.dealer)
    assert tuple(dealers) == (NAMES[:players] * 2)[:rounds]


@pytest.mark.parametrize(
    ("players", "options"), [(3, {}), (9, {}), (4, {"level": 6}), (4, {"level": 0})]
)
def test_bad_setups(players, options):
    with refused("field_not_allowed" if options else "players_between"):
        subtexto(players, **options)


def test_every_way_that_six_can_vote():
    start = subtexto(6, rounds=1)
    laid_out = after(start, deal(start.view()), *drawings(start.view()))
    for letters in product("AB", repeat=6):
        wrong, right = letters.count("B"), [letter == "A" for letter in letters]
        pair = wrong if right[0] and right[1] else 0
        expected = [pair, pair, *((wrong + 1) * one for one in right[2:])]
        seen = after(laid_out, *votes(start.view(), letters)).view()
        assert list(seen.scores.values()) == expected
        assert seen.winners == tuple(n for n, s in seen.scores.items() if s == max(expected))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"words": DEAL.words | {"Beto": "sol"}}, "deal_one_partner"),
        ({"words": DEAL.words | {"Carla": "¡AVION!"}}, "deal_one_partner"),
        ({"words": DEAL.words | {"Carla": "Trén"}}, "deal_words_differ"),
        ({"words": DEAL.words | {"Carla": ""}}, "attempt_without_letters"),
        ({"words": DEAL.words | {"ANA": "sol"}}, "deal_everybody"),
        ({"words": DEAL.words | {"Zoe": "sol"}}, "not_at_table"),
        ({"words": {"Ana": "sol", "Beto": "sol", "Carla": "mar"}}, "deal_everybody"),
        ({"order": ("Beto", "Carla")}, "deal_order"),
        ({"order": ("Beto", "Carla", "Carla")}, "deal_order"),
        ({"order": ("Beto", "Carla", "Ana")}, "deal_order"),
    ],
)
def test_bad_deals(change, reason):
    with refused(reason):
        START.apply(replace(DEAL, **change))


def test_words_are_compared_as_attempts_are():
    words = {"Ana": "año", "Beto": "ano", "Carla": "AÑO", "Diego": "sol"}
    assert START.apply(replace(DEAL, words=words)).open.partner == "Carla"


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (START, Draw("Ana"), "no_open_round"),
        (DEALT, DEAL, "round_already_open"),
        (DEALT, Vote("Ana", "A"), "draw_first"),
        (LAID_OUT, Draw("Ana"), "already_drawn"),
        (LAID_OUT, Vote("Ana", "D"), "no_such_drawing"),
        (LAID_OUT, Vote("Ana", ""), "no_such_drawing"),
        (LAID_OUT, Vote("Ana", "AB"), "no_such_drawing"),
        (LAID_OUT, TakeBack("Ana"), "nothing_to_take_back"),
        (LAID_OUT.apply(Vote("Ana", "a")), Vote("Ana", "B"), "already_voted"),
    ],
)
def test_refused_moves(state, move, reason):
    with refused(reason):
        state.apply(move)


def test_waiting_is_in_seating_order_whatever_the_order_of_play():
    state = after(START, replace(DEAL, order=DEAL.order[::-1]), Draw("Carla"))
    assert state.view().waiting == ("Ana", "Beto", "Diego")
    assert state.view().latest.layout is None


def test_the_layout_has_letters_and_each_knows_only_their_own():
    layout = LAID_OUT.view().latest.layout
    assert layout.dealer == scribble(0)
    assert layout.lettered == {"A": scribble(1), "B": scribble(2), "C": scribble(3)}
    assert [LAID_OUT.view(n).latest.own_letter for n in NAMES[:4]] == [None, "A", "B", "C"]
    assert DEALT.view("Beto").latest.own_letter is None
    assert subtexto(mode="paper").apply(DEAL).view("Beto").latest.own_letter == "A"


def test_finishing_in_mid_round_reveals_nothing():
    seen = after(LAID_OUT, Vote("Ana", "A"), Finish()).view()
    assert (seen.over, seen.winners, seen.latest.reveal) == (True, (), None)


def test_a_vote_taken_back_leaves_no_trace_of_its_letter():
    one, other = (after(LAID_OUT, Vote("Ana", letter), TakeBack("Ana")) for letter in "AC")
    assert one == other
    assert one.view().latest.votes_changed == ("Ana",)
    scored = after(LAID_OUT, *votes(START.view(), "AABA"))
    others = after(LAID_OUT, *votes(START.view(), "AABA")[1:])
    assert scored.apply(TakeBack("Ana")).open.votes == others.open.votes


@pytest.mark.parametrize("mode", ["open-vote", "paper"])
def test_an_open_vote_stands(mode):
    start = subtexto(mode=mode)
    with refused("reveal_begun"):
        after(start, *whole_round(start.view()), TakeBack("Ana"))
