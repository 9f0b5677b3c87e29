"""Finished matches of every awkward shape, for the podium and the album."""

from functools import partial
from itertools import cycle

from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish
from gamehub.model.subtexto.moves import Draw
from tests.classroom import LONG_NAMES, PUPILS, TOGETHER
from tests.doodles import DOODLES, doodle
from tests.model.playing import NAMES, deal, votes, with_idle_guest

WORDS = ("mariposa", "sol", "hipopótamo", "más vale tarde que nunca", "ñandú", "brújula")
TEAMS = {"Rojos": NAMES[:3], "Azules": NAMES[3:5], "Verdes": NAMES[5:11], "Lilas": NAMES[11:13]}


def _finished(match):
    if not match.view().over:
        match.play(Finish())
    return match


def words(store, names, solved, **options):
    """A word for each of `solved`. Whoever has the turn solves it, or is hanged over it."""
    match = Match.begin(store, "ahorcado", names, options)
    for word, solves in zip(cycle(WORDS), solved, strict=False):
        match.play(Secret(None if match.options.app_moderates else match.view().lead, word))
        if solves:
            match.play(Letter(match.view().waiting[0], word[-1]))
            match.play(Solve(match.view().waiting[0], word))
        for miss in "" if solves else "ZYXWKJ":
            match.play(Letter(match.view().waiting[0], miss))
    return _finished(match)


def drawings(store, names, *rounds):
    """Each round is its votes, where A is right."""
    match, art = Match.begin(store, "subtexto", names, {}), cycle(DOODLES)
    for letters in rounds:
        view = match.view()
        match.play(deal(view))
        while match.view().latest.layout is None:
            match.play(Draw(match.view().waiting[0], doodle(next(art))))
        match.play(*votes(view, letters))
        match.reveal_up_to(None)
    return _finished(match)


def together(store, names, solvers):
    """One word. Each of the first `solvers` solves it, with more misses than those before."""
    match = Match.begin(store, "ahorcado", names, TOGETHER)
    match.play(Secret(None, "mariposa"))
    for number, name in enumerate(names):
        misses = "ZYXWKJ"[: min(number, 5) if number < solvers else 6]
        match.play(*(Letter(name, miss) for miss in misses))
        if number < solvers:
            match.play(Solve(name, "mariposa"))
    return _finished(match)


_group = partial(words, variant="group", moderator="app", rounds=12)
MATCHES = {
    "alone": partial(words, names=NAMES[:1], solved=(1, 1, 0, 1), moderator="app"),
    "alone with nothing": partial(words, names=NAMES[:1], solved=(0,), moderator="app"),
    "two": partial(words, names=NAMES[:2], solved=(1, 1, 1, 1, 1)),
    "two tied": partial(words, names=LONG_NAMES[:2], solved=(1, 1)),
    "two hanged": partial(words, names=NAMES[:2], solved=(0, 0)),
    "below nothing": with_idle_guest,
    "five": partial(_group, names=LONG_NAMES[:5], solved=(1,) * 6),
    "twelve": partial(_group, names=LONG_NAMES[:12], solved=(1,) * 3),
    "twelve tied": partial(_group, names=NAMES[:12], solved=(1,) * 12),
    "teams": partial(
        _group, names=(*TEAMS,), solved=(1,) * 5, teams={t: [*m] for t, m in TEAMS.items()}
    ),
    "robot": partial(_group, names=("Robi", "Ana", "Beto"), solved=(1,) * 4, computers={"Robi": 2}),
    "sixty": partial(together, names=PUPILS, solvers=40),
    "five together on nothing": partial(together, names=NAMES[:5], solvers=0),
    "three draw": lambda store: drawings(store, NAMES[:3], "AAB", "ABB"),
    "five draw": lambda store: drawings(store, NAMES[:5], "AACDB", "BAADB"),
    "a pair draws": lambda store: drawings(store, LONG_NAMES[:5], "AACDB"),
    "four draw for nothing": lambda store: drawings(store, NAMES[:4], "BBBB"),
    "twelve draw": lambda store: drawings(store, LONG_NAMES[:12], "AAAAABCDEFAB"),
    "twelve draw for nothing": lambda store: drawings(store, NAMES[:12], "B" * 12),
}
