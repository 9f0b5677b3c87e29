"""What a worksheet leaves blank, gives and scrambles."""

import pytest

from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.exercises import Kind, exercises
from gamehub.model.words.notation import Notation


def made(*entries, guessed=False):
    return exercises(entries, Notation((e.word for e in entries), articles_guessed=guessed))


def board(exercise):
    words = exercise.words
    return " ".join("".join("_" if c.kind is Kind.BLANK else c.text for c in w) for w in words)


@pytest.mark.parametrize(
    ("word", "hint", "shown"),
    [
        ("¿Qué tal?", "Un saludo", "¿___ ___?"),
        ("R2-D2", "robot", "_2-_2"),
        ("la mascota", "Tengo una mascota", "_______"),
        ("siete", "7", "_____"),
        ("perro", "🐕", "_____"),
        ("mariposa", "", "m___p___"),
        ("hotel", "hotel", "h___l"),
        ("hotel", "the hotel", "h___l"),
        ("θάλασσα", "?", "θ___σ__"),
        ("yo", "", "__"),
    ],
)
def test_letters_are_given_only_where_no_hint_tells_the_word(word, hint, shown):
    [exercise] = made(Entry(word, hint))
    assert board(exercise) == shown


def test_a_hint_has_its_gap_unless_that_is_all_of_it():
    found = made(Entry("la mascota", "Tengo una mascota"), Entry("hotel", "Hotel"))
    assert [(e.hint, bool(e.jumbled)) for e in found] == [("Tengo una ___", False), ("", True)]


def test_a_guessed_article_has_boxes():
    assert board(*made(Entry("la casa", "house"), guessed=True)) == "__ ____"


def test_anagrams_are_told_apart():
    assert [board(e) for e in made(Entry("cosa"), Entry("caso"))] == ["co__", "ca__"]


def test_the_scrambled_letters_are_the_missing_ones_and_never_in_order():
    entries = [Entry(word.word) for word in builtin.topic_words("es")[::5]]
    found = made(*entries)
    assert found == made(*entries)
    for exercise in found:
        blanks = (tuple(c.text for c in word if c.kind is Kind.BLANK) for word in exercise.words)
        for missing, jumbled in zip(filter(None, blanks), exercise.jumbled, strict=True):
            assert sorted(missing) == sorted(jumbled)
            assert missing != jumbled or len(set(missing)) == 1


def test_the_key_has_other_forms_but_not_the_word_with_its_article():
    corrected = Entry("tener (ie)", correction=Puzzle("tener", "", "(ie)", ("tengo", "yo tengo")))
    found = made(Entry("la mascota"), Entry("alto/a"), corrected)
    assert [e.others for e in found] == [(), ("alta",), ("tengo", "yo tengo")]
