"""Ahorcado's record for the window."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QPainter

from gamehub.ui.ahorcado.art.emblem import paint_emblem
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.shell import Preferences
from gamehub.ui.kit.sprites import paint_cached
from gamehub.ui.shell.app import App
from gamehub.ui.shell.game import GameUi, Lessons, RulesPage

if TYPE_CHECKING:
    from gamehub.ui.setup.screen import Setup
    from gamehub.ui.table.screen import GameScreens


def _paint_emblem(painter: QPainter, box: Box, preferences: Preferences) -> None:
    gentle = preferences.gentle
    paint_cached(
        painter, box.inset(80, -10), ("emblem", gentle), partial(paint_emblem, balloons=gentle)
    )


def _set_up(app: App) -> Setup[Any]:
    from gamehub.ui.ahorcado.setup.screen import AhorcadoSetup

    return AhorcadoSetup(app)


def _set_up_alone(app: App) -> Setup[Any]:
    from gamehub.ui.ahorcado.setup.alone import AloneSetup

    return AloneSetup(app)


def _screens() -> GameScreens:
    from gamehub.ui.ahorcado.screens import SCREENS

    return SCREENS


def _rules() -> tuple[RulesPage, ...]:
    from gamehub.ui.ahorcado.rules import PAGES

    return PAGES


def _lessons() -> Lessons:
    from gamehub.ui.ahorcado.teacher.lessons import LESSONS

    return LESSONS


AHORCADO = GameUi(_paint_emblem, _set_up, _screens, _rules, _set_up_alone, _lessons)
