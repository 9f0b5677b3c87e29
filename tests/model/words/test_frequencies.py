"""We read pyspellchecker's data files, which it does not promise to keep as they are."""

import pytest
from spellchecker import SpellChecker

from gamehub.model.words.frequencies import frequencies


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_files_hold_what_its_public_interface_gives(language):
    assert frequencies(language) == SpellChecker(language).word_frequency.dictionary != {}


def test_a_language_that_it_lacks_has_no_words():
    assert frequencies("is") == {}
