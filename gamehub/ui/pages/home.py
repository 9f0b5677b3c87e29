"""The first screen. What it leads to is imported on the click, so that it shows at once."""

from __future__ import annotations

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.text import tr
from gamehub.ui import routes
from gamehub.ui.kit.art import paint_gallows, paint_two_sheets
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import TOP, shortened, write
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.wording import game_title, progress


class Home(Screen):
    def back(self) -> None:
        pass

    def build(self) -> None:
        app = self.app
        self.label(Box(260, 30, 760, 80), tr("home.title"), 50, weight=HEAVY, name="heading")
        for box, game in zip(Box(120, 124, 1040, 392).grid(2, 1, 40), routes.GAMES, strict=True):
            art, title = partial(self._paint_game, game), game_title(game)
            self.button(box, f"game:{game}", partial(routes.set_up, app, game), title, art=art)
        self._continue_row(Box(120, 540, 1040, 56))
        pages = {
            "home.alone": routes.play_alone,
            "home.scores": routes.scores,
            "home.words": routes.word_lists,
            "home.rules": routes.rules,
            "home.settings": routes.settings,
        }
        row = Box(120, 616 if self.main_button else 548, 1040, 56)
        for box, (name, route) in zip(row.grid(5, 1, 12), pages.items(), strict=True):
            self.button(box, name, partial(route, app))
        self.top_bar("", back=None)

    def _continue_row(self, row: Box) -> None:
        waiting = self.app.store.history.unfinished(2)
        if not waiting:
            return
        last = waiting[0]
        names = shortened(", ".join(last.scores), 300, 20)
        title = game_title(last.game, last.variant)
        text = tr("home.continue", game=title, progress=progress(last), names=names)
        box = row if len(waiting) == 1 else row.part(0, 830)
        resume = partial(routes.open_match, self.app, last.number)
        self.button(box, "home.continue", resume, text, kind="main")
        if len(waiting) > 1:
            self.button(row.part(842), "home.others", partial(routes.scores, self.app, "waiting"))

    def _paint_game(self, game: str, painter: QPainter, box: Box) -> None:
        picture = box.inset(36, 0).band(26, 220)
        if game == "ahorcado":
            paint_gallows(painter, picture, 3, gentle=self.app.store.settings.get("gentle", False))
        else:
            paint_two_sheets(painter, picture)
        write(painter, box.band(252, 50), game_title(game), 36, weight=HEAVY)
        write(painter, box.inset(20, 0).band(308, 64), tr(f"home.{game}"), 19, "soft", PLAIN, TOP)
