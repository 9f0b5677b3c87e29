"""The rules of both games, a page for each topic. The sentences are in rules.toml."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from gamehub.model.subtexto.doodles import doodle
from gamehub.text import has_text, tr
from gamehub.ui import routes
from gamehub.ui.ink.render import paint_drawing
from gamehub.ui.kit.art import paint_gallows
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.paint import LEFT, TOP_LEFT, panel, write
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action

if TYPE_CHECKING:
    from gamehub.ui.window import Window

TOPICS = ("ahorcado", "variants", "subtexto", "scoring", "table")
_PAGE = Box(32, 134, 1216, 560)
_EXAMPLE = {"": "suitcase", "A": "waves", "B": "plane-window", "C": "flower"}


class Rules(Screen):
    def __init__(self, app: Window, topic: str, back: Action) -> None:
        super().__init__(app)
        self._topic, self._back = topic, back

    def back(self) -> None:
        self._back()

    def _turn(self, topic: str) -> None:
        self._topic = topic
        self.refresh()

    def build(self) -> None:
        topic = self._topic
        self.choices(
            Box(32, 72, 1216, 48),
            "topic",
            {t: tr(f"rules.{t}") for t in TOPICS},
            topic,
            self._turn,
            20,
        )
        parts = [key for n in range(1, 7) if has_text(key := f"rules.{topic}_{n}")]
        if has_text(f"rules.{topic}_example"):
            boxes = _PAGE.part(0, 720).grid(1, len(parts), 8)
            self._example(_PAGE.part(736))
        else:
            boxes = _PAGE.grid(2, len(parts) // 2, 10)
        for box, key in zip(boxes, parts, strict=True):
            heading, body = tr(key).split("\n", 1)
            self.card(box)
            inner = box.inset(20, 8)
            self.label(inner.band(0, 32), heading, 22, "action", HEAVY, LEFT)
            self.label(inner.band(34, inner.h - 34), body, 20, weight=PLAIN, align=TOP_LEFT)
        self.top_bar(tr("home.rules"))

    def _example(self, card: Box) -> None:
        drawn = self._topic != "ahorcado"
        if drawn:
            card = card.band(0, card.h - 68)
            back = partial(routes.rules, self.app, self._topic, self._back)
            practise = partial(routes.practise, self.app, back)
            self.button(FOOT.part(736).band(6, 54), "rules.practise", practise, kind="main")
        self.card(card, "tint", None)
        inner, picture = card.inset(22, 12), 110 if drawn else 190
        self.label(inner.band(0, 32), tr("rules.example"), 22, weight=HEAVY, align=LEFT)
        self.picture(inner.band(40, picture), _paint_sheets if drawn else self._paint_gallows)
        words = inner.band(picture + 52, inner.h - picture - 52)
        self.label(words, tr(f"rules.{self._topic}_example"), 20, weight=PLAIN, align=TOP_LEFT)

    def _paint_gallows(self, painter: QPainter, box: Box) -> None:
        paint_gallows(
            painter, box.part(0, 180), 1, gentle=self.app.store.settings.get("gentle", False)
        )
        write(painter, box.part(190).band(20, 50), "E", 30, "wrong", HEAVY)
        write(painter, box.part(190).band(70, 70), tr("rules.ahorcado_board"), 40, weight=HEAVY)


def _paint_sheets(painter: QPainter, box: Box) -> None:
    for cell, (letter, name) in zip(box.grid(4, 1, 6), _EXAMPLE.items(), strict=True):
        sheet = cell.band(0, 80)
        panel(painter, sheet, "#FFFFFF", "line" if letter else "ink", 10)
        paint_drawing(painter, doodle(name), sheet.rect)
        write(painter, cell.band(82, 26), letter or "Ana", 19, weight=HEAVY)
