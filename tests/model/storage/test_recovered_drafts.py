"""A match keeps its drafts, by whichever way it is recovered."""

import pytest

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.engine.match import Match
from gamehub.model.storage.safety import backups, recovery
from tests.model.playing import won_by
from tests.model.storage.test_faults import change_bytes

DRAFTS = {
    ("Ana", "lasting:flow"): ["first", "second"],
    ("Beto", "lasting:flow"): ["other"],
    ("Beto", "answer"): ["m", "ma", "mar"],
}


@pytest.fixture
def drafted(store, folder):
    match = Match.begin(store, "ahorcado", ("Ana", "Beto"), {})
    match.play(Secret("Ana", "mariposa"))
    for owner, steps in DRAFTS.items():
        for step in steps:
            match.draft(*owner).add(step)
    backups.rotate(folder)
    won_by(store, "Elena", "Fito")
    return match


def only_unfinished(store):
    [match] = store.history.unfinished(9)
    return Match(store, match.number)


def drafts_of(match):
    return {owner: match.draft(*owner).steps() for owner in DRAFTS}


def test_a_match_from_a_backup_has_its_drafts_under_its_new_number(store, drafted):
    change_bytes(store, b"mariposa", b"maripose")
    recovery.mend(store.database)
    recovery.accept(store.database, recovery.offers(store.database, store.database.notices))
    back = only_unfinished(store)
    assert back.number != drafted.number
    assert drafts_of(back) == DRAFTS


def test_a_whole_match_in_a_damaged_database_keeps_its_drafts(store, drafted):
    change_bytes(store, b"Elena", b"Elene")
    recovery.mend(store.database)
    assert drafts_of(only_unfinished(store)) == DRAFTS
