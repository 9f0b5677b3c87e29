"""Our words suit a class in any country. Each list below holds the known cases of one fault."""

import re

import pytest

from gamehub.model.words.builtin import categories, deck_words, topic_words

# Stored settings and matches name these, so none may go.
RELEASED_TOPICS = """animals arts birds-and-bugs body clothes countries food fruit-and-vegetables
games-and-toys home jobs music nature plants sayings school science sea space-and-weather sports
stories tools town transport"""
BEGINNERS_TOPICS = "family numbers days-and-months colours verbs adjectives greetings"
LONGEST_EASY_WORD = 9

RUDE = {
    "es": r"se corren?|correrse|se para|meterle|pajas?|picos?|c[oó][gj](?:e[rn]?|id[oa]|[ao])"
    r"|conchas?|pollas?|pitos?|bichos?|chup\w+|pelotas|bolas|rabos?|chaquetas?|capullos?|bollos?"
    r"|cachar|pinches?|zorras?|vergas?|papayas?|cajetas?|cucas?|desnud\w+",
    "en": r"cocks?|ass(?:es)?|balls|nuts|pussy|tits?|breasts?|booby|pricks?|rubbers?|fanny|bums?"
    r"|pecker|knobs?|suck\w*|bang|shag\w*|squirt\w*|erect\w*|stiff\w*|tarts?|hoes?|fags?",
}
# Used, or understood in this sense, on one side of the Atlantic only.
REGIONAL = {
    "es": r"ordenador|computadoras?|portátil|móvil|celular|zumos?|puls(?:a|an|ar)|enfad\w+|coches?"
    r"|carros?|gafas|camarer[oa]|meser[oa]|ayuntamiento|furgoneta|desván|albaricoque|calabacín"
    r"|fontaner[oa]|plomer[oa]|grifo|cerillas?|nevera|patatas?|frijol\w*|judías?|alubias?|vosotros",
    "en": r"biscuits?|lorry|petrol|nappy|diapers?|sidewalk|pavement|faucet|queue|roundabout|maths?"
    r"|tins?|sweets|candy|spanner|tuxedo|aubergine|eggplant|courgette|zucchini",
}
# A hint may go on to give a word's other names, after one of these.
OTHER_NAMES = r"[;:]|también"
STRAYS = {
    "birds-and-bugs": """araña caracol lombriz escorpión gusano ciempiés tarántula nido pluma ala
    colmena spider snail worm scorpion centipede nest beak feather cocoon""",
    "fruit-and-vegetables": "nuez almendra lenteja garbanzo champiñón perejil racimo cáscara",
    "clothes": "lana hilo tela algodón seda terciopelo maniquí talla corduroy",
    "food": "receta recipe",
    "town": "aldea village",
}


@pytest.fixture(params=["es", "en"])
def language(request):
    return request.param


@pytest.fixture
def entries(language):
    return topic_words(language)


def having(pattern, texts):
    return [text for text in texts if re.search(rf"\b(?:{pattern})\b", text, re.IGNORECASE)]


def test_released_topics_keep_their_ids(language):
    assert set(RELEASED_TOPICS.split()) <= set(categories(language))


@pytest.mark.parametrize("topic", BEGINNERS_TOPICS.split())
def test_a_beginners_topic_fills_a_lesson(entries, topic):
    assert sum(entry.category == topic for entry in entries) >= 20


def test_no_topic_holds_a_word_that_its_name_denies(entries):
    assert [e.word for e in entries if e.word in STRAYS.get(e.category, "").split()] == []


def test_easy_is_one_short_word(entries):
    easy = [entry.word for entry in entries if entry.difficulty == 1]
    assert [word for word in easy if not word.isalpha() or len(word) > LONGEST_EASY_WORD] == []


def test_no_hint_has_a_rude_second_meaning(language, entries):
    assert having(RUDE[language], [entry.hint for entry in entries]) == []


def test_no_word_is_regional(language, entries):
    words = [entry.word for entry in (*entries, *deck_words(language))]
    assert having(REGIONAL[language], words) == []


def test_no_hint_leans_on_a_regional_word(language, entries):
    clues = [re.split(OTHER_NAMES, entry.hint)[0] for entry in entries]
    assert having(REGIONAL[language], clues) == []
