"""Playing an evening: by clicks outside its matches, and by requests inside them."""

from random import Random

from gamehub.model.storage.tables.evenings import Evenings
from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.evening.session import EveningSession
from gamehub.session.scenes import Finished
from gamehub.session.subtexto import requests as subtexto
from gamehub.ui.subtexto.practice.round import PRACTISED
from tests.doodles import DOODLES, doodle
from tests.session.table import ask
from tests.ui import playing as play
from tests.ui.driver import Key

WORDS = ("murciélago", "sol", "canción de cuna", "paraguas")
_ONWARD = (ahorcado.ShowPodium, subtexto.Gather, subtexto.OpenVoting, subtexto.ConfirmVotes)
_ONWARD += (subtexto.EndReveal, shared.NextRound)


def count_clicks(app):
    """Gives a list that grows with each click from now on."""
    clicks, click_at = [], app.click_at
    app.click_at = lambda spot: (clicks.append(app.screen), click_at(spot))
    return clicks


def set_up(app, names, *choices):
    """For a table that has had Subtexto's practice."""
    app.store.settings.set(PRACTISED, True)
    app.click("home.evening")
    for name in names:
        app.type(name)
        app.press(Key.Key_Return)
    app.click(*choices)


def evening(app):
    return EveningSession(app.store, Evenings(app.store.database).newest()[0]["id"])


def _guess(app, name, knows):
    """Whoever `knows` the word solves it. The others miss."""
    session, secret = app.session, play.secret(app)
    now = play.match(app).state
    board = now.boards.by_name[name] if now.options.together else now.open
    hits = [letter for letter in "BCDFGHJKLMNPQRSTVWXYZ" if any(letter in c for c in board.cells)]
    letters = hits if knows else [one for one in "WKXZQJYFHGVBPMDCLT" if one not in hits]
    if knows and ahorcado.SolveWord in session.scene(name).may:
        ask(session, name, ahorcado.SolveWord(secret))
    else:
        letter = next(one for one in letters if one not in board.asked)
        ask(session, name, ahorcado.AskLetter(letter, board.points and 1))


def _draw(session, name, chance):
    if subtexto.Mark in session.scene(name).may:
        for number, stroke in enumerate(doodle(chance.choice([*DOODLES])).strokes[:6]):
            ask(session, name, subtexto.Mark(number, stroke.to_json()))
    ask(session, name, subtexto.HandIn())


def play_match(app, best=None):
    """Plays the open match to its podium. The seat of the `best` person wins, or else all do."""
    session, chance = app.session, Random(app.session.number)
    while not isinstance(scene := session.scene(), Finished):
        if onward := next((kind for kind in _ONWARD if kind in scene.may), None):
            ask(session, None, onward())
            continue
        if subtexto.ShowStep in scene.may:
            ask(session, None, subtexto.ShowStep(getattr(scene, "steps", 1)))
            continue
        name = scene.waiting[0]
        may, knows = session.scene(name).may, best in (None, *scene.options.members_of(name))
        if ahorcado.SetSecret in may:
            ask(session, name, ahorcado.SetSecret(WORDS[scene.rounds_seen % len(WORDS)]))
        elif ahorcado.AskLetter in may:
            _guess(app, name, knows)
        elif subtexto.HandIn in may:
            _draw(session, name, chance)
        elif scene.options.variant_name == "robots":
            ask(session, name, subtexto.Vote("A"))
        else:
            _vote(app, best)
    app.settle()


def _vote(app, best):
    """The dealer and the partner score only together."""
    session, pair = app.session, (play.view(app).latest.dealer, play.partner(app))
    right = play.letter_of(app, pair[1])
    for name in session.scene().waiting:
        knows = best in (None, name) or {best, name} == {*pair}
        letter = right if knows else "B" if right == "A" else "A"
        if subtexto.EnterVote in session.scene().may:
            ask(session, None, subtexto.EnterVote(name, letter))
        else:
            ask(session, name, subtexto.Vote(letter))


def play_on(app, best):
    """From an open match to the ending, by the main buttons. Gives each match's options."""
    played = []
    while app.screen != "Finale":
        if app.screen == "BetweenMatches":
            app.click("evening.play")
        played.append((app.session.scene().game, app.session.scene().options))
        play_match(app, best)
        if app.has("evening.go_on"):  # A tie-break has no podium.
            app.click("evening.go_on")
    return played
