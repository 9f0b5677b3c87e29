"""The tour of Ahorcado in teams, and on one side."""

from tests.ui import playing as play
from tests.ui.ahorcado.boards import open_board

TEAMS = {"Rojos": ["Ana", "Beto", "Carla"], "Equipo Hipopótamo": ["Diego", "Elena"]}
ONE_SIDE = {"Ana + Beto": ["Ana", "Beto"]}


def sides(app):
    open_board(app, players=(*TEAMS,), teams=TEAMS, rounds=2, variant="betting")
    yield "team-curtain"
    app.click("lift")
    app.type("girafa")
    yield "team-secret"
    app.click("ahorcado.play")
    if app.dialogs:  # In English it may be left unquestioned.
        yield "did-you-mean"
        app.click("board.as_meant")
    app.type("az")
    yield "team-board"
    play.from_menu(app, "match.teams")
    yield "teams"
    app.click("match.resume")
    play.from_menu(app, "ahorcado.latecomer")
    yield "latecomer"
    app.click("common.cancel")
    play.solve(app, play.secret(app))
    yield "chips-won"
    play.finish(app)
    yield "chips-podium"
    for solved in (1, 2):
        open_board(app, players=(*ONE_SIDE,), teams=ONE_SIDE, rounds=3, moderator="app")
        for word in range(3):
            if word:
                app.click("match.next_round")
            if (solved, word) == (2, 2):
                yield "goal"
            for attempt in [play.secret(app)] if word >= 3 - solved else "abcdef":
                play.solve(app, attempt)
        app.click("match.podium")
    yield "goal-reached"
    app.click("ending.home")
