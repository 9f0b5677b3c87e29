"""A word list dropped on the window, whatever screen it shows."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gamehub.model.storage.lists import WordList
from gamehub.text import tr
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.words.counts import counted
from gamehub.ui.words.editor import Editor
from gamehub.ui.words.exchange import Intake
from gamehub.ui.words.shelf import Shelf, open_list

if TYPE_CHECKING:
    from gamehub.ui.window import Window


def import_file(app: Window, path: Path) -> None:
    """Adds to the list that is being edited, or else makes a new one."""
    if isinstance(app.current, Editor | Shelf):
        app.current.intake.file(path)
    else:
        Intake(app, partial(_offer_to_open, app)).file(path)


def _offer_to_open(app: Window, own: WordList) -> None:
    """The screen stays, since it may be a game or its set-up."""
    app.rebuild()
    body = tr("lists.made", name=own.name, words=counted("lists.words", own.size))
    see = Answer("lists.see", partial(open_list, app, None, own))
    app.open_dialog(Message(app, tr("common.saved"), body, see, Answer("common.ok", kind="main")))
