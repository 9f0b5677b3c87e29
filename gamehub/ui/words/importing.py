"""A word list dropped on the window, whatever screen it shows."""

from functools import partial
from pathlib import Path

from gamehub.model.storage.tables.lists import WordList
from gamehub.ui.kit.dialog import Answer
from gamehub.ui.shell.app import App
from gamehub.ui.words.exchange import Intake
from gamehub.ui.words.shelf import offer_to_play, open_list


def import_file(app: App, path: Path) -> None:
    """Adds to the list that is being edited, or else makes a new one."""
    if not app.current.take_file(path):
        Intake(app, partial(_imported, app)).file(path)


def _imported(app: App, own: WordList) -> None:
    """Offers to play or see the new list. The screen stays, as it may be a game or its set-up."""
    app.sync()
    see = Answer("lists.see", partial(open_list, app, None, own))
    offer_to_play(app, own, Answer("common.close"), see)
