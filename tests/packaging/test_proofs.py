"""The proofs need root and a built package, so CI checks only that they still fit the app."""

import inspect
import re

import pytest

from gamehub.model.words.reading import read_file
from tests.proofs import laptop, proof, rounds, upgrade, word_files


# The rest of `upgrade` is played in the earlier release, which has its own texts.
@pytest.mark.parametrize("steps", [laptop, proof, rounds, upgrade.find_data])
def test_every_text_that_the_proofs_look_for_exists(steps):
    keys = set(re.findall(r'"([a-z_]+\.(?!(?:png|pdf|log)")[a-z_]+)"', inspect.getsource(steps)))
    assert keys
    for key in keys:
        assert laptop.text(key, name="Ana", letter="A", count=2, game="", progress="", names="")


def test_the_documents_of_the_proofs_hold_the_words_that_they_expect(tmp_path):
    for path in word_files.put_in(tmp_path):
        read = [[entry.word, entry.hint] for entry in read_file(path).entries]
        assert read == word_files.entries(path.name)
