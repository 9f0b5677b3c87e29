"""Choosing where the app takes its words from."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QPainter

from gamehub import text
from gamehub.model.engine.options import DIFFICULTIES, WordChoice
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.lists import WordList
from gamehub.model.words import builtin
from gamehub.text import isolated, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.live import Slot
from gamehub.ui.kit.paint import LEFT, icon, panel
from gamehub.ui.kit.widgets import Action
from gamehub.ui.setup.topics import paint_topic, topic_name
from gamehub.ui.shell.app import App
from gamehub.ui.words.listing import found_by_name

_LISTS_SHOWN = 4


def describe(store: Store, choice: WordChoice, *, topics: bool) -> str:
    names = [isolated(own.name) for own in store.lists.all() if own.id in choice.lists]
    names += map(topic_name, choice.categories)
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
    """Picks topics and lists. Each change is passed on at once, so closing it loses none."""

    def __init__(
        self,
        app: App,
        choice: WordChoice,
        picked: Callable[[WordChoice], object],
        edit_lists: Action,
        topics: bool,
    ) -> None:
        super().__init__(app)
        self._choice, self._picked, self._edit_lists = choice, picked, edit_lists
        self._topics, self._page, self._wanted = topics, 0, ""
        recent = app.store.lists.recent_first()
        self._lists = sorted(recent, key=lambda own: own.id not in choice.lists)

    @property
    def _language(self) -> str:
        return self._choice.language or text.language()

    def _change(self, choice: WordChoice) -> None:
        self._choice = choice = replace(choice, only=())
        self._picked(choice)
        self.sync()

    def _turn(self, page: int) -> None:
        self._page = page
        self.sync()

    def _searched(self, wanted: str) -> None:
        self._wanted = wanted
        self._turn(0)

    def _take_found(self) -> None:
        """Picks the first list found, on Enter. With nothing typed, it closes the dialog."""
        found = found_by_name(self._lists, self._wanted)
        if not self._wanted.strip():
            self.dismiss()
        elif found:
            chosen = tuple(sorted({*self._choice.lists, found[0].id}))
            self._lists.sort(key=lambda own: own.id not in chosen)
            self._search.clear()
            self._change(replace(self._choice, lists=chosen, fill=False))

    def build(self) -> None:
        height = 516 if self._topics else 200
        answers = Answer("setup.edit_lists", self._edit_lists), Answer("common.done", None, "main")
        body = self.frame(tr("setup.which_words"), 1170, height, *answers)
        row = body.band(0, 46)
        self.choices(
            row.part(0, 270),
            "words",
            lambda: {code: text.LANGUAGES.get(code, code) for code in builtin.languages()[::-1]},
            lambda: self._language,
            lambda code: self._change(replace(self._choice, language=code)),
        )
        if self._topics:
            self._difficulty_and_hints(row)
            self._categories(body.band(60, 340))
        self._own_lists(body.band(height - 110, 104))
        self.answers()

    def _difficulty_and_hints(self, row: Box) -> None:
        self.choices(
            row.part(310, 500),
            "difficulty",
            lambda: {level: tr(f"setup.difficulty_{level}") for level in (0, *DIFFICULTIES)},
            lambda: self._choice.difficulty,
            lambda level: self._change(replace(self._choice, difficulty=level)),
        )

        def toggle() -> None:
            self._change(replace(self._choice, translated_hints=not self._choice.translated_hints))

        self.button(
            row.part(-320),
            "setup.translated_hints",
            toggle,
            size=18,
            chosen=lambda: self._choice.translated_hints,
        )

    def _categories(self, area: Box) -> None:
        def names() -> list[str]:
            return sorted(builtin.categories(self._language), key=topic_name)

        def cell(index: int) -> Box:
            return area.grid(6, len(names()) // 6 + 1, 6)[index]

        def topic(slot: Slot[str]) -> None:
            def toggle() -> None:
                chosen = _toggled(self._choice.categories, slot.item)
                self._change(replace(self._choice, categories=chosen))

            def paint(painter: QPainter, box: Box) -> None:
                paint_topic(painter, box, slot.item)
                if slot.item in self._choice.categories:
                    panel(painter, Box(2, 2, 22, 22), "action", None)
                    icon(painter, Box(6, 6, 14, 14), "tick", "on_fill")

            self.button(
                cell(slot.index + 1),
                lambda: f"topic:{slot.item}",
                toggle,
                lambda: topic_name(slot.item),
                art=paint,
                radius=14,
                chosen=lambda: slot.item in self._choice.categories,
            )

        self.button(
            cell(0),
            "setup.all_topics",
            lambda: self._change(replace(self._choice, categories=(), lists=())),
            size=17,
            radius=14,
            chosen=lambda: not (self._choice.categories or self._choice.lists),
        )
        self.each(names, topic)

    def _own_lists(self, area: Box) -> None:
        heading = tr("setup.own_lists" if self._topics else "setup.deck_or_lists")
        self.label(area.band(4, 36).part(0, 620), heading, align=LEFT)
        if len(self._lists) > _LISTS_SHOWN:
            box, name = area.band(0, 42).part(640, 340), "lists.search_lists"
            self._search = self.field(box, name, self._take_found, 18, tr(name))
            self._search.textChanged.connect(self._searched)
        row = area.band(48, 54)
        if not self._topics:
            self.button(
                row.part(0, 220),
                "setup.our_deck",
                lambda: self._change(replace(self._choice, lists=())),
                size=18,
                radius=14,
                chosen=lambda: not self._choice.lists,
            )
            row = row.part(232)
        with self.when(lambda: not found_by_name(self._lists, self._wanted)):
            self.note(
                row, tr("lists.no_such_list" if self._lists else "setup.no_lists"), align=LEFT
            )

        def own(slot: Slot[WordList]) -> None:
            def toggle() -> None:
                chosen = _toggled(self._choice.lists, slot.item.id)
                self._change(replace(self._choice, lists=chosen, fill=False))

            self.button(
                row.grid(_LISTS_SHOWN, 1, 8)[slot.index],
                lambda: f"list:{slot.item.name}",
                toggle,
                lambda: f"{isolated(slot.item.name)} ({slot.item.size})",
                size=18,
                radius=14,
                chosen=lambda: slot.item.id in self._choice.lists,
            )

        def later() -> list[WordList]:
            return found_by_name(self._lists, self._wanted)[self._page * _LISTS_SHOWN :]

        def more() -> bool:
            return len(later()) > _LISTS_SHOWN

        self.each(lambda: later()[:_LISTS_SHOWN], own)
        self.pager(area.band(0, 42).part(-170), lambda: self._page, more, self._turn)
