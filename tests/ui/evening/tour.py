"""Walks through an evening's screens, and names each as it stands."""

from tests.ui.evening.evenings import play_match, set_up
from tests.ui.playing import NAMES


def an_evening(app, names=NAMES[:5], best="Carla"):
    set_up(app, ())
    for name in list(app.top.seats.names):
        app.top.seats.remove(name)
    app.window.sync()
    yield "evening-empty"
    app.top.seats.add_all(names)
    app.click("minutes:120")
    yield "evening-long"
    app.click("minutes:20", "match:2")
    yield "evening-match"
    app.click("common.done")
    yield "evening-setup"
    app.click("evening.start")
    yield "evening-welcome"
    app.click("evening.play")
    play_match(app, best)
    yield "evening-podium"
    app.click("evening.go_on")
    yield "evening-table"
    app.click("evening.points")
    yield "evening-points"
    app.click("common.close", "evening.people")
    yield "evening-people"
    app.click("evening.start", "evening.change", "evening.add", "evening.start", "evening.play")
    play_match(app, best)
    app.click("evening.go_on")
    yield "evening-last"
    app.click("ending.home")
    yield "evening-home"
    app.click("home.evening", "evening.play")
    play_match(app, best)
    app.click("evening.go_on")
    if app.screen == "BetweenMatches":
        yield "evening-tie"
        app.click("evening.share")
    for act in range(20):
        yield f"evening-act-{act}"
        if app.has("evening.keepsake"):
            break
        app.click(app.top.main_button.objectName())
    app.click("ending.home", "home.scores", "tab:history")
    yield "evening-history"
    app.click("common.back")
