"""Lists in JSON, and as they are copied out of a program."""

import json

import pytest

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import MAX_ROWS, read_text
from tests.model.words.lists import LIST, TRANSLATED, WORDS, brief, read, written

NAMES = [word for word, _ in LIST]
OBJECTS = [{"word": word, "hint": hint} for word, hint in LIST]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (NAMES, WORDS),
        ({"words": NAMES}, WORDS),
        ({"name": "Repaso", "language": "es", "tags": ["a", "b"], "words": NAMES}, WORDS),
        ({"meta": {"autor": "Ana"}, "data": {"lista": NAMES}}, WORDS),
        ({"cosas": NAMES}, WORDS),
        ({"cosas": NAMES[:2], "seres": NAMES[2:]}, WORDS),
        ({"fácil": NAMES[:1], "difícil": NAMES[1:]}, WORDS),
        ({"4": NAMES[:2], "5": NAMES[2:]}, WORDS),
        ({"curso": {"cosas": NAMES[:2], "seres": NAMES[2:]}}, WORDS),
        ([{"tema": "A", "palabras": NAMES[:2]}, {"tema": "B", "palabras": NAMES[2:]}], WORDS),
        ([{"nombre": "A", "cosas": NAMES[:2]}, {"nombre": "B", "cosas": NAMES[2:]}], WORDS),
        (dict(enumerate(NAMES)), WORDS),
        (dict(zip(NAMES, (912, 17, 455, 38), strict=True)), WORDS),
        (dict.fromkeys(NAMES, True), WORDS),
        ([[word, 9 * len(word)] for word in NAMES], WORDS),
        ([{"text": word, "category": "varios"} for word in NAMES], WORDS),
        ([{"word": word, "hint": None} for word in NAMES], WORDS),
        (OBJECTS, LIST),
        ([{"pista": h, "id": n, "palabra": w} for n, (w, h) in enumerate(LIST)], LIST),
        ([{"cosa": word, "cómo es": hint} for word, hint in LIST], LIST),
        ([{"question": hint, "answer": word} for word, hint in LIST], LIST),
        ([{"name": word, "description": hint} for word, hint in LIST], LIST),
        ([{"word": w, "hints": [h], "synonyms": ["a", "b"]} for w, h in LIST], LIST),
        ([{"word": w, "meanings": [{"definition": h, "pos": "n"}]} for w, h in LIST], LIST),
        ([{"word": {"en": "x", "es": w}, "hint": {"en": "y", "es": h}} for w, h in LIST], LIST),
        ([{word: hint} for word, hint in LIST], LIST),
        ([list(entry) for entry in LIST], LIST),
        ([["Pista", "Palabra"], *([hint, word] for word, hint in LIST)], LIST),
        ([f"{word}: {hint}" for word, hint in LIST], LIST),
        (dict(LIST), LIST),
        ({"título": "Repaso", "palabras": dict(LIST)}, LIST),
        ({word: [hint] for word, hint in LIST}, LIST),
        ({word: {"pista": hint, "nivel": 1} for word, hint in LIST}, LIST),
        ({f"w{n}": item for n, item in enumerate(OBJECTS)}, LIST),
        ({"cosas": OBJECTS[:2], "seres": OBJECTS[2:]}, LIST),
        ({"cosas": dict(LIST[:2]), "seres": dict(LIST[2:])}, LIST),
        ({"cosas": [list(e) for e in LIST[:2]], "seres": [list(e) for e in LIST[2:]]}, LIST),
        ({"A1": {"1": {"title": "Etapa", "category": "x", "words": OBJECTS}}}, LIST),
        ({"topics": [{"name": "A", "description": "De todo", "items": OBJECTS}]}, LIST),
        ([{"n": n, "días": [{"n": 1, "words": OBJECTS[n : n + 2]}]} for n in (0, 2)], LIST),
        ({"palabras": NAMES, "pistas": [hint for _, hint in LIST]}, LIST),
        ([{"en": english, "es": word} for word, english in TRANSLATED], TRANSLATED),
        ([{"spanish": w, "english": [t], "example": f"Un {w}"} for w, t in TRANSLATED], TRANSLATED),
        ({word: [english] for word, english in TRANSLATED}, TRANSLATED),
        ({word: {"es": word, "en": english} for word, english in TRANSLATED}, TRANSLATED),
        ({word: {"en": english} for word, english in TRANSLATED}, TRANSLATED),
    ],
)
def test_shapes(value, expected, indent):
    reading = read_text(json.dumps(value, indent=indent, ensure_ascii=not indent), language="es")
    assert (reading.entries, reading.skipped) == (expected, ())


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(json.dumps, OBJECTS)),
        "[" + written('{{"word": "{w}", "hint": "{h}",}},') + "]",
        "PALABRAS = {\n" + written("'{w}': '{h}',  # nota") + "\n}",
        "[" + written('("{w}", "{h}"),') + "]",
    ],
)
def test_what_is_nearly_json(text):
    assert read_text(text).entries == LIST


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"sol": "sun", "palabra": "word", "mar": "sea", "río": "river"}', None),
        ('{"nombre": "name", "tema": "topic", "sol": "sun"}', "nombre=name/tema=topic/sol=sun"),
        ('{"palabra": "sol", "pista": "Da luz"}', "sol=Da luz"),
        ("[ANIMALES]\nperro\ngato", "perro/gato"),
        ("[1] perro\n[2] gato", "perro/gato"),
    ],
)
def test_cases(text, expected):
    assert brief(read_text(text)) == (expected or "sol=sun/palabra=word/mar=sea/río=river")


@pytest.mark.parametrize(
    ("text", "reason", "details"),
    [
        ('["sol",\n"mar" río]', "broken_at", {"row": 2}),
        ('{"sol": "Da luz",\n"mar": "Az', "broken_at", {"row": 2}),
        ("[]", "empty", {}),
        ('{"words": []}', "empty", {}),
        ('{"format": 1, "game": "ahorcado", "moves": []}', "other_format", {}),
        ("[" * 100_000, "too_complex", {}),
        (json.dumps(["a"] * 6 * MAX_ROWS), "too_many_rows", {"limit": MAX_ROWS}),
    ],
    ids=range(7),
)
def test_refusals(text, reason, details):
    with pytest.raises(Malformed) as refused:
        read_text(text)
    assert (refused.value.reason, refused.value.details) == (f"reading.{reason}", details)


def test_groups_with_a_title_give_all_their_entries():
    groups = {"Aire": ["volar", "soplar"], "Agua": ["nadar", "remar"]}
    value = [
        {"label": label, "dot": "#1D4ED8", "verbs": [{"inf": verb, "n": 1} for verb in verbs]}
        for label, verbs in groups.items()
    ]
    found = [(entry.topic, entry.word) for entry in read(json.dumps(value)).full_entries]
    assert found == [(label, verb) for label, verbs in groups.items() for verb in verbs]


def test_senses_after_the_first_are_listed_as_left_out():
    senses = [{"definition": "Torre con luz"}, {"definition": "Luz de un coche"}]
    reading = read(
        json.dumps([{"word": "faro", "senses": senses}, {"word": "sol", "senses": senses[:1]}])
    )
    assert reading.entries[0] == ("faro", "Torre con luz")
    assert "Luz de un coche" in [row.text for row in reading.headings]
