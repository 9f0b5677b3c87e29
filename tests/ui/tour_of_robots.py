"""Walks through the screens of Subtexto with the robots."""

from gamehub.model.engine.match import Match
from tests.ui import playing as play
from tests.ui.subtexto.tables import steps, take_up


def begin(app, names, **options):
    take_up(app, Match.begin(app.store, "subtexto", tuple(names), {"robots": True, **options}))
    return play.match(app).state.open


def wrong_letter(now):
    return min({*now.lettered} - {now.partner_letter})


def with_the_robots(app):
    now = begin(app, ["María de los Ángeles"], level=3, rounds=1)
    yield "robots-vote"
    app.click(f"sheet:{wrong_letter(now)}", "vote")
    yield "robots-pick-word"
    app.click(f"choice:{now.deal.word}")
    for number, step in enumerate(steps(app)):
        yield f"robots-reveal-{number}-{step}"
    app.click("next")
    yield "robots-stars"
    now = begin(app, ["Ana", "Juan Sebastián Pérez"], rounds=1)
    app.click("lift")
    play.trace(app, "cloud")
    yield "robots-draw"
    play.hand_in(app)
    app.click("lift")
    yield "robots-first-vote"
    app.click(f"sheet:{now.partner_letter}", "vote", "lift")
    yield "robots-dealers-vote"
    app.click(f"sheet:{now.partner_letter}", "vote", "lift")
    for step in steps(app):
        if step in ("RevealingWord", "RevealingPair", "RevealingPoints"):
            yield f"robots-reveal-of-two-{step}"
    app.click("next")
    yield "robots-stars-of-two"
    app.click("album.open")
    yield "robots-album"
    app.window.go.rules("robots.rules", app.window.go_home)
    app.settle()
    yield "robots-rules"
    app.click("common.back")
