"""The left half of a set-up: who plays, where they sit, their colours and who starts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from gamehub.model.letters import name_key
from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage.players import LOOKS, free_look
from gamehub.model.table import new_name
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Dialog, PickPlayer
from gamehub.ui.kit.paint import LEFT, shortened
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.tokens import token
from gamehub.ui.kit.widgets import Action

if TYPE_CHECKING:
    from gamehub.ui.window import Window

FIELD = "setup.name"
_OFFERED = 3


class Seating:
    def __init__(self, stage: Stage, names: list[str], most: int, entered: Action) -> None:
        self._stage, self._most, self._entered = stage, most, entered
        self._players = stage.app.store.players
        self.names = names
        self.looks = self._players.looks(names)
        self.problem = ""
        self._first: str | None = None

    def take_over(self, other: Seating) -> None:
        self.names, self.looks, self._first = other.names, other.looks, other._first

    @property
    def from_first(self) -> tuple[str, ...]:
        start = self.names.index(self._first) if self._first in self.names else 0
        return (*self.names[start:], *self.names[:start])

    def add_typed(self) -> bool:
        """Whether the field is left empty: a name that is refused stays in it."""
        typed = self._stage.typed.get(FIELD, "")
        return not typed.strip() or self._add(typed)

    def _add(self, text: str) -> bool:
        try:
            name = new_name(text, self.names)
            if len(self.names) >= self._most:
                raise Illegal("refusal.table_full", n=self._most)
        except Refusal as why:
            self.problem = explain(why)
        else:
            name = self._players.spelling(name) or name
            known = self._players.look(name) if self._players.spelling(name) else None
            taken = self.looks.values()
            self.looks[name] = free_look(taken) if known is None or known in taken else known
            self.names.append(name)
            self._stage.typed[FIELD] = self.problem = ""
        self._stage.refresh(FIELD)
        return not self.problem

    def _enter(self) -> None:
        typed = self._stage.typed[FIELD]
        if typed:
            self._add(typed)
        else:
            self._entered()

    def build(self, column: Box) -> None:
        stage = self._stage
        stage.label(column.band(0, 32), tr("setup.who"), 22, align=LEFT)
        row = column.band(38, 52)
        stage.field(row.part(0, column.w - 150), FIELD, self._enter, hint=tr(FIELD))
        stage.button(row.part(-140), "setup.add", lambda: self._add(stage.typed[FIELD]))
        stage.problem(column.band(94, 46), self.problem, LEFT)
        if not self.problem:
            self._known(column.band(98, 38))
        rows = column.band(146, column.h - 146).stack(len(self.names), 54, 4)
        for box, name in zip(rows, self.names, strict=True):
            self._seat(box, name)
        if not self.names:
            stage.note(column.inset(40, 0).band(200, 120), tr("setup.empty"), 20)

    def _known(self, strip: Box) -> None:
        seated = set(map(name_key, self.names))
        known = [name for name in self._players.recent_first() if name_key(name) not in seated]
        *cells, last = strip.grid(_OFFERED + 1, 1, 6)
        for box, name in zip(cells, known, strict=False):
            add = partial(self._add, name)
            label = shortened(f"+ {name}", box.w - 24, 17)
            self._stage.button(box, f"known:{name}", add, label, kind="off", size=17)
        if len(known) > _OFFERED:
            pick = partial(self._pick_known, known)
            self._stage.button(last, "setup.more", pick, kind="off", size=17)

    def _pick_known(self, known: list[str]) -> None:
        app = self._stage.app
        looks = {name: self._players.look(name) for name in known}
        app.open_dialog(PickPlayer(app, tr("setup.who_else"), "", looks, self._add))

    def _seat(self, box: Box, name: str) -> None:
        stage, look, seat = self._stage, self.looks[name], self.names.index(name)
        stage.card(box)
        inner = box.inset(6, 3)

        def paint_look(painter: QPainter, area: Box) -> None:
            token(painter, area.centred(28, min(28, area.h - 6)), look)

        def button(area: Box, key: str, action: Callable[[str], object], **manner: object) -> None:
            label = tr(f"setup.{key}", name=name)
            stage.button(area, f"{key}:{name}", partial(action, name), label, **manner)

        button(inner.part(0, 52), "colour", self._pick_look, art=paint_look, kind="off")
        stage.label(inner.part(62, inner.w - 330), name, 22, align=LEFT)
        first = name == self.from_first[0]
        kind = "chosen" if first else "quiet"
        starts = inner.part(-262, 124).centred(124, min(inner.h, 38))
        label, start = (
            tr("setup.starts" if first else "setup.may_start"),
            partial(self._start_with, name),
        )
        stage.button(starts, f"may_start:{name}", start, label, kind=kind, size=17, chosen=first)
        up, down, out = inner.part(-132).grid(3, 1, 0)
        button(up, "up", partial(self._move, -1), glyph="up", kind="quiet", enabled=seat > 0)
        more = seat < len(self.names) - 1
        button(down, "down", partial(self._move, 1), glyph="down", kind="quiet", enabled=more)
        button(out, "remove", self._remove, glyph="cross", kind="quiet")

    def _start_with(self, name: str) -> None:
        self._first = name
        self._stage.refresh()

    def _move(self, by: int, name: str) -> None:
        seat = self.names.index(name)
        self.names.insert(seat + by, self.names.pop(seat))
        self._stage.refresh()

    def _remove(self, name: str) -> None:
        self.names.remove(name)
        del self.looks[name]
        self.problem = ""
        self._stage.refresh()

    def _pick_look(self, name: str) -> None:
        def picked(look: int) -> None:
            for other in self.looks:
                if self.looks[other] == look:
                    self.looks[other] = self.looks[name]
            self.looks[name] = look
            self._stage.refresh()

        self._stage.app.open_dialog(_PickLook(self._stage.app, name, self.looks[name], picked))


class _PickLook(Dialog):
    def __init__(self, app: Window, name: str, look: int, picked: Callable[[int], object]) -> None:
        super().__init__(app)
        self._name, self._look, self._picked = name, look, picked

    def build(self) -> None:
        body = self.frame(tr("setup.colour", name=self._name), 620, 200, CANCEL)
        names = tr("setup.looks").split(", ")
        for look, box in enumerate(body.grid(LOOKS // 2, 2)):
            self.button(
                box,
                f"look:{look}",
                partial(self.dismiss, partial(self._picked, look)),
                names[look],
                chosen=look == self._look,
                art=partial(self._paint, look),
            )
        self.answers()

    @staticmethod
    def _paint(look: int, painter: QPainter, box: Box) -> None:
        token(painter, box.inset(20), look)
