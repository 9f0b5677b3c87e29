"""Lessons that a class has played together, saved as an import would save them."""

from datetime import date
from itertools import islice, product
from random import Random
from uuid import uuid4

from gamehub.model.ahorcado.lesson import list_progress
from gamehub.model.engine.record import Record
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import ALPHABET, fold
from tests.classroom import TOGETHER

FAMILY = ("tener", "simpático", "abuelo", "mascota", "primo", "alto", "hermana", "vivir", "llave")
SAYING = "Más vale pájaro en mano que ciento volando, y a quien madruga Dios le ayuda"
TIME_UP = {"move": "time-up"}


def hard_words(store, list_id):
    progress = list_progress(store, list_id, date.today())
    return progress.hard if progress else []


def many_words(count):
    made = ("".join(parts) for parts in product(("ca", "be", "mi", "so", "llu", "tra"), repeat=3))
    return tuple(islice((*FAMILY, SAYING, "otorrinolaringólogo", *made), count))


def new_list(store, words):
    name = f"Unidad {len(store.lists.all()) + 4}"
    return store.lists.create(name, [Entry(word, f"Pista {n}") for n, word in enumerate(words)])


def word(secret, **guesses):
    """A round. Each pupil's guesses are capital letters to ask, and other texts to answer."""
    moves = [{"move": "secret", "by": None, "text": secret, "hint": f"¿{secret[0]}?"}]
    for name, said in guesses.items():
        for guess in said.split() if isinstance(said, str) else said:
            if guess.isupper():
                moves += [{"move": "letter", "by": name, "letter": letter} for letter in guess]
            else:
                moves.append({"move": "solve", "by": name, "text": guess})
    return moves


def save(store, pupils, list_id, moves, when=None, **options):
    rounds = sum(move["move"] == "secret" for move in moves)
    lesson = {"whole_list": True, "bonus": False, "words": {"lists": [list_id]}, "rounds": rounds}
    options = TOGETHER | lesson | options
    record = Record("ahorcado", tuple(pupils), options, moves, uuid4().hex, when)
    return Records(store.database).add(record)[0]


def by_chance(store, pupils, list_id, seed=1, when=None):
    """Saves a whole lesson. Every third word is hard, and every seventh pupil lags."""
    chance, moves = Random(seed), []
    for at, entry in enumerate(store.lists.entries(list_id)):
        letters, guesses = sorted({*fold(entry.word).upper()}), {}
        wrong = [letter for letter in ALPHABET if letter not in letters]
        for seat, name in enumerate(pupils):
            missed = chance.sample(wrong, chance.randrange(5))
            said = ["".join([*chance.sample(letters, len(letters) - 1), *missed])]
            if "b" in entry.word and chance.random() < 0.4:
                said.append(entry.word.replace("b", "v"))
            if chance.random() > (0.1, 0.1, 0.5)[at % 3] + 0.45 * (seat % 7 == 1):
                said.append(entry.word)
            if chance.random() < 0.97:
                guesses[name] = said
        moves += word(entry.word, **guesses)
        if sum(said[-1] == entry.word for said in guesses.values()) < len(pupils):
            moves.append(TIME_UP)
    return save(store, pupils, list_id, moves, when)
