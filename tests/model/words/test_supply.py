from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from gamehub.model.ahorcado.secrets import Secrets
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Void
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.used_words import UsedWords
from gamehub.model.subtexto.deck import Deck
from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import fold
from tests.model.playing import NAMES

OWN = ("zarabanda", "zepelín", "zigurat", "zócalo")


def dealt(match):
    """Deals a round and voids it. Gives its different words."""
    deal = match.word_supply(Deck, "es").deal(
        match.view().players, match.view().lead, match.options.level
    )
    match.play(deal, Void())
    return sorted(set(deal.words.values()))


def alone(store, **words):
    return Match.begin(store, "ahorcado", ("Ana",), {"moderator": "app", "words": words})


def test_no_word_comes_back_across_matches_and_restarts_until_its_level_is_used_up(store, folder):
    level = {word.word for word in builtin.deck_words("es") if word.level == 2}
    words = []
    while len(words) < len(level):
        store.database.close()
        store = Store.opened(folder)
        match = Match.begin(store, "subtexto", NAMES[:8], {"level": 2})
        for _ in range(8):
            words += dealt(match)
    whole_deals = len(level) // 7 * 7
    assert len(set(words[:whole_deals])) == whole_deals
    assert set(words[: whole_deals + 7]) == level


def test_a_topic_and_all_topics_share_what_has_been_used(store):
    sea = {word.word for word in builtin.topic_words("en") if word.category == "sea"}
    dealer = alone(store, language="en", categories=["sea"]).word_supply(Secrets, "es")
    assert {dealer.secret().word for _ in sea} == sea
    dealer = alone(store).word_supply(Secrets, "en")
    assert not sea & {dealer.secret().word for _ in range(100)}


@pytest.mark.parametrize("count", [1, 3, 7])
def test_a_refill_does_not_bring_back_the_last_rounds_words(tmp_path, count):
    database, chance, pool = Store(tmp_path).database, Random(1), list(map(str, range(40)))
    draws = [UsedWords(database).draw("game", "pool", pool, count, chance) for _ in range(150)]
    for one, following in pairwise(draws):
        assert len({*one, *following}) == 2 * count
    times = Counter(word for draw in draws for word in draw)
    assert max(times.values()) - min(times.values()) <= 150 * count // 400 + 1


def test_the_partner_and_the_order_are_left_to_chance(store):
    store.database.go_unsaved()
    dealer = Match.begin(store, "subtexto", NAMES[:4], {}).word_supply(Deck, "en")
    seen = Counter()
    for _ in range(300):
        deal = dealer.deal(NAMES[:4], "Ana", 1)
        assert tuple(deal.words) == NAMES[:4]
        [partner] = [name for name in deal.order if deal.words[name] == deal.words["Ana"]]
        seen[partner, deal.order] += 1
    assert len(seen) == 3 * 6


@pytest.mark.parametrize(("fill", "own_counts"), [(False, [3, 3, 3]), (True, [3, 1, 0])])
def test_a_short_list_repeats_or_is_filled_up_with_ours(store, fill, own_counts):
    options = {"words": {"lists": [store.lists.create("Z", map(Entry, OWN))], "fill": fill}}
    match = Match.begin(store, "subtexto", NAMES[:4], options)
    deals = [dealt(match), dealt(match), dealt(Match(store, match.number))]
    assert [len(set(words) & set(OWN)) for words in deals] == own_counts


def test_a_list_too_short_for_one_deal_still_deals(store):
    ours = next(word.word for word in builtin.deck_words("es") if word.level == 1)
    options = {"words": {"lists": [store.lists.create("Una", [Entry(ours.upper())])]}}
    match = Match.begin(store, "subtexto", NAMES[:8], options)
    for _ in range(20):
        assert len(set(map(fold, dealt(match)))) == 7


def test_our_words_stand_in_for_a_choice_that_is_gone(store):
    match = alone(store, language="xx", lists=["gone"], categories=["gone"])
    assert match.word_supply(Secrets, "es").secret().word in {
        word.word for word in builtin.topic_words("es")
    }
