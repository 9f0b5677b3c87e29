"""The rules of both games, a page for each topic. The sentences are in rules.toml."""

from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.model.ink.doodles import doodle
from gamehub.text import has_text, tr
from gamehub.ui.ahorcado.art.emblem import paint_emblem
from gamehub.ui.ink.render import paint_drawing
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, TOP_LEFT, panel, write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App, Page
from gamehub.ui.shell.places import RulesTopic

_PAGE = Box(32, 134, 1216, 560)
_EXAMPLE = {"": "suitcase", "A": "waves", "B": "plane-window", "C": "flower"}


class Rules(Page):
    def __init__(self, app: App, topic: RulesTopic, back: Action) -> None:
        super().__init__(app)
        self._topic, self._back = topic, back

    def back(self) -> None:
        self._back()

    def _turn(self, topic: RulesTopic) -> None:
        self._topic = topic
        self.sync()

    def build(self) -> None:
        def tabs() -> dict[RulesTopic, str]:
            return {topic: tr(f"rules.{topic}") for topic in RulesTopic}

        self.choices(Box(32, 72, 1216, 48), "topic", tabs, lambda: self._topic, self._turn, 19)
        for topic in RulesTopic:
            with self.when(partial(self._is_open, topic)):
                self._page(topic)
        self.top_bar(says("home.rules"))

    def _is_open(self, topic: RulesTopic) -> bool:
        return topic is self._topic

    def _page(self, topic: RulesTopic) -> None:
        parts = [key for n in range(1, 10) if has_text(key := f"rules.{topic}_{n}")]
        if has_text(f"rules.{topic}_example"):
            boxes = _PAGE.part(0, 720).grid(1, len(parts), 8)
            self._example(topic, _PAGE.part(736))
        else:
            columns = 3 if len(parts) > 6 else 2
            boxes = _PAGE.grid(columns, ceil(len(parts) / columns), 10)
        for box, key in zip(boxes, parts, strict=False):
            self.card(box)
            inner = box.inset(20, 8)
            self.label(inner.band(0, 32), partial(_line, key, 0), 22, "action", HEAVY, LEFT)
            body = inner.band(34, inner.h - 34)
            self.label(body, partial(_line, key, 1), 20, weight=PLAIN, align=TOP_LEFT)

    def _example(self, topic: RulesTopic, card: Box) -> None:
        drawn, go = topic is not RulesTopic.AHORCADO, self.app.go
        if drawn:
            card = card.band(0, card.h - 68)
            practise = partial(go.practise, partial(go.rules, topic, self._back))
            self.button(FOOT.part(736).band(6, 54), "rules.practise", practise, kind="main")
        self.card(card, "tint", None)
        inner, picture = card.inset(22, 12), 110 if drawn else 190
        self.label(inner.band(0, 32), says("rules.example"), 22, weight=HEAVY, align=LEFT)
        self.picture(inner.band(40, picture), _paint_sheets if drawn else self._paint_board)
        words = inner.band(picture + 52, inner.h - picture - 52)
        self.label(words, says(f"rules.{topic}_example"), 20, weight=PLAIN, align=TOP_LEFT)

    def _paint_board(self, painter: QPainter, box: Box) -> None:
        paint_emblem(painter, box.part(0, 180), balloons=self.app.preferences.gentle)
        write(painter, box.part(190).band(20, 50), "E", 30, "wrong", HEAVY)
        write(painter, box.part(190).band(70, 70), tr("rules.ahorcado_board"), 40, weight=HEAVY)


def _paint_sheets(painter: QPainter, box: Box) -> None:
    for cell, (letter, name) in zip(box.grid(4, 1, 6), _EXAMPLE.items(), strict=True):
        sheet = cell.band(0, 80)
        panel(painter, sheet, "#FFFFFF", "line" if letter else "ink", 10)
        paint_drawing(painter, doodle(name), sheet.rect)
        write(painter, cell.band(82, 26), letter or "Ana", 19, weight=HEAVY)


def _line(key: str, index: int) -> str:
    """A rule is its heading, a line break, and its body."""
    return tr(key).split("\n", 1)[index]
