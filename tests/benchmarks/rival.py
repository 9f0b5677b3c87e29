"""How many secrets the rival solves in classic, with six misses and no hint.

Our single words are split by a hash. The `tuning` quarter is for trying changes on; `held_out` is
another quarter, and the rival is built without the quarter that it plays. `everyday` is a list of
words that are not among ours at all.
From the project's root: python tests/benchmarks/rival.py [tuning]
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path
from zlib import crc32

sys.path.insert(0, str(Path(__file__).parents[2]))

from gamehub.bots.ahorcado.pattern_index import keyed
from gamehub.bots.ahorcado.rival import BEST, SKILLS, Rival
from gamehub.bots.ahorcado.vocabulary import Vocabulary, our_words, vocabulary
from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.words.letters import PRINTED
from tests.bots.playing import solves

TARGET = 85
EVERYDAY = Path(__file__).parents[1] / "data" / "rival"
QUARTERS = {"tuning": 0, "held_out": 1}


def split(language, name):
    """The words to play, and the vocabulary to play them with."""
    ours = {keyed(word): word for word in our_words(language) if word.isalpha()}
    if name == "everyday":
        listed = (EVERYDAY / f"{language}.txt").read_text(encoding="utf-8").split("\n", 1)[1]
        return [word for word in listed.split() if keyed(word) not in ours], vocabulary(language)
    words = [word for key, word in ours.items() if crc32(key.encode()) % 4 == QUARTERS[name]]
    return words, Vocabulary(language, unknown=words)


def by_letter_frequency(word, order):
    last = max(map(order.index, PRINTED.cells(word)))
    return last + 1 - len(set(PRINTED.cells(word))) < PARTS


def percent(results):
    return round(100 * sum(results) / len(results), 1)


def measure(language, name):
    words, known = split(language, name)
    order = [
        letter for letter, _ in Counter(PRINTED.cells(" ".join(our_words(language)))).most_common()
    ]
    figures = {"words": len(words)}
    figures["letter_frequency"] = percent([by_letter_frequency(word, order) for word in words])
    for level in SKILLS:
        rival, start = Rival(level, language, known=known), time.process_time()
        figures[f"level_{level}"] = percent([solves(rival, word) for word in words])
    figures["ms_a_word"] = round(1000 * (time.process_time() - start) / len(words))
    return figures


def main(names):
    figures = {}
    for language in ("es", "en"):
        for name in names:
            figures[f"{language}_{name}"] = measured = measure(language, name)
            print(language, name, measured, flush=True)
    print(json.dumps(figures))
    return any(measured[f"level_{BEST}"] < TARGET for measured in figures.values())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["held_out", "everyday"]))
