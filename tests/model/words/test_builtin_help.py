"""The help that comes with our words: hints for learners, and explanations of the deck."""

import re
from difflib import SequenceMatcher

import pytest

from gamehub.locations import RESOURCES
from gamehub.model.refusals import Malformed
from gamehub.model.words.builtin import (
    deck_words,
    explanation,
    other_language_hint,
    topic_words,
)
from gamehub.model.words.letters import checked_hint, fold, gives_away
from tests.model.words.test_builtin import stems
from tests.model.words.test_builtin_wording import RUDE, having

OTHER = {"es": "en", "en": "es"}
# "lion" is this much like "león", and leaves nothing to guess.
TOO_ALIKE = 0.75
LONGEST_EXPLANATION = 90


@pytest.fixture(params=sorted(OTHER))
def language(request):
    return request.param


@pytest.fixture
def hints(language):
    return {e.word: other_language_hint(language, e.word) for e in topic_words(language)}


@pytest.fixture
def explained(language):
    texts = {word: explanation(language, word) for word, _ in deck_words(language)}
    return {word: text for word, text in texts.items() if text}


def spells(hint, word):
    parts = [hint, *re.findall(r"\w+", hint)]
    likeness = max(SequenceMatcher(None, fold(part), fold(word)).ratio() for part in parts)
    return gives_away(hint, word) or bool(stems(hint) & stems(word)) or likeness >= TOO_ALIKE


@pytest.mark.parametrize(
    ("language", "word", "hint"),
    [
        ("es", "vaca", "cow"),
        ("en", "cow", "vaca"),
        ("es", "MIERCOLES", "Wednesday"),
        ("es", "pie", "foot"),
        ("es", "once", "eleven"),
        ("es", "cow", ""),
        ("fr", "vache", ""),
    ],
)
def test_a_learners_hint_is_the_plain_translation(language, word, hint):
    assert other_language_hint(language, word) == hint


def test_every_entry_has_a_hint_for_learners(hints):
    assert [word for word, hint in hints.items() if not hint or checked_hint(hint) != hint] == []


def test_no_hint_for_learners_spells_its_word(hints):
    assert spells("elephant", "elefante")
    assert [word for word, hint in hints.items() if spells(hint, word)] == []


def test_no_help_has_a_rude_second_meaning(language, hints, explained):
    assert having(RUDE[OTHER[language]], hints.values()) == []
    assert having(RUDE[language], explained.values()) == []


def test_the_two_hardest_levels_are_explained_whole(language, explained):
    hard = [word for word, level in deck_words(language) if level >= 4]
    assert [word for word in hard if word not in explained] == []


@pytest.mark.parametrize(("language", "word"), [("es", "perro"), ("en", "dog"), ("fr", "chien")])
def test_a_word_that_we_do_not_explain_gets_nothing(language, word):
    assert explanation(language, word) == ""


def test_each_explanation_is_of_a_deck_word_and_stands_once(language, explained):
    lines = (RESOURCES / "words" / "explanations" / f"{language}.txt").read_text("utf-8")
    words = [
        line.split(" | ")[0] for line in lines.splitlines() if " | " in line and line[0] != "#"
    ]
    assert sorted(words) == sorted(explained)


def test_explanations_are_short_and_use_other_words(explained):
    assert [word for word, text in explained.items() if len(text) > LONGEST_EXPLANATION] == []
    assert [word for word, text in explained.items() if gives_away(text, word)] == []


def test_an_added_topic_may_leave_out_the_hint_for_learners(tmp_path, monkeypatch):
    for language, line in {"short": "vache | 1 | Elle fait meuh", "long": "a|1|b|c|d"}.items():
        (tmp_path / "ahorcado" / language).mkdir(parents=True)
        (tmp_path / "ahorcado" / language / "farm.txt").write_text(line, "utf-8")
    monkeypatch.setattr("gamehub.model.words.builtin._WORDS", tmp_path)
    assert topic_words("short") == (("vache", "Elle fait meuh", "farm", 1),)
    assert other_language_hint("short", "vache") == ""
    with pytest.raises(Malformed):
        topic_words("long")
