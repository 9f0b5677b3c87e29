"""Matches brought to a point by their moves, for the window to take up from there."""

from itertools import cycle

from gamehub.model.engine.match import Match
from gamehub.model.ink.doodles import DOODLES
from gamehub.model.ink.inked_doodles import doodle
from gamehub.model.subtexto.moves import Deal, Draw, Vote

LONG_NAMES = ["María de los Ángeles", "Juan Sebastián Pérez", "Abuela Concepción"]
LONG_NAMES += ["Los Tigres del Norte", "Maximiliano Augusto", "Guadalupe Fernández"]
LONG_NAMES += ["Wenceslao Domínguez", "Inmaculada Rodríguez", "Yo", "Tío Bartolomé"]
LONG_NAMES += ["Zoe", "Francisco Javier"]
WORDS = ["playa", "montaña rusa", "jardín", "despertador", "tormenta", "acuario", "equipaje"]
WORDS += ["desayuno", "biblioteca", "cumpleaños", "invierno"]


def laid_out(app, names, partner="B", word="aeropuerto", **options):
    """The first name deals. The others lie in seating order, and `partner` is a letter."""
    dealer, *others = names
    order, at = others * (2 if len(names) == 3 else 1), ord(partner) - ord("A")
    words = [word if number == at else WORDS[number] for number in range(len(order))]
    first, second = (
        dict(zip(others, part, strict=False)) for part in (words, words[len(others) :])
    )
    match = Match.begin(app.store, "subtexto", tuple(names), {"any_size": True, **options})
    match.play(Deal({dealer: word, **first}, tuple(order), second=second))
    match.play(*map(Draw, [dealer, *order], map(doodle, cycle(DOODLES))))
    return match


def dealt_to(app, names, **options):
    """The first name deals, and the second is the partner."""
    match = Match.begin(app.store, "subtexto", tuple(names), options)
    words = {name: f"palabra {name}" for name in names} | {names[1]: f"palabra {names[0]}"}
    match.play(Deal(words, tuple(names[1:])))
    return match


def take_up(app, match):
    app.window.go.open_match(match.number)
    app.settle()


def reveal_begun(app, names, votes, **deal):
    """`votes` has a letter for each name."""
    match = laid_out(app, names, **deal)
    match.play(*map(Vote, names, votes))
    take_up(app, match)
    app.click("lift")


def steps(app):
    """Stops at each step of the reveal, and gives the name of its scene."""
    while True:
        scene = app.top.scene
        yield type(scene).__name__
        if scene.step == scene.steps:
            return
        app.click("next")
