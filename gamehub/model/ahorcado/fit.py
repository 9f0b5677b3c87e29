"""Whether an attempt could be right, going by nothing but what the table sees."""

import re
from collections import defaultdict
from enum import StrEnum

from gamehub.model.ahorcado.view import CellState, RoundView
from gamehub.model.words.alphabets import DOUBLE_LETTERS, Script
from gamehub.model.words.characters import clusters
from gamehub.model.words.letters import PRINTED


class Misfit(StrEnum):
    LENGTH = "length"
    LETTERS = "letters"


def misfit(view: RoundView, attempt: str) -> Misfit | None:
    """Why the attempt cannot be the secret, with or without what stands beside. None if it can."""
    readings = _readings(view, view.alphabet.fold(attempt))
    if any(_fits(view, spelt) for spelt in readings):
        return None
    cells = zip(clusters(view.board), view.marks, strict=False)
    length = sum(1 if mark is CellState.HIDDEN else len(view.alphabet.fold(c)) for c, mark in cells)
    return Misfit.LETTERS if length in map(len, readings) else Misfit.LENGTH


def _readings(view: RoundView, spelt: str) -> set[str]:
    """The attempt, and what is left of it without an article or a note that the board shows."""
    fold = view.alphabet.fold
    starts = ("", view.before, *re.split("[/, ]", view.before))
    rests = {spelt.removeprefix(fold(start)) for start in starts}
    return rests | {rest.removesuffix(fold(view.after)) for rest in rests}


def with_given_letters(view: RoundView, attempt: str) -> str:
    """Completes an attempt that omits the letters of another script which the board shows."""
    alphabet, length = view.alphabet, 0
    given: defaultdict[int, str] = defaultdict(str)
    for cluster, mark in zip(clusters(view.board), view.marks, strict=False):
        if mark is CellState.HIDDEN or alphabet.keys_of(cluster):
            length += 1 if mark is CellState.HIDDEN else len(alphabet.fold(cluster))
        elif alphabet.fold(cluster):
            given[length] += cluster
    if not given or len(alphabet.fold(attempt)) != length:
        return attempt
    whole, at = given.pop(0, ""), 0
    for cluster in clusters(attempt):
        at += len(alphabet.fold(cluster))
        whole += cluster + given.pop(at, "")
    return whole


def _fits(view: RoundView, spelt: str) -> bool:
    alphabet, ruled_out = view.alphabet, {*view.hits, *view.misses}
    spellings = [alphabet.fold(key) for key in alphabet.letters if key not in ruled_out]
    if alphabet is not PRINTED and alphabet.script is Script.LATIN:  # One blank may hide œ or ß.
        spellings += [pair for pair in DOUBLE_LETTERS if ruled_out.isdisjoint(pair)]
    reached = {0}
    for cluster, mark in zip(clusters(view.board), view.marks, strict=False):
        ways = spellings if mark is CellState.HIDDEN else [alphabet.fold(cluster)]
        reached = {at + len(way) for at in reached for way in ways if spelt.startswith(way, at)}
    return len(spelt) in reached
