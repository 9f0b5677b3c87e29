"""Searching a list, and changing it while it is searched."""

import pytest

from gamehub.model.storage.store import Store
from gamehub.model.words.entry import Entry
from gamehub.ui.words.listing import Listing

WORDS = [
    Entry("Ñandú", "Ave que CORRE"),
    Entry("nube", "¿Lloverá? 100% *seguro* [quizá]"),
    Entry("árbol"),
    Entry("sol", "Солнце"),
]


@pytest.fixture
def lists(tmp_path):
    return Store(tmp_path).lists


def shown(listing):
    return [listing.entry(row).word for row in range(len(listing.shown))]


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("", "Ñandú nube árbol sol"),
        ("ÑANDU", "Ñandú"),
        ("nandu", ""),
        (" ARB ", "árbol"),
        ("que  corre", "Ñandú"),
        ("солн", "sol"),
        *((sign, "nube") for sign in ("*", "?", "[", "]", "100%", "[quiza]")),
        *((sign, "") for sign in ("^", "_", "ß", "'", "ndú ave")),
    ],
)
def test_search_passes_over_case_and_accents_and_has_no_wildcards(lists, search, found):
    own = lists.create("Una", WORDS)
    lists.create("Otra", [Entry("nandu", "^_ß'")])
    listing = Listing(lists, own)
    listing.search(search)
    assert shown(listing) == found.split()


def test_changes_among_the_found_reach_the_right_entries_and_later_searches(lists):
    own = lists.create("Una", WORDS)
    listing = Listing(lists, own)
    listing.search("ol")
    listing.remove(0)
    listing.change(0, Entry("luna"))
    listing.add(Entry("lunes"))
    listing.search("lun")
    assert shown(listing) == ["luna", "lunes"]
    assert listing.texts == lists.texts(own)
    assert lists.entries(own) == [*WORDS[:2], Entry("luna"), Entry("lunes")]
