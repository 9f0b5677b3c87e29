"""Names that look the same are the same, and one that shows nothing is refused."""

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Join
from gamehub.model.engine.record import Record
from gamehub.model.people import name_changes
from gamehub.model.storage.tables.records import Arrival, Records
from tests.model.playing import refused, won_by

LIKE_ANA = ["Ana\u200b", "A\u00adna", "\ufeffAna", "An\u2060a", "Ana\u200d", "Ana\ufe0f"]
LIKE_ANA += ["Ana\u3164", "\u2800Ana", "A\u034fna", "\u0410na", "\u0391NA", "\uff21na", "\u200eAna"]
BLANK = [
    "\u0301",
    "\u3164",
    "\u2800",
    "\u115f\u1160",
    "\uffa0 \u200b",
    "\ufe0f",
    "\u034f",
    "\U000e0100",
]


def group(store, *players):
    return Match.begin(store, "ahorcado", players, {"variant": "group", "moderator": "app"})


@pytest.mark.parametrize("name", LIKE_ANA)
def test_there_is_no_second_ana(store, name):
    with refused("name_taken"):
        group(store, "Ana", name)
    with refused("name_taken"):
        group(store, "Ana", "Beto").play(Join(name))
    with refused("name_taken_merge"):
        name_changes.rename(store, "Beto", name)
    won_by(store, name, "Beto")
    assert store.players.standings()[0] == ("Ana", "ahorcado", 1, 1)


@pytest.mark.parametrize("name", BLANK)
def test_there_is_no_seat_without_a_name(store, name):
    with refused("name_empty"):
        group(store, "Ana", name)
    with refused("name_empty"):
        group(store, "Ana", "Beto").play(Join(name))


def test_names_that_look_different_stay_apart(store):
    names = ("Ana", "Aña", "Ána", "Ана", "Ana 2", "Ana²", "Mª", "Ma", "👩‍👩‍👧", "ليلى", "A na")
    assert group(store, *names).view().players == names


def test_an_old_file_with_such_names_replays_as_it_was_and_is_stored_with_clear_ones(store):
    moves = [{"move": "secret", "by": "ana\u200b", "text": "s"}]
    moves += [{"move": "letter", "by": "Ana", "letter": "s"}, {"move": "finish"}]
    old = Record("ahorcado", ("Ana\u200b", "Ana", "\u3164"), {"variant": "group"}, moves, "old")
    assert old.replay().scores == {"Ana\u200b": 0, "Ana": 1, "\u3164": 0}
    number, _ = Records(store.database).add(old)
    assert Match(store, number).view().scores == {"Ana (2)": 0, "Ana": 1, "?": 0}
    assert Records(store.database).add(old) == (number, Arrival.ALREADY_THERE)
