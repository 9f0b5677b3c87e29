"""Subtexto's record for the window."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QPainter

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.shell import Preferences
from gamehub.ui.kit.sprites import paint_cached
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App
from gamehub.ui.shell.game import GameUi, RulesPage
from gamehub.ui.subtexto.emblem import paint_two_sheets

if TYPE_CHECKING:
    from gamehub.model.engine.options import GameOptions
    from gamehub.ui.setup.screen import Setup
    from gamehub.ui.table.screen import GameScreens


def _paint_emblem(painter: QPainter, box: Box, preferences: Preferences) -> None:
    # Tilted, the sheets reach past their box.
    paint_cached(
        painter, box.inset(-8, 0), "sheets", lambda p, b: paint_two_sheets(p, b.inset(8, 0))
    )


def _set_up(app: App) -> Setup[Any]:
    from gamehub.ui.subtexto.setup.screen import SubtextoSetup

    return SubtextoSetup(app)


def _set_up_alone(app: App) -> Setup[Any]:
    from gamehub.ui.subtexto.setup.alone import RobotsSetup

    return RobotsSetup(app)


def _screens() -> GameScreens:
    from gamehub.ui.subtexto.screens import SCREENS

    return SCREENS


def _rules() -> tuple[RulesPage, ...]:
    from gamehub.ui.subtexto.rules import PAGES

    return PAGES


def _open_album(app: App, number: int, back: Action) -> None:
    from gamehub.ui.subtexto.album.screen import open_album

    open_album(app, number, back)


def _introduce(app: App, options: GameOptions, begin: Action, back: Action) -> None:
    from gamehub.model.subtexto.robots.options import RobotOptions
    from gamehub.ui.subtexto.practice.round import offer_practice

    if isinstance(options, RobotOptions):  # The practice teaches the full game.
        begin()
    else:
        offer_practice(app, begin, back, after=begin)


SUBTEXTO = GameUi(
    _paint_emblem,
    _set_up,
    _screens,
    _rules,
    _set_up_alone,
    open_album=_open_album,
    introduce=_introduce,
)
