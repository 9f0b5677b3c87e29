"""A class that guesses at once, with the real window as its stage."""

from random import Random

from gamehub.model.engine.match import Match
from gamehub.session.ahorcado.requests import AskLetter, SolveWord
from gamehub.session.requests import MoveSeat
from gamehub.session.seats import Controller
from tests.classroom import lesson
from tests.session.table import ask
from tests.ui import playing as play


def open_lesson(app, pupils, here=(), options=None, **more):
    """All but those `here` play on phones."""
    options = lesson(app.store, **more) if options is None else options
    app.window.go.open_match(Match.begin(app.store, "ahorcado", pupils, options).number)
    on_phones = (name for name in pupils if name not in (*here, *options.get("computers", ())))
    ask(app.session, None, *(MoveSeat(name, Controller.PHONE) for name in on_phones))
    app.settle()


def some_guess(app, share=0.4, seed=1):
    """Everybody asks a few letters, and that share of them solve it. The last goes on."""
    chance, session, secret = Random(seed), app.session, play.secret(app)
    for name in session.scene().waiting[:-1]:
        for letter in chance.sample("AEOSMTXZBLR", chance.randrange(8)):
            if AskLetter in session.scene(name).may:
                ask(session, name, AskLetter(letter))
        if SolveWord in session.scene(name).may and chance.random() < share:
            ask(session, name, SolveWord(secret))
    app.wait(1)
