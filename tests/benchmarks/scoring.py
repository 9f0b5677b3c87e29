"""Whether Subtexto's scoring favours a role at any size of table much more than with six.

Every voter sees a likeness between the dealer's drawing and each lettered one: noise, plus for
the true pair a signal that is stronger for the two who hold the word. They vote for the best
likeness, and the game's own rules score the round. A clue's clarity varies from round to round.
"""

import sys
from random import Random
from statistics import fmean

from gamehub.model.subtexto.options import ANY_SIZE, words_each
from gamehub.model.subtexto.round import Round

ROUNDS = 4_000
# The signal, in standard deviations of the noise, for the pair and for everybody else.
TABLES = {"obscure": (1.0, 0.3), "cunning": (1.8, 0.5), "obvious": (2.2, 1.4)}
MOST_FAVOUR = 1.5


def played(players, signals, chance):
    dealer, *others = map(str, range(players))
    order = others * words_each(players)
    second = {name: f"{name}b" for name in others} if len(order) > len(others) else {}
    words = {dealer: "same", **dict.fromkeys(others, "other"), others[0]: "same"}
    dealt = {"dealer": dealer, "partner": others[0], "words": words, "order": tuple(order)}
    blank, clarity = Round(**dealt, second_words=second), chance.uniform(0.5, 1.5)
    true = blank.partner_letter

    def vote(name):
        signal = clarity * signals[name not in (dealer, blank.partner)]
        return max(blank.letters, key=lambda at: chance.gauss(signal * (at == true)))

    return Round(**dealt, second_words=second, votes={name: vote(name) for name in words})


def pair_against_others(players, signals):
    """What each of the pair expects from a round, over what each other player does."""
    chance, pair, others = Random(players), [], []
    for _ in range(ROUNDS):
        dealer, partner, *rest = played(players, signals, chance).points.values()
        pair += [dealer, partner]
        others += rest
    return fmean(pair) / fmean(others)


def main():
    print("| Clues |", " | ".join(map(str, ANY_SIZE)), "|")
    unfair = []
    for table, signals in TABLES.items():
        ratios = {players: pair_against_others(players, signals) for players in ANY_SIZE}
        print(f"| {table} |", " | ".join(f"{ratio:.2f}" for ratio in ratios.values()), "|")
        favour = {players: max(ratio, 1 / ratio) for players, ratio in ratios.items()}
        unfair += [(table, n) for n in (3, 9, 10, 11, 12) if favour[n] > MOST_FAVOUR * favour[6]]
    for table, players in unfair:
        print(f"With {table} clues, {players} players favour a role too much", file=sys.stderr)
    return bool(unfair)


if __name__ == "__main__":
    sys.exit(main())
