"""What holds for any match, over seeded random play."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gamehub import text
from gamehub.model.engine.game_file import game_file_bytes
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Annul, TakeBack
from gamehub.model.refusals import Refusal
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Arrival, Records
from gamehub.model.subtexto.deck import Deck, step_out
from gamehub.model.subtexto.moves import CorrectVote, Deal, Draw, Vote
from gamehub.model.words.supply import CHANCE
from tests.model.playing import WORDS, in_every_language, scribble
from tests.model.random_matches import SETUPS, empty_record, random_deal, random_move
from tests.model.stored import read_game

UNSHARED = ("void", "take-back", "annul", "correct-vote")


def outcome(state, move):
    """The state afterwards, and the words of the refusal if there is one."""
    try:
        return state.apply(move), None
    except Refusal as why:
        return state, in_every_language(why)


def play_at_random(match, chance):
    """Gives the moves made, and the table's view at the end of each reveal or round."""
    made, endings = [], []
    for _ in range(120):
        if match.reveal is not None and chance.random() < 0.5:
            match.reveal_up_to(chance.choice([1, None]))
        before, changes = match.view(), match.store.database.connection.total_changes
        move = random_move(before, match.options, chance)
        if match.game == "subtexto" and before.round_open and chance.random() < 0.06:
            name = chance.choice(before.players)
            now, deck = match.state.open, match.word_supply(Deck, "es")
            move = chance.choice([step_out(now, name), deck.new_word(now, name, 1)])
            changes = match.store.database.connection.total_changes
        try:
            match.play(move)
        except Refusal:
            assert match.view() == before
            assert match.store.database.connection.total_changes == changes
            continue
        made.append(move)
        view = match.view()
        if isinstance(move, TakeBack | Annul) and not before.round_open:
            endings.pop()
        elif isinstance(move, CorrectVote) and not before.round_open:
            endings[-1] = view
        elif before.round_open and not view.round_open and view.round == before.round:
            endings += [] if move.kind == "finish" else [view]
    return made, endings[:-1] if match.reveal is not None else endings


@pytest.mark.parametrize("setup", SETUPS)
def test_any_match_replays_the_same_and_shares_only_what_was_seen(setup, tmp_path):
    kinds = Counter()
    for seed in range(6):
        CHANCE.seed(seed)
        # In memory, as syncing is tested elsewhere.
        store, elsewhere, empty = Store(tmp_path), Store(tmp_path), empty_record(setup)
        match = Match.begin(store, empty.game, empty.players, empty.options)
        made, endings = play_at_random(match, Random(seed))
        kinds.update(move.kind for move in made)

        record = Records(store.database).load(match.number)
        from_file = read_game(game_file_bytes(record))
        assert from_file.replay() == record.replay()
        imported = Match(elsewhere, Records(elsewhere.database).add(from_file)[0])
        for reader in (None, *match.view().players):
            assert match.view(reader) == Match(store, match.number).view(reader)
            assert match.view(reader) == imported.view(reader)
        assert Records(store.database).add(replace(from_file, id=None)) == (
            match.number,
            Arrival.ALREADY_THERE,
        )

        assert list(match.rounds_seen()) == endings
        for remark in match.awards():
            assert text.tr(remark.text, **remark.details)
        shared = read_game(game_file_bytes(match.shareable_record()))
        state, [summary] = shared.replay(), store.history.newest(1)
        assert not state.round_open
        assert state.table.completed == summary.completed == len(endings)
        assert (state.over, list(state.winners)) == (summary.over, summary.winners)
        assert Counter(state.scores) == Counter(summary.scores)
        opening = [move for move in shared.moves if move["move"] in ("secret", "deal")]
        assert len(opening) == len(endings)
        assert all(move["move"] not in UNSHARED for move in shared.moves)
    assert kinds["void"]
    assert setup != "subtexto for ten" or {"step-out", "new-word", "correct-vote"} <= set(kinds)
    assert setup != "hints on request" or {"hint", "pardon", "annul"} <= set(kinds)
    assert len(empty.players) == 1 or kinds["skip" if empty.game == "ahorcado" else "no-vote"]
    assert len(empty.players) == 1 or (kinds["join"] and kinds["leave"])
    assert ("take-back" in kinds) == (setup in ("no-vowels", "subtexto", "subtexto for three"))


@pytest.mark.parametrize("setup", [name for name in SETUPS if SETUPS[name][0] == "ahorcado"])
def test_the_hidden_letters_change_no_view_and_no_refusal(setup):
    compared = 0
    for seed in range(8):
        chance, state = Random(seed), empty_record(setup).start()
        for _ in range(80):
            move = random_move(state.view(), state.options, chance)
            following, why = outcome(state, move)
            if state.open and not state.over:
                now, keys_of = state.open, state.open.alphabet.keys_of
                other = "".join(
                    "k" if keys_of(c) and not now.has_found(keys_of(c)) else c for c in now.secret
                )
                hint = "otra" if now.hint_waits else now.hint
                twin = replace(state, open=replace(now, secret=other, hint=hint))
                for reader in (None, *state.table.roster):
                    assert twin.view(reader) == state.view(reader)
                assert outcome(twin, move)[1] == why
                compared += 1
            state = following
    assert compared > 100


def twin_move(move, view, reader, chance):
    """The same move, in a world that differs in all that the reader may not know."""
    if isinstance(move, Vote):
        return replace(move, letter="A") if move.letter.upper() in "ABC" else move
    if not isinstance(move, Deal):
        return move
    other = random_deal(view, chance)
    pairs = ((other.words, move.words), (other.second, move.second))
    swap = {theirs[reader]: ours[reader] for theirs, ours in pairs if reader in ours}
    unused = iter(word for word in WORDS if word not in swap.values())
    swap |= {word: next(unused) for word in other.explanations if word not in swap}
    others = iter(name for name in other.order if name != reader)
    return Deal(
        {name: swap.get(word, word) for name, word in other.words.items()},
        tuple(name if name == reader else next(others) for name in move.order),
        second={name: swap[word] for name, word in other.second.items()},
        explanations={word: f"Es {word}" for word in swap.values()},
    )


@pytest.mark.parametrize("setup", [name for name in SETUPS if SETUPS[name][0] == "subtexto"])
@pytest.mark.parametrize("reader", [None, "Ana", "Beto", "Diego"])
def test_words_partner_order_and_votes_change_no_view_and_no_refusal(setup, reader):
    partners_differed = 0
    for seed in range(12):
        chance = Random(seed)
        state = twin = empty_record(setup).start()
        for _ in range(60):
            view = state.view(reader)
            move = random_move(view, state.options, chance)
            move = replace(move, drawing=scribble(1)) if isinstance(move, Draw) else move
            state, why = outcome(state, move)
            twin, twins_why = outcome(twin, twin_move(move, view, reader, chance))
            assert why == twins_why
            if state.awaits_reveal:
                twin = state
            assert twin.view(reader) == state.view(reader)
            partners_differed += bool(state.open and state.open.partner != twin.open.partner)
    assert partners_differed > 30
