"""Short ways to set up and play matches."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from gamehub import text
from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish, Join
from gamehub.model.games import GAMES
from gamehub.model.ink.drawing import Drawing, Stroke
from gamehub.model.refusals import Refusal
from gamehub.model.subtexto.moves import Deal, Draw, Vote

DATA = Path(__file__).parents[1] / "data"
NAMES = (
    *("Ana", "Beto", "Carla", "Diego", "Elena", "Fito", "Gala", "Hugo", "Inés"),
    *("Juan", "Kira", "Luis", "Mar", "Nico", "Olga", "Paz", "Quim"),
)
WORDS = (
    "avión",
    "pueblo",
    "tren",
    "abeja",
    "playa",
    "nube",
    "queso",
    "faro",
    "luna",
    "mesa",
    "río",
)


def ahorcado(players=2, **options):
    return GAMES["ahorcado"].start(NAMES[:players], options)


def subtexto(players=4, **options):
    return GAMES["subtexto"].start(NAMES[:players], options)


def after(state, *moves):
    for move in moves:
        state = state.apply(move)
    return state


def ask(state, letters, stake=None):
    """Each letter, by whoever has the turn."""
    for letter in letters:
        state = state.apply(Letter(state.view().waiting[0], letter, stake))
    return state


def opened(state, secret):
    return state.apply(Secret(None if state.options.app_moderates else state.lead, secret))


def deal(view, words=WORDS):
    """The next player is the partner, and the drawings lie in seating order from there."""
    seat = view.players.index(view.lead)
    others = view.players[seat + 1 :] + view.players[:seat]
    first = dict(zip(others, words, strict=False)) | {view.lead: words[0]}
    if len(others) == 2:
        return Deal(first, others * 2, second=dict(zip(others, words[2:], strict=False)))
    return Deal(first, others)


def scribble(seed):
    points = [(seed * 31 % 4000, 40 * step, 22 + step) for step in range(1 + seed % 5)]
    return Drawing((Stroke.through(points), Stroke.through([(-5, 3005, 104)], "#D8402B")))


def drawings(view):
    return [Draw(name, scribble(seat)) for seat, name in enumerate(view.players)]


def votes(view, letters):
    return [Vote(name, letter) for name, letter in zip(view.players, letters, strict=False)]


def whole_round(view, letters="AABA"):
    return [deal(view), *drawings(view), *votes(view, letters)]


def won_by(store, winner, loser):
    match = Match.begin(store, "ahorcado", (loser, winner), {})
    match.play(Secret(loser, "sol"), Solve(winner, "sol"), Finish())
    return match


def at_reveal(store, letters="AABA", **options):
    match = Match.begin(store, "subtexto", NAMES[:4], options)
    match.play(*whole_round(match.view(), letters))
    return match


def in_every_language(refusal):
    sentences = []
    for code in text.LANGUAGES:
        text.set_language(code)
        sentences.append(text.explain(refusal))
    return sentences


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason == (reason if "." in reason else f"refusal.{reason}")
    assert all(in_every_language(caught.value))


def contents(store):
    return list(store.database.connection.iterdump())


def with_idle_guest(store):
    """It ends on -1 and 0 with a hanging each, and Zoe sits down for no round."""
    options = {"variant": "group", "moderator": "app"}
    match = Match.begin(store, "ahorcado", ("Ana", "Beto"), options)
    match.play(Secret(None, "sol"), Letter("Ana", "S"), Solve("Ana", "sal"))
    match.play(Letter("Beto", "O"), Solve("Beto", "son"), Letter("Ana", "Z"), Letter("Beto", "L"))
    match.play(Join("Zoe"), Finish())
    return match
