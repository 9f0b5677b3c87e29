import re
from dataclasses import replace
from random import Random

import pytest

from gamehub.model.ahorcado.moves import Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish, Join, Leave
from gamehub.model.people import name_changes
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Arrival, Records
from gamehub.model.subtexto.moves import Draw
from tests.model.engine.test_properties import play_at_random
from tests.model.playing import NAMES, at_reveal, contents, deal, refused, won_by
from tests.model.random_matches import SETUPS, empty_record
from tests.model.stored import match_numbers


def standings(store):
    return {row.player: (row.played, row.won) for row in store.players.standings()}


@pytest.mark.parametrize("new", ["Alba", "ANA"])
def test_a_new_name_takes_matches_drafts_and_tables_along(store, new):
    word = Match.begin(store, "ahorcado", ("ana", "Beto"), {})
    word.play(Secret(" ANA", "Ana", "Ana"), Solve("Beto", "Ana"), Finish())
    match = at_reveal(store)
    match.reveal_up_to(None)
    match.play(Join("Zoe", after="Ana"), Leave("Ana"), Join("Ana"))
    match.play(deal(match.view()))
    match.draft("Ana", "ink").add("clear")
    store.settings.set("table:subtexto", list(NAMES[:4]))

    assert name_changes.rename(store, "Ana", f" {new} ") == new

    match = Match(store, match.number)
    assert (match.view().scores[new], match.draft(new, "ink").steps()) == (1, ["clear"])
    match.play(Draw(new))
    seen = Match(store, word.number).view().latest
    assert (seen.moderator, seen.board, seen.hint) == (new, "Ana", "Ana")
    assert standings(store) == {"Beto": (1, 1), new: (1, 0)}
    assert store.settings.get("table:subtexto", [])[0] == new
    assert len(store.history.of_player(new)) == 2


def test_refusals_change_nothing(store):
    won_by(store, "Zoe", "Yago")
    at_reveal(store)
    before = contents(store)
    with refused("name_taken_merge"):
        name_changes.rename(store, "Zoe", "yago")
    with refused("name_empty"):
        name_changes.rename(store, "Zoe", "")
    with refused("merge_shared"):
        name_changes.merge(store, "Zoe", "Yago")
    assert contents(store) == before


def test_merging_adds_two_histories(store):
    won_by(store, "Ana", "Beto")
    won_by(store, "Anita", "Beto")
    name_changes.merge(store, "Anita", "Ana")
    assert standings(store) == {"Ana": (2, 2), "Beto": (2, 0)}
    assert sorted(store.players.recent_first()) == ["Ana", "Beto"]


def test_removing_leaves_the_others_their_matches_and_no_trace_of_the_name(store):
    won_by(store, "Zoraida", "Beto")
    Match.begin(store, "ahorcado", ("Zoraida",), {"moderator": "app"})
    store.settings.set("table:ahorcado", ["Zoraida", "Beto"])
    name_changes.remove(store, "Zoraida", "Alguien")
    assert [summary.winners for summary in store.history.newest(9)] == [["Alguien 1"]]
    assert (standings(store), store.players.recent_first()) == ({"Beto": (1, 0)}, ["Beto"])
    assert "zoraida" not in "".join(contents(store)).lower()


def test_whoever_plays_under_a_stand_in_name_is_in_the_standings(store):
    won_by(store, "Ana", "Beto")
    name_changes.remove(store, "Ana", "Equipo")
    won_by(store, "Equipo 1", "Beto")
    assert "Equipo 1" in standings(store)


def test_deleting_a_match_takes_it_out_of_the_standings(store):
    first, second = won_by(store, "Ana", "Beto"), won_by(store, "Beto", "Ana")
    store.history.delete(first.number)
    assert standings(store) == {"Beto": (1, 1), "Ana": (1, 0)}
    store.history.delete(second.number)
    assert standings(store) == {}


def test_two_at_one_table_never_look_alike(store):
    store.players.choose_looks({"Ana": 3, "Beto": 3})
    looks = store.players.looks(NAMES[:12])
    assert (looks["Ana"], len(set(looks.values()))) == (3, 12)


def against_the_computer(store, name):
    match = Match.begin(store, "ahorcado", ("Robi", name), {"computers": {"Robi": 1}})
    match.play(Secret("Robi", "sol"), Solve(name, "sol"), Finish())
    return match


def test_a_match_against_the_computer_is_in_the_history_and_in_no_standings(store):
    against_the_computer(store, "Ana")
    assert [summary.winners for summary in store.history.of_player("Ana")] == [["Ana"]]
    assert (standings(store), store.players.today()) == ({}, [])
    assert store.players.recent_first() == ["Ana"]


def test_a_person_and_the_computer_may_share_a_name_but_not_in_one_match(store):
    match = against_the_computer(store, "Ana")
    won_by(store, "Robi", "Beto")
    name_changes.rename(store, "Robi", "Roberto")
    assert Match(store, match.number).view().players == ("Robi", "Ana")
    with refused("name_taken"):
        name_changes.rename(store, "Ana", "robi")
    name_changes.remove(store, "Ana", "Alguien")
    assert match.number not in match_numbers(store)


@pytest.mark.parametrize("setup", SETUPS)
def test_renaming_follows_every_kind_of_move(setup, tmp_path):
    for seed in range(3):
        store, empty = Store(tmp_path), empty_record(setup)
        match = Match.begin(store, empty.game, empty.players, empty.options)
        play_at_random(match, Random(seed))
        match.reveal_up_to(None)
        names = store.players.recent_first()
        for number, name in enumerate(names):
            name_changes.rename(store, name, f"Otro {number}")
        stored = "".join(contents(store)).casefold()
        assert not [name for name in names if re.search(rf"\b{name.casefold()}\b", stored)]
        record, replayed = Records(store.database).load(match.number), Store(tmp_path)
        assert Records(store.database).add(replace(record, id=None)) == (
            match.number,
            Arrival.ALREADY_THERE,
        )
        Records(replayed.database).add(record)
        assert replayed.history.newest(1) == store.history.newest(1)
        assert replayed.players.standings() == store.players.standings()
