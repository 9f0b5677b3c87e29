"""The record in which a game describes itself to the window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from datetime import date

    from PySide6.QtGui import QPainter

    from gamehub.model.engine.options import GameOptions
    from gamehub.model.storage.store import Store
    from gamehub.model.words.progress import ListProgress
    from gamehub.ui.kit.box import Box
    from gamehub.ui.kit.screen import Screen
    from gamehub.ui.kit.shell import Preferences
    from gamehub.ui.kit.widgets import Action
    from gamehub.ui.setup.screen import Setup
    from gamehub.ui.shell.app import App
    from gamehub.ui.table.screen import GameScreens


class RulesPage(NamedTuple):
    """A page of the rules. `key` is that of its tab's text, and its rules are KEY_1, KEY_2...

    With a `picture` it shows the example KEY_example too, and with `practise` a button under it.
    """

    key: str
    picture: Callable[[QPainter, Box, Preferences], None] | None = None
    picture_height: int = 190
    practise: Callable[[App, Action], None] | None = None


class Lessons(NamedTuple):
    """How a game teaches a word list. The first three are given the list's id.

    `open_report` is given the number of a match that has one, and the way back. `has_lessons` and
    `open_words` are given a pupil's name.
    """

    set_up: Callable[[App, str, tuple[str, ...]], Screen]
    progress: Callable[[Store, str, date], ListProgress | None]
    at_a_glance: Callable[[Store, str, date], ListProgress | None]
    open_report: Callable[[App, int, Action], None]
    has_lessons: Callable[[Store, str], bool]
    open_words: Callable[[App, str, Action], None]


class GameUi(NamedTuple):
    """A game's screens and art. Loaded at launch, so all but `paint_emblem` import when called.

    `open_album` is given a match's number, and the way back. `introduce` comes before a match that
    has no set-up, and is given its options, the way to begin it and the way back.
    """

    paint_emblem: Callable[[QPainter, Box, Preferences], None]
    set_up: Callable[[App], Setup[Any]]
    screens: Callable[[], GameScreens]
    rules: Callable[[], Sequence[RulesPage]]
    set_up_alone: Callable[[App], Setup[Any]] | None = None
    lessons: Callable[[], Lessons] | None = None
    open_album: Callable[[App, int, Action], None] | None = None
    introduce: Callable[[App, GameOptions, Action, Action], None] | None = None
