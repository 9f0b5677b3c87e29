"""Random play, legal or not, with a hash of every view and refusal that release 1.0.0 gave."""

import json
from dataclasses import replace
from hashlib import sha256

import pytest

from gamehub.model.engine.record import Record
from gamehub.model.refusals import Refusal
from tests.model.playing import DATA

LINES = (DATA / "first-release-play.jsonl").read_text(encoding="utf-8").splitlines()


def ranked_as_then(state, view):
    """That release gave a place to those who had not sat through a round, too."""
    if set(view.places) == set(view.scores):
        return view
    everybody = replace(state.table, sat_through=frozenset(state.table.roster))
    then = replace(state, table=everybody)
    assert set(view.places) == state.table.sat_through
    return replace(view, places=then.places, winners=then.winners if state.table.completed else ())


@pytest.mark.parametrize("line", LINES, ids=range(len(LINES)))
def test_old_moves_give_the_very_same_views_and_refusals(line):
    match, digest = json.loads(line), sha256()
    state = Record(match["game"], tuple(match["players"]), match["options"]).start()
    for move in match["moves"]:
        try:
            state = state.apply(state.read_move(move))
            told = [
                ranked_as_then(state, state.view(reader)).to_json() for reader in (None, "Beto")
            ]
        except Refusal as why:
            told = [why.reason, why.details]
        digest.update(json.dumps(told).encode())
    assert digest.hexdigest() == match["sha256"]
