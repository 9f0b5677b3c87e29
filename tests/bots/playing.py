"""Letting a rival play a round by the real rules."""

from tests.model.playing import ahorcado, opened


def played(rival, state):
    """The moves that it makes until the round ends, and the state then."""
    moves = []
    while state.round_open:
        moves.append(rival.move(state.view(), state.options))
        state = state.apply(moves[-1])
    return moves, state


def solves(rival, secret, **options):
    _, state = played(rival, opened(ahorcado(**options), secret))
    return not state.view().latest.lost
