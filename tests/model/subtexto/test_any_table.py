from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Join, Leave
from gamehub.model.engine.options import WordChoice
from gamehub.model.subtexto.deck import Deck, step_out
from gamehub.model.subtexto.moves import Change, CorrectVote, Draw, NewWord, StepOut, Vote
from gamehub.model.subtexto.round import Reason
from gamehub.model.words.entry import Entry
from tests.model.playing import (
    NAMES,
    after,
    at_reveal,
    deal,
    drawings,
    refused,
    scribble,
    subtexto,
    votes,
    whole_round,
)


def dealt(players=5, **options):
    state = subtexto(players, **options)
    return state.apply(deal(state.view()))


def laid_out(players=5):
    state = dealt(players)
    return after(state, *drawings(state.view()))


@pytest.mark.parametrize("players", [3, 9, 12])
def test_other_sizes_need_the_option_which_a_new_match_records(store, players):
    with refused("players_between"):
        subtexto(players)
    match = Match.begin(store, "subtexto", NAMES[:players], {})
    assert match.options.any_size
    match.play(match.word_supply(Deck, "es").deal(NAMES[:players], "Ana", 1))
    while (view := match.view()).latest.layout is None:
        match.play(Draw(view.waiting[0]))
    assert len(view.latest.layout.lettered) == max(4, players - 1)


def test_three_draw_two_each_and_the_dealers_word_may_be_a_second_one():
    state = subtexto(3, any_size=True)
    move = deal(state.view())
    state = state.apply(replace(move, words=move.words | {"Ana": "abeja"}))
    state = after(state, *drawings(state.view()))
    assert state.view().waiting == ("Beto", "Carla")
    assert [card.drawn for card in state.view("Carla").latest.cards] == [True, False]
    state = after(state, Draw("Beto", scribble(8)), Draw("Carla", scribble(9)))
    assert [(c.word, c.letter) for c in state.view("Carla").latest.cards] == [
        ("pueblo", "B"),
        ("abeja", "D"),
    ]
    assert state.view().latest.layout.lettered["D"] == scribble(9)
    reveal = after(state, *votes(state.view(), "DBD")).view().latest.reveal
    assert (reveal.partner, reveal.partner_letter, reveal.word_at("D")) == ("Carla", "D", "abeja")
    assert reveal.points == {"Ana": 2, "Beto": 0, "Carla": 2}


def test_a_deal_for_three_needs_its_second_words_and_no_other_takes_them():
    three, four = subtexto(3, any_size=True), subtexto(4)
    with refused("deal_second"):
        three.apply(replace(deal(three.view()), second={}))
    with refused("deal_twice"):
        three.apply(replace(deal(three.view()), order=("Beto", "Carla")))
    with refused("deal_second"):
        four.apply(replace(deal(four.view()), second={"Beto": "sol"}))


def test_an_explanation_is_in_its_holders_view_alone(store):
    entries = [Entry(word, f"Quiere decir {word}") for word in ("uno", "dos", "tres")]
    options = {"words": {"lists": [store.lists.create("L", entries)]}}
    match = Match.begin(store, "subtexto", NAMES[:4], options)
    match.play(match.word_supply(Deck, "es").deal(NAMES[:4], "Ana", 1))
    assert "Quiere" not in repr(match.view())
    for name in NAMES[:4]:
        [card] = match.view(name).latest.cards
        assert card.explanation == f"Quiere decir {card.word}"
        assert repr(match.view(name)).count("Quiere") == 1


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("asker", ["Ana", "Beto", "Carla"])
def test_after_a_new_word_the_partner_is_anybody_whatever_was_seen(store, players, asker):
    store.database.go_unsaved()
    state, supply = dealt(players, any_size=True), Deck(store, WordChoice(), "en")
    partners = defaultdict(Counter)
    for _ in range(90):
        now = state.apply(supply.new_word(state.open, asker, 1))
        assert now.open.words[asker] != state.open.words[asker]
        assert state.open.words["Ana"] not in now.open.words.values()
        told = tuple(now.view(name).latest.word_is_new for name in NAMES[:players])
        partners[told][now.open.partner] += 1
    [counts] = partners.values()
    assert len(counts) == players - 1
    assert min(counts.values()) > 45 / (players - 1)


def test_a_new_word_costs_only_the_dealer_and_the_former_partner_their_drawings():
    state = after(dealt(), *map(Draw, ("Ana", "Beto", "Diego", "Elena")))
    words = {"Ana": "tren", "Beto": "sol", "Carla": "mar"}
    now = state.apply(NewWord(words, "Carla"))
    assert (now.view().waiting, now.open.partner) == (("Ana", "Beto", "Carla"), "Diego")
    with refused("no_new_word"):
        state.apply(NewWord(words, "Diego"))
    with refused("deal_new_words"):
        state.apply(NewWord({"Carla": "mar"}, "Carla"))
    with refused("deal_words_differ"):
        state.apply(NewWord(words | {"Carla": "avión"}, "Carla"))


def test_a_leavers_drawing_stays_and_their_vote_is_not_waited_for():
    state = laid_out(4).apply(StepOut({}, "Beto"))
    assert state.view().waiting == ("Ana", "Carla", "Diego")
    assert len(state.view().latest.layout.lettered) == 3
    view = after(state, *votes(state.view(), "AAB")).view()
    assert view.latest.reveal.points == {"Ana": 1, "Beto": 1, "Carla": 2, "Diego": 0}
    assert view.players_needed == 1


def test_the_last_voters_leaving_ends_the_round():
    state = laid_out()
    state = after(state, *votes(state.view(), "AAAB"), StepOut({}, "Elena"))
    assert state.awaits_reveal
    assert state.view().latest.reveal.reasons["Elena"] is Reason.LEFT


def test_a_leaver_who_has_not_drawn_costs_a_drawing_only_if_they_had_the_dealers_word():
    state = after(dealt(), Draw("Ana"), Draw("Elena"))
    assert state.apply(step_out(state.open, "Carla")).view().waiting == ("Beto", "Diego")
    now = state.apply(step_out(state.open, "Beto"))
    assert now.view().waiting == ("Ana", "Carla", "Diego")
    assert now.open.partner in now.open.order == ("Carla", "Diego", "Elena")
    for impossible, name in ((dealt(), "Ana"), (dealt(4), "Carla"), (dealt(mode="paper"), "Carla")):
        with refused("round_cannot_go_on"):
            impossible.apply(step_out(impossible.open, name))


def test_an_open_vote_is_corrected_without_losing_the_place_in_the_reveal(store):
    match = at_reveal(store, "AABA", mode="open-vote", rounds=1)
    match.reveal_up_to(3)
    match.play(CorrectVote("Diego", "c"))
    assert match.reveal == Match(store, match.number).reveal == 3
    assert match.view().scores == {"Ana": 2, "Beto": 2, "Carla": 0, "Diego": 0}
    match.reveal_up_to(None)
    match.play(CorrectVote("Ana", "B"), CorrectVote("Carla", "A"))
    assert store.history.newest(1)[0].winners == ["Carla"]
    assert Vote("Carla", "A").to_json() in match.shareable_record().moves
    with refused("open_votes_only"):
        at_reveal(store).play(CorrectVote("Diego", "C"))


def test_options_change_between_rounds_only():
    state = subtexto(timer=30)
    state = after(state, *whole_round(state.view()), Change(level=3, mode="paper", timer=0))
    assert state.options.to_json() == {"level": 3, "mode": "paper"}
    with refused("change_between_rounds"):
        dealt().apply(Change(level=2))


def test_a_table_can_grow_past_eight_or_go_on_with_three():
    assert after(subtexto(8), Change(any_size=True), Join("Inés")).view().players == NAMES[:9]
    assert not after(subtexto(4), Leave("Ana"), Change(any_size=True)).players_needed
    with refused("table_full"):
        subtexto(9, any_size=True).apply(Change(any_size=False))
