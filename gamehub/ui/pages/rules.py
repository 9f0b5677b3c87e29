"""The rules: each game's pages, and then those that all games share."""

from functools import partial
from math import ceil

from gamehub.text import has_text, tr
from gamehub.ui.games import GAMES
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, TOP_LEFT
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App, Page
from gamehub.ui.shell.game import RulesPage

_PAGE = Box(32, 134, 1216, 560)
_SHARED = RulesPage("rules.table"), RulesPage("rules.house")


def _tab(key: str) -> str:
    return key.removeprefix("rules.")


class Rules(Page):
    """The rules screen. It opens on the page with that `key`, or with none on the first."""

    def __init__(self, app: App, key: str, back: Action) -> None:
        super().__init__(app)
        self._pages = [*(page for game in GAMES.records() for page in game.rules()), *_SHARED]
        self._open, self._back = _tab(key or self._pages[0].key), back

    def back(self) -> None:
        self._back()

    def _turn(self, tab: str) -> None:
        self._open = tab
        self.sync()

    def build(self) -> None:
        def tabs() -> dict[str, str]:
            return {_tab(page.key): tr(page.key) for page in self._pages}

        self.choices(Box(32, 72, 1216, 48), "topic", tabs, lambda: self._open, self._turn, 19)
        for page in self._pages:
            with self.when(partial(self._is_open, page)):
                self._page(page)
        self.top_bar(says("home.rules"))

    def _is_open(self, page: RulesPage) -> bool:
        return _tab(page.key) == self._open

    def _page(self, page: RulesPage) -> None:
        parts = [key for n in range(1, 10) if has_text(key := f"{page.key}_{n}")]
        if page.picture:
            boxes = _PAGE.part(0, 720).grid(1, len(parts), 8)
            self._example(page, _PAGE.part(736))
        else:
            columns = 3 if len(parts) > 6 else 2
            boxes = _PAGE.grid(columns, ceil(len(parts) / columns), 10)
        for box, key in zip(boxes, parts, strict=False):
            self.card(box)
            inner = box.inset(20, 8)
            self.label(inner.band(0, 32), partial(_line, key, 0), 22, "action", HEAVY, LEFT)
            body = inner.band(34, inner.h - 34)
            self.label(body, partial(_line, key, 1), 20, weight=PLAIN, align=TOP_LEFT)

    def _example(self, page: RulesPage, card: Box) -> None:
        app, picture, height = self.app, page.picture, page.picture_height
        assert picture is not None
        if page.practise:
            card = card.band(0, card.h - 68)
            practise = partial(page.practise, app, partial(app.go.rules, page.key, self._back))
            self.button(FOOT.part(736).band(6, 54), "rules.practise", practise, kind="main")
        self.card(card, "tint", None)
        inner = card.inset(22, 12)
        self.label(inner.band(0, 32), says("rules.example"), 22, weight=HEAVY, align=LEFT)
        self.picture(inner.band(40, height), lambda p, box: picture(p, box, app.preferences))
        words = inner.band(height + 52, inner.h - height - 52)
        self.label(words, says(f"{page.key}_example"), 20, weight=PLAIN, align=TOP_LEFT)


def _line(key: str, index: int) -> str:
    """A rule's heading (0) or its body (1), which a line break parts."""
    return tr(key).split("\n", 1)[index]
