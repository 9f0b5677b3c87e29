"""Opening the board on a match that was set up without the window."""

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.engine.match import Match


def open_board(app, secret=None, hint="", players=("Ana", "Beto"), **options):
    """With no `secret`, the match is still waiting for one."""
    match = Match.begin(app.store, "ahorcado", players, options)
    if isinstance(secret, str):
        secret = Secret.typed(None if match.options.app_moderates else players[0], secret, hint)
    if secret:
        match.play(secret)
    app.window.go.open_match(match.number)
    app.settle()


def board(app):
    return app.session.scene().board
