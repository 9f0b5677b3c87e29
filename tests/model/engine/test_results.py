"""Who is ranked, who wins, and that all who show it agree."""

import time
from collections import Counter
from random import Random

import pytest

from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish, Join, Leave
from gamehub.model.engine.results import result_of
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.supply import CHANCE
from gamehub.session.ahorcado.requests import ShowPodium
from gamehub.session.session import Session
from tests.model.engine.test_properties import play_at_random
from tests.model.playing import NAMES, at_reveal, with_idle_guest, won_by
from tests.model.random_matches import SETUPS, empty_record


def records(rows):
    return {row.player: (row.played, row.won) for row in rows}


def test_a_guest_who_never_played_has_no_place_no_win_and_no_match(store):
    view = with_idle_guest(store).view()
    assert (view.places, view.winners) == ({"Ana": 2, "Beto": 1}, ("Beto",))
    assert records(store.players.standings()) == {"Beto": (1, 1), "Ana": (1, 0)}
    assert records(store.players.today()) == {"Beto": (1, 1), "Ana": (1, 0)}


def test_a_tie_at_nothing_is_shared_among_those_who_played(store):
    match = at_reveal(store, "BBBB")
    match.play(Join("Zoe"), Finish())
    assert match.view().winners == NAMES[:4]
    assert result_of(match.view()).steps == {}


def test_who_left_in_the_only_round_did_not_sit_through_it(store):
    match = Match.begin(store, "ahorcado", NAMES[:4], {"variant": "group"})
    match.play(Secret("Ana", "s"), Leave("Diego"), Letter("Beto", "s"), Finish())
    assert match.view().places == {"Ana": 2, "Beto": 1, "Carla": 2}


@pytest.mark.parametrize("players", [1, 2])
def test_a_match_that_cannot_be_won_is_in_no_count(store, players):
    alone = players == 1
    match = Match.begin(store, "ahorcado", NAMES[:players], {"moderator": "app"} if alone else {})
    match.play(*[Secret(None, "sol"), Solve("Ana", "sol")] * alone, Finish())
    assert (store.players.standings(), store.players.today()) == ([], [])
    assert store.players.best_streak("Ana") == alone


def test_a_clock_set_back_changes_no_order(store, monkeypatch):
    first = Match.begin(store, "ahorcado", ("Ana", "Beto"), {})
    first.play(Secret("Ana", "sol"))
    won_by(store, "Ana", "Beto")
    store.lists.create("First")
    monkeypatch.setattr(time, "time", lambda now=time.time: now() - 24 * 3600)
    second = Match.begin(store, "ahorcado", ("Zoe", "Yago"), {})
    second.play(Secret("Zoe", "mar"))
    store.lists.create("Second")
    assert [match.number for match in store.history.unfinished(2)] == [second.number, first.number]
    assert store.history.newest(1)[0].date < time.time() + 1
    assert store.players.recent_first()[:2] == ["Yago", "Zoe"]
    assert [own.name for own in store.lists.recent_first()] == ["Second", "First"]
    assert store.players.today() == []
    first.play(Letter("Beto", "S"))
    assert store.history.unfinished(1)[0].number == first.number


def sat_through_a_round(record):
    """From the public views alone: seated as a round opened, and still as it was completed."""
    rounds, before = [], record.start()
    for move, state in record.steps():
        if state.table.completed > before.table.completed:
            left = {before.table.find(move.name)} if move.kind == "step-out" else set()
            rounds.append(set(before.view().players) - left)
        elif state.table.completed < before.table.completed:
            rounds.pop()
        before = state
    return set().union(*rounds)


@pytest.mark.slow
@pytest.mark.parametrize("setup", SETUPS)
def test_after_any_play_only_those_who_played_are_ranked_and_all_who_show_it_agree(setup, tmp_path):
    unranked = 0
    for seed in range(100, 112):
        CHANCE.seed(seed)
        store, empty = Store(tmp_path), empty_record(setup)
        match = Match.begin(store, empty.game, empty.players, empty.options)
        play_at_random(match, Random(seed))
        for last in (Join("Zoe"), Finish()):
            if match.allows(last):
                match.play(last)
        match.reveal_up_to(None)
        record = Records(store.database).load(match.number)
        played, view = sat_through_a_round(record), record.replay().view()
        assert set(view.places) == played >= set(view.winners)
        assert bool(view.winners) == (len(played) > 1)
        unranked += len(view.scores) - len(played)

        session = Session(Match(store, match.number))
        if ShowPodium in session.scene().may:
            session.request(None, ShowPodium(), deal=session.scene().deal)
        scene, [summary] = session.scene(), store.history.newest(1)
        assert {seat.name: seat.place for seat in scene.seats if seat.place} == view.places
        assert (summary.places, tuple(summary.winners)) == (view.places, view.winners)
        result = scene.result
        assert (Counter(result.ranking), result.winners) == (Counter(played), view.winners)
        assert all(view.scores[name] > 0 for name in result.steps)
        counted = played if view.winners and not view.computers else ()
        expected = {name: (1, name in view.winners) for name in counted}
        assert records(store.players.standings()) == records(store.players.today()) == expected
    assert unranked or len(empty.players) == 1
