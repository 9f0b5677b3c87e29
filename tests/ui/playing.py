"""The steps of a match, by clicks and keys."""

from gamehub.model.engine.match import Match
from gamehub.model.ink.doodles import DOODLES
from gamehub.model.ink.inked_doodles import doodle
from gamehub.model.ink.materials import COLOURS, SHEET_HEIGHT, SHEET_WIDTH
from gamehub.model.storage.tables.records import Records
from gamehub.session.requests import MoveSeat
from gamehub.session.seats import Controller
from gamehub.session.subtexto.flow import LAST_CALL_SECONDS
from gamehub.text import tr
from tests.model.stored import match_numbers
from tests.ui.driver import Key

NAMES = ["Ana", "Beto", "Carla", "Diego", "Elena", "Fito", "Gabi", "Hugo"]
NAMES += ["Inés", "Juan", "Kike", "Lola"]


def choose(app, *options):
    """At a set-up: whatever is not on the screen is among the folded options."""
    for option in options:
        if not (app.has(option) or app.dialogs):
            app.click("setup.options")
        elif not app.has(option) and app.screen == "OptionsDialog":
            app.click("common.done")
        app.click(option)
    if app.screen == "OptionsDialog":
        app.click("common.done")


def take_out(app, name):
    if app.has(f"remove:{name}"):
        app.click(f"remove:{name}")
    else:
        app.click(f"character:{name}", "setup.take_out")


def seat(app, game, names, *options, first_time=False):
    """Unless it is the `first_time`, the table last played by the printed rules."""
    if not first_time and app.store.settings.get(f"options:{game}", {"new": 1}) == {"new": 1}:
        app.store.settings.set(f"options:{game}", {"timer": 0})
    app.click(f"game:{game}")
    for name in list(app.top.seats.names):
        take_out(app, name)
    for name in names:
        app.type(name)
        app.press(Key.Key_Return)
    choose(app, *options)


def start(app, game, names, *options):
    seat(app, game, names, *options)
    app.click("setup.start")
    if app.has("practice.skip"):
        app.click("practice.skip")


def match(app):
    """The latest match, read afresh from the store."""
    return Match(app.store, max(match_numbers(app.store)))


def view(app, reader=None):
    return match(app).view(reader)


def secret(app):
    record = Records(app.store.database).load(match(app).number)
    return [move["text"] for move in record.moves if move["move"] == "secret"][-1]


def set_secret(app, secret, hint=""):
    app.click("lift")
    app.type(secret)
    app.press(Key.Key_Return)
    app.type(hint)
    app.press(Key.Key_Return)


def solve(app, attempt):
    app.click("ahorcado.solve")
    app.type(attempt)
    app.click("ahorcado.solve_now")
    if app.has("ahorcado.solve_now") and app.text("ahorcado.solve_now") == tr(
        "ahorcado.solve_anyway"
    ):
        app.click("ahorcado.solve_now")


def fall_silent(app, *names):
    """Everybody plays on a phone, and these players' phones do not answer."""
    for name in app.session.scene().players:
        app.window.go.playing.ask(MoveSeat(name, Controller.PHONE))
    app.session.set_out_of_reach(frozenset(names))
    app.settle()


def from_menu(app, *names):
    app.click("match.menu", *names)


def finish(app):
    from_menu(app, "match.finish", "match.finish_now")


def words(app):
    return {name: view(app, name).latest.word for name in view(app).players}


def partner(app):
    dealt, dealer = words(app), view(app).latest.dealer
    return next(name for name, word in dealt.items() if word == dealt[dealer] and name != dealer)


def letter_of(app, name):
    return view(app, name).latest.own_letter


def scribble(app):
    app.drag("canvas", (0.2, 0.3), (0.4, 0.6), (0.6, 0.3), (0.8, 0.7))


def trace(app, name):
    """Draws one of the doodles with the mouse."""
    for stroke in doodle(name).strokes:
        if app.top.canvas.colour != COLOURS.index(stroke.colour):
            app.click(f"ink.colour_{COLOURS.index(stroke.colour)}")
        app.drag("canvas", *((x / SHEET_WIDTH, y / SHEET_HEIGHT) for x, y, _ in stroke.points))


def hand_in(app):
    app.click("common.done")
    if app.screen == "CallToLook" and app.top.match.session.seconds_to_wait():
        app.wait(LAST_CALL_SECONDS)


def all_draw(app, *, nicely=False):
    while app.screen == "PlayerCurtain":
        name = app.top.name
        app.click("lift")
        if nicely:
            trace(app, [*DOODLES][view(app).players.index(name)])
        else:
            scribble(app)
        hand_in(app)


def cast(app, letter):
    app.click("lift", f"sheet:{letter}", "vote")


def all_vote(app, choose):
    while app.screen == "PlayerCurtain":
        cast(app, choose(app.top.name))


def up_to_votes(app):
    all_draw(app)
    app.click("lift", "subtexto.to_votes")


def reveal(app):
    if app.screen == "CallToReveal":
        app.click("lift")
    if app.has("reveal.skip"):
        app.click("reveal.skip")
    app.click("reveal.standings" if app.has("reveal.standings") else "next")


def subtexto_round(app):
    """The dealer and the partner vote right, and the rest wrong. Gives that pair."""
    up_to_votes(app)
    pair = (view(app).latest.dealer, partner(app))
    right = letter_of(app, pair[1])
    all_vote(app, lambda name: right if name in pair else "B" if right == "A" else "A")
    reveal(app)
    return pair
