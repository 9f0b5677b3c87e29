"""Changing one word and its hint."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.words.entry import Entry
from gamehub.text import explain, tr
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.widgets import Action

if TYPE_CHECKING:
    from gamehub.ui.window import Window

WORD, HINT = "lists.word", "lists.hint"


def typed_entry(stage: Stage) -> Entry:
    if not stage.typed[WORD].strip():
        raise Illegal("lists.word_missing")
    return Entry(stage.typed[WORD], stage.typed[HINT])


def field_at_fault(why: Refusal) -> str:
    return HINT if why.reason == "refusal.hint_too_long" else WORD


class EntryForm(Dialog):
    """Stays open, with the reason, while `change` refuses the entry."""

    def __init__(
        self, app: Window, entry: Entry, change: Callable[[Entry], object], remove: Action
    ) -> None:
        super().__init__(app)
        self._change, self._remove, self._problem = change, remove, ""
        self.typed = {WORD: entry.word, HINT: entry.hint}

    def build(self) -> None:
        body = self.frame(tr("lists.edit"), 900, 250)
        for row, name in zip(body.stack(2, 56, 12), (WORD, HINT), strict=True):
            self.label(row.part(0, 100), tr(name), align=LEFT)
            self.field(row.part(100), name, self._save)
        self.problem(body.band(132, 54), self._problem)
        remove, cancel, save = body.band(194, 54).row(3, 290)
        self.button(remove, "lists.remove", partial(self.dismiss, self._remove))
        self.button(cancel, "common.cancel", self.dismiss)
        self.button(save, "common.save", self._save, kind="main")

    def _save(self) -> None:
        done = partial(self.dismiss, self.app.rebuild)
        self.app.attempt(lambda: self._change(typed_entry(self)), done, self._refused)

    def _refused(self, why: Refusal) -> None:
        self._problem = explain(why)
        self.refresh(field_at_fault(why))
