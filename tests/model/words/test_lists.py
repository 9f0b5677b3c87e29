"""The users' own lists in the store."""

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.refusals import Illegal
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables import lists as stored
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading import MAX_ROWS

WORDS = [
    Entry("Ñandú", "Ave que CORRE"),
    Entry("nube", "Trae la lluvia"),
    Entry("árbol"),
    Entry("sol", "Da luz"),
]


@pytest.fixture
def lists(tmp_path):
    return Store(tmp_path).lists


def test_a_free_name_is_numbered_and_within_the_limit(lists):
    for expected in ("a" * 40, "a" * 38 + " 2", "a" * 38 + " 3"):
        assert lists.free_name("a" * 50) == expected
        lists.create(expected.upper())


def test_names_differ_by_more_than_case(lists):
    first, second = lists.create("Mar"), lists.create("Río")
    lists.rename(first, "MAR")
    with pytest.raises(Illegal, match="list_name_taken"):
        lists.rename(second, " mar ")


def test_a_changed_word_keeps_its_place_and_cannot_become_another(lists):
    own = lists.create("Una", WORDS)
    lists.put(own, Entry(" nubes ", "Grises"), WORDS[1])
    assert lists.entries(own)[1] == Entry("nubes", "Grises")
    with pytest.raises(Illegal, match="word_in_list"):
        lists.put(own, Entry("ÁRBOL"), WORDS[0])


def test_words_that_differ_by_an_accent_other_alphabets_and_long_hints_are_kept(lists):
    words = [Entry("papa"), Entry("papá", "p" * 300), Entry("λόγος"), Entry("мой"), Entry("мои")]
    own = lists.create("Una")
    for word in words:
        lists.put(own, word)
    assert lists.add(own, [Entry("PAPÁ"), Entry("ΛΌΓΟΣ")]) == 0
    lists.remove(own, words[0])
    assert (lists.entries(own), lists.size(own)) == (words[1:], 4)
    assert list(lists.by_key(own).values()) == words[1:]


def test_the_list_last_made_or_played_comes_first(store):
    old, new = store.lists.create("A", WORDS), store.lists.create("B", WORDS)
    assert [own.id for own in store.lists.recent_first()] == [new, old]
    match = Match.begin(store, "ahorcado", ("Ana", "Beto"), {"words": {"lists": [old]}})
    assert [own.id for own in store.lists.recent_first()] == [old, new]
    assert [summary.number for summary in store.history.of_list(old)] == [match.number]
    assert store.history.of_list(new) == []


def test_a_list_holds_no_more_than_can_be_imported_again(lists, monkeypatch):
    assert stored.MAX_ENTRIES == MAX_ROWS
    monkeypatch.setattr(stored, "MAX_ENTRIES", 3)
    own = lists.create("Una", WORDS[:2])
    with pytest.raises(Illegal, match="full"):
        lists.add(own, WORDS)
    assert lists.entries(own) == WORDS[:2]


def test_deleting_a_list_takes_its_words_and_no_others(lists):
    gone, kept = lists.create("Una", WORDS), lists.create("Otra", WORDS)
    lists.delete(gone)
    assert (lists.size(gone), lists.all()) == (0, [(kept, "Otra", 4)])
