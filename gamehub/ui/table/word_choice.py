"""Choosing where the app takes its words from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from gamehub import text
from gamehub.model.options import DIFFICULTIES, WordChoice
from gamehub.model.storage.store import Store
from gamehub.model.words import builtin
from gamehub.text import has_text, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.widgets import Action

if TYPE_CHECKING:
    from gamehub.ui.window import Window

_LISTS_SHOWN = 4


def _topic_name(category: str) -> str:
    """A file that somebody added to the built-in words goes by its own name."""
    return tr(f"topic.{category}") if has_text(f"topic.{category}") else category


def describe(store: Store, choice: WordChoice, *, topics: bool) -> str:
    names = [own.name for own in store.lists.all() if own.id in choice.lists]
    names += map(_topic_name, choice.categories)
    if len(names) > 2:
        names = [tr("setup.and_more", first=names[0], n=len(names) - 1)]
    parts = [", ".join(names) or tr("setup.all_topics" if topics else "setup.our_deck")]
    if choice.categories or not choice.lists:
        parts += [tr(f"setup.difficulty_{choice.difficulty}")] if choice.difficulty else []
        parts.append(text.LANGUAGES.get(choice.language, text.LANGUAGES[text.language()]))
    return " · ".join(parts)


def _toggled(chosen: tuple[str, ...], value: str) -> tuple[str, ...]:
    return tuple(sorted(set(chosen) ^ {value}))


class WordPicker(Dialog):
    """Each change is passed on at once, so that no way of closing it loses one."""

    def __init__(
        self,
        app: Window,
        choice: WordChoice,
        picked: Callable[[WordChoice], object],
        edit_lists: Action,
        topics: bool,
    ) -> None:
        super().__init__(app)
        self._choice, self._picked, self._edit_lists = choice, picked, edit_lists
        self._topics, self._page = topics, 0

    def _change(self, **fields: Any) -> None:
        self._choice = replace(self._choice, **fields)
        self._picked(self._choice)
        self.refresh()

    def _turn(self, page: int) -> None:
        self._page = page
        self.refresh()

    def build(self) -> None:
        choice, height = self._choice, 490 if self._topics else 200
        answers = Answer("setup.edit_lists", self._edit_lists), Answer("common.done", None, "main")
        body = self.frame(tr("setup.which_words"), 1130, height, *answers)
        language = choice.language or text.language()
        row = body.band(0, 46)
        self.label(row.part(0, 110), tr("setup.language"), align=LEFT)
        languages = {code: text.LANGUAGES.get(code, code) for code in builtin.languages()[::-1]}
        self.choices(
            row.part(110, 290),
            "words",
            languages,
            language,
            lambda code: self._change(language=code),
        )
        if self._topics:
            self.label(row.part(440, 120), tr("setup.difficulty"), align=LEFT)
            levels = {level: tr(f"setup.difficulty_{level}") for level in (0, *DIFFICULTIES)}
            self.choices(
                row.part(560),
                "difficulty",
                levels,
                choice.difficulty,
                lambda level: self._change(difficulty=level),
            )
            self._categories(body.band(60, 310), language)
        self._lists(body.band(height - 110, 104))
        self.answers()

    def _categories(self, area: Box, language: str) -> None:
        choice, names = self._choice, sorted(builtin.categories(language), key=_topic_name)
        first, *boxes = area.grid(5, len(names) // 5 + 1, 8)
        everything = partial(self._change, categories=(), lists=())
        chosen = not (choice.categories or choice.lists)
        self.button(first, "setup.all_topics", everything, size=18, radius=14, chosen=chosen)
        for box, name in zip(boxes, names, strict=False):
            toggle = partial(self._change, categories=_toggled(choice.categories, name))
            manner = {"size": 18, "radius": 14, "chosen": name in choice.categories}
            self.button(box, f"topic:{name}", toggle, _topic_name(name), **manner)

    def _lists(self, area: Box) -> None:
        choice, lists = self._choice, self.app.store.lists.all()
        self.label(
            area.band(4, 36).part(0, 900),
            tr("setup.own_lists" if self._topics else "setup.deck_or_lists"),
            align=LEFT,
        )
        row = area.band(48, 54)
        if not self._topics:
            ours = partial(self._change, lists=())
            self.button(
                row.part(0, 220),
                "setup.our_deck",
                ours,
                size=18,
                radius=14,
                chosen=not choice.lists,
            )
            row = row.part(232)
        if not lists:
            self.note(row, tr("setup.no_lists"), align=LEFT)
        later = lists[self._page * _LISTS_SHOWN :]
        for box, own in zip(row.grid(_LISTS_SHOWN, 1, 8), later, strict=False):
            toggle = partial(self._change, lists=_toggled(choice.lists, own.id), fill=False)
            manner = {"size": 18, "radius": 14, "chosen": own.id in choice.lists}
            self.button(box, f"list:{own.name}", toggle, f"{own.name} ({own.size})", **manner)
        self.pager(area.band(0, 42).part(-170), self._page, len(later) > _LISTS_SHOWN, self._turn)
