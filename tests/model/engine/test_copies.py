"""However early a match is exported, and in whatever form, a later copy brings it up to date."""

from dataclasses import replace
from random import Random

import pytest

from gamehub.model.engine import revealed_record
from gamehub.model.engine.game_file import game_file_bytes
from gamehub.model.engine.match import Match
from gamehub.model.storage.safety import audit
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Arrival, Records
from gamehub.model.words.supply import CHANCE
from tests.model.engine.test_properties import play_at_random
from tests.model.random_matches import SETUPS, empty_record
from tests.model.stored import match_numbers, read_game


def forms(record):
    """As `export --whole`, `export` and the window write it."""
    state = record.replay()
    count, over = state.table.completed, state.over
    public = record if over else revealed_record.without_secrets(record, count)
    written = record, public, revealed_record.revealed_part(record, count, over=over)
    return [read_game(game_file_bytes(form)) for form in written]


@pytest.mark.slow
@pytest.mark.parametrize("setup", SETUPS)
def test_an_early_copy_in_any_form_is_extended_to_the_whole_match(setup, tmp_path):
    extended = 0
    for seed in range(3):
        CHANCE.seed(seed)
        chance, origin, empty = Random(seed), Store(tmp_path), empty_record(setup)
        match = Match.begin(origin, empty.game, empty.players, empty.options)
        play_at_random(match, chance)
        whole = Records(origin.database).load(match.number)
        # A round that is annulled or corrected later is not the same round any more.
        last_word = [m["move"] not in ("annul", "correct-vote", "take-back") for m in whole.moves]
        cuts = [at for at in range(len(whole.moves)) if all(last_word[at : at + 4])]
        for early in forms(replace(whole, moves=whole.moves[: chance.choice(cuts)])):
            store = Store(tmp_path)
            records = Records(store.database)
            number, _ = records.add(early)
            extended += records.add(forms(whole)[0]) == (number, Arrival.EXTENDED)
            assert records.load(number).replay() == whole.replay()
            for copy in (early, *forms(whole)):
                assert records.add(copy) == (number, Arrival.ALREADY_THERE)
            assert len(match_numbers(store)) == 1
            audit.check(store.database.connection)
    assert extended >= 6
