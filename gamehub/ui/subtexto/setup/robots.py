"""What a set-up asks about a match with the robots, and remembers of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from gamehub import text
from gamehub.model.engine.options import WordChoice
from gamehub.model.refusals import Refusal
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.robots.options import LEVELS, RobotOptions
from gamehub.session.preparation import Preparation
from gamehub.text import tr
from gamehub.ui.setup.options import Rows
from gamehub.ui.setup.screen import Setup
from gamehub.ui.setup.ways import Way
from gamehub.ui.subtexto.setup import pictures

MEMORY = "robots"


def last_level(store: Store) -> int:
    with suppress(Refusal):
        return RobotOptions.from_json(_memory(store).last_options() or {}).level
    return 1


def remember(store: Store, options: RobotOptions) -> None:
    _memory(store).remember_if_possible(options)


def _memory(store: Store) -> Preparation:
    return Preparation(store, "subtexto", MEMORY)


def levels(chosen: int, choose: Callable[[int], object]) -> list[Way]:
    return [
        Way(
            f"robots:{level}",
            partial(pictures.robots, count=made_of.drawings),
            tr(f"setup.robots_{level}"),
            tr(f"setup.robots_{level}_line", n=made_of.drawings),
            level == chosen,
            partial(choose, level),
        )
        for level, made_of in LEVELS.items()
    ]


def language_said(words: WordChoice) -> str:
    return text.LANGUAGES.get(words.language) or text.LANGUAGES[text.language()]


def language_row(setup: Setup[Any], rows: Rows) -> None:
    """The robots know only the app's words, so their language is all there is to choose."""

    def choose(code: str) -> None:
        setup.change(replace(setup.options, words=replace(setup.options.words, language=code)))

    rows.choice(
        "words",
        "setup.words",
        text.LANGUAGES,
        lambda: setup.options.words.language or text.language(),
        choose,
    )
