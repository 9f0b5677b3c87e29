"""The word lists we ship: anyone may edit them, and these tests say what must still hold."""

from collections import Counter

import pytest

from gamehub.locations import RESOURCES
from gamehub.model.words.builtin import categories, deck_words, languages, topic_words
from gamehub.model.words.characters import clusters
from gamehub.model.words.letters import (
    PRINTED,
    checked_hint,
    checked_secret,
    fold,
    gives_away,
    letter_of,
)

LEAST_ENTRIES = {"es": 1500, "en": 1000}
CARDS = 230
LEVELS = (1, 2, 3, 4, 5)
PUNCTUATION = set(" ,'-")
# Shorter shared words are grammar ("than", "para"), and shorter shared beginnings are chance.
STEM = 5


@pytest.fixture(params=sorted(LEAST_ENTRIES))
def language(request):
    return request.param


@pytest.fixture
def entries(language):
    return topic_words(language)


@pytest.fixture
def deck(language):
    return deck_words(language)


def repeats(texts):
    return [text for text, count in Counter(map(fold, texts)).items() if count > 1]


def stems(text):
    return {word[:STEM] for word in map(fold, text.split()) if len(word) >= STEM}


def is_plain(text):
    return all(letter_of(cluster) or cluster in PUNCTUATION for cluster in clusters(text))


def test_every_language_is_checked_here():
    assert languages() == sorted(LEAST_ENTRIES)


def test_files_are_utf8(language):
    # The loader forgives a wrong encoding, which would quietly spoil the accents.
    words = RESOURCES / "words"
    paths = [words / "subtexto" / f"{language}.txt", *(words / "ahorcado" / language).glob("*.txt")]
    assert [p.name for p in paths if "\ufffd" in p.read_text("utf-8", "replace")] == []


def test_there_are_enough_entries(language, entries):
    assert len(entries) >= LEAST_ENTRIES[language]


def test_both_languages_have_the_same_twenty_or_more_categories():
    assert categories("es") == categories("en")
    assert len(categories("es")) >= 20


def test_there_are_a_hundred_sayings_of_several_words(entries):
    sayings = [entry.word for entry in entries if entry.category == "sayings"]
    assert len(sayings) >= 100
    assert [saying for saying in sayings if " " not in saying] == []


def test_every_category_has_every_difficulty_but_for_easy_sayings(language, entries):
    counts = Counter((entry.category, entry.difficulty) for entry in entries)
    pools = [(category, level) for category in categories(language) for level in (1, 2, 3)]
    assert set(counts) <= set(pools)
    assert [pool for pool in pools if counts[pool] < 5] == [("sayings", 1)]


def test_no_word_comes_twice(entries):
    assert repeats(entry.word for entry in entries) == []


def test_every_entry_has_a_hint_of_its_own(entries):
    assert [entry.word for entry in entries if len(entry.hint.split()) < 3] == []
    assert repeats(entry.hint for entry in entries) == []


def test_words_and_hints_are_within_the_limits_on_typed_ones(entries):
    for entry in entries:
        assert checked_secret(entry.word) == entry.word
        assert checked_hint(entry.hint) == entry.hint


def test_words_are_made_of_letters_that_can_be_asked(entries):
    assert [entry.word for entry in entries if not is_plain(entry.word)] == []
    assert [entry.word for entry in entries if len(PRINTED.cells(entry.word)) < 2] == []


def test_no_hint_contains_its_word(entries):
    assert [entry.word for entry in entries if gives_away(entry.hint, entry.word)] == []


def test_no_hint_shares_a_stem_with_its_word(entries):
    assert [entry.word for entry in entries if stems(entry.word) & stems(entry.hint)] == []


def test_the_deck_has_whole_cards(deck):
    assert [word.level for word in deck] == list(LEVELS) * CARDS


def test_no_deck_word_comes_twice(deck):
    assert repeats(word.word for word in deck) == []


def test_deck_words_are_plain_and_short(deck):
    words = [word.word for word in deck]
    assert [word for word in words if not (is_plain(word) and 2 <= len(word) <= 20)] == []
