import json

import pytest

from gamehub.model.ahorcado.moves import Letter, Ruling, Secret, Solve
from gamehub.model.engine.game_file import game_file_bytes
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish, Join, Leave, TakeBack, Void
from gamehub.model.engine.record import Record
from gamehub.model.people import name_changes
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Records
from gamehub.model.subtexto.moves import Vote
from tests.model.playing import NAMES, at_reveal, contents, refused, whole_round, won_by

ALONE = {"variant": "no-vowels", "moderator": "app"}


def shared(match):
    return [move["move"] for move in match.shareable_record().moves]


def test_a_move_is_on_disk_once_it_shows(store, folder):
    match = Match.begin(store, "ahorcado", (" Ana ", "Beto"), {})
    match.play(Secret("Ana", "sol"), Letter("Beto", "O"))
    assert Match(Store.opened(folder), match.number).view() == match.view()


def test_several_moves_are_all_made_or_none(store):
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    before = contents(store), match.view()
    with refused("not_your_turn"):
        match.play(Secret("Ana", "sol"), Letter("Ana", "O"))
    with refused("field_too_long"):
        match.play(Secret("Ana", "sol" + " " * 20_000))
    assert (contents(store), match.view()) == before


def test_a_rematch_can_take_the_options_of_a_match(store):
    words = {"language": "en", "categories": ["sea"], "difficulty": 2}
    first = Match.begin(store, "ahorcado", NAMES[:1], ALONE | {"words": words})
    assert Match.begin(store, "ahorcado", NAMES[:1], first.options.to_json()).options == (
        first.options
    )


def test_the_apps_ruling_is_recorded_even_where_a_file_stopped_short_of_it(store):
    moves = [Secret(None, "sol").to_json(), Letter("Ana", "A").to_json()]
    number, _ = Records(store.database).add(Record("ahorcado", ("Ana",), ALONE, moves))
    match = Match(store, number)
    assert match.view().waiting == ("Ana",)
    match.play(Letter("Ana", "E"))
    assert match.view().latest.parts == 2
    assert Records(store.database).load(number).moves[-1] == {
        "move": "ruling",
        "by": None,
        "part": True,
    }


def test_a_round_stays_out_of_everything_until_its_reveal_ends(store):
    match = at_reveal(store, rounds=1)
    for step in (0, 3):
        match.reveal_up_to(step)
        match = Match(store, match.number)
        [summary] = store.history.unfinished(9)
        assert (match.reveal, summary.completed, set(summary.scores.values())) == (step, 0, {0})
        assert not (shared(match) or list(match.rounds_seen()) or store.players.standings())
    match.reveal_up_to(None)
    assert store.history.newest(1)[0].winners == ["Diego"]
    assert len(store.players.today()) == 4
    assert (len(shared(match)), len(list(match.rounds_seen()))) == (9, 1)


def test_a_vote_stands_once_the_reveal_has_begun(store):
    match = at_reveal(store)
    assert match.allows(TakeBack("Carla"))
    for step in (1, 0, None, 0):
        match.reveal_up_to(step)
        assert not match.allows(TakeBack("Carla"))
        with refused("reveal_begun"):
            Match(store, match.number).play(TakeBack("Carla"))
    assert match.reveal is None


def test_even_the_matchs_last_vote_is_cast_afresh_and_the_old_one_never_shared(store):
    match = at_reveal(store, "AACA", rounds=1)
    match.play(TakeBack("Carla"))
    assert (match.reveal, match.view().waiting, match.view().over) == (None, ("Carla",), False)
    assert store.history.newest(1)[0].completed == 0
    match.play(Vote("Carla", "B"))
    match.reveal_up_to(None)
    assert [move["for"] for move in match.shareable_record().moves[5:]] == list("AAAB")
    assert [view.latest.reveal.votes["Carla"] for view in match.rounds_seen()] == ["B"]


def test_a_round_scored_then_taken_back_and_voided_was_never_seen(store):
    match = at_reveal(store)
    match.play(*whole_round(match.view()), TakeBack("Ana"), Void())
    assert [view.round for view in match.rounds_seen()] == [1]
    match.play(*whole_round(match.view(), "BBBB"))
    match.reveal_up_to(None)
    assert [view.latest.reveal.wrong_votes for view in match.rounds_seen()] == [1, 4]


@pytest.mark.parametrize("rounds", [1, 2])
def test_finishing_during_a_reveal_counts_the_round(store, rounds):
    match = at_reveal(store, rounds=rounds)
    match.play(Finish())
    assert Match(store, match.number).reveal is None
    assert store.history.newest(1)[0].winners == ["Diego"]
    assert match.shareable_record().replay().winners == ("Diego",)
    with refused("match_over"):
        match.play(Finish())


def test_coming_and_going_during_a_reveal_shows_no_score(store):
    won_by(store, "Zoe", "Yago")
    match = at_reveal(store)
    match.play(Join("Zoe"), Leave("Diego"))
    assert (match.reveal, store.history.newest(1)[0].completed) == (0, 0)
    assert name_changes.shared_a_match(store, "Zoe", "Ana")
    match.reveal_up_to(None)
    assert store.history.newest(1)[0].scores["Diego"] == 2


def test_a_voided_secret_is_not_shared_as_it_may_be_the_open_one(store):
    match = Match.begin(store, "ahorcado", NAMES[:2], {"variant": "no-vowels"})
    match.play(Secret("Ana", "sol"), Letter("Beto", "A"), Ruling("Ana", True), TakeBack("Ana"))
    match.play(Ruling("Ana", False), Solve("Beto", "sol"))
    match.play(Secret("Beto", "murciélago", "Nada"), Void(), Secret("Beto", "murciélago", "Vuela"))
    assert shared(match) == ["secret", "letter", "ruling", "solve"]
    match.play(Finish())
    assert shared(match)[4:] == ["finish"]


def test_a_shared_record_ends_where_leavers_ended_the_match(store):
    match = Match.begin(store, "ahorcado", NAMES[:3], {"variant": "group", "moderator": "app"})
    for name in NAMES[:2]:
        match.play(Secret(None, "a"), Letter(name, "A"))
    match.play(Secret(None, "a"), Leave("Carla"), Leave("Ana"))
    assert match.shareable_record().replay().winners == match.view().winners == ("Ana", "Beto")


@pytest.mark.parametrize("typed", ["<b>Ana</b>", "A&B", "{0} %1", "=A1+1", "O'Hara \"\\"])
def test_text_is_kept_exactly_as_typed(store, typed):
    match = Match.begin(store, "ahorcado", (typed, "Beto"), {})
    match.play(Secret(typed, f"{typed} x", typed), Solve("Beto", f"{typed} x"), Finish())
    written = json.loads(game_file_bytes(match.shareable_record()))
    assert written["players"][0] == written["moves"][0]["hint"] == typed
    assert store.players.standings()[1].player == typed


def test_drafts_last_until_their_move_is_made_or_their_round_dropped(store):
    match = Match.begin(store, "subtexto", NAMES[:4], {})
    deal, anas_drawing, *_ = whole_round(match.view())
    match.play(deal)
    for name in NAMES[:2]:
        match.draft(name, "ink").add("clear")
        match.draft(name, "ink").add("undo")
    match.play(anas_drawing)
    assert match.draft("Ana", "ink").steps() == []
    assert Match(store, match.number).draft("Beto", "ink").steps() == ["clear", "undo"]
    match.play(Void())
    assert match.draft("Beto", "ink").steps() == []


def test_a_match_that_changed_meanwhile_is_not_spoilt(store):
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    name_changes.rename(store, "Ana", "Anita")
    with refused("match_changed"):
        match.play(Secret("Ana", "sol"))
    match.play(Secret("Anita", "sol"))
    store.history.delete(match.number)
    with refused("match_gone"):
        match.play(Letter("Beto", "S"))


def test_a_match_at_the_limit_of_moves_can_still_be_finished(store, monkeypatch):
    monkeypatch.setattr("gamehub.model.engine.match.MOST_MOVES", 2)
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    match.play(Secret("Ana", "sol"))
    with refused("match_too_long"):
        match.play(Letter("Beto", "S"))
    match.play(Finish())
