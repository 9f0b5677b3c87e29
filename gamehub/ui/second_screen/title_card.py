"""What the second display shows while there is no match."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.ui.games import GAMES
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import panel, write
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.widgets import Picture
from gamehub.ui.kit.wording import game_title
from gamehub.ui.show.lights import CREAM, GOLD, NIGHT, paint_backdrop


class TitleCard(Screen):
    backdrop = NIGHT

    def build(self) -> None:
        self.place(None, Picture(paint_backdrop))
        self.label(Box(140, 50, 1000, 130), "GameHub", 104, GOLD, HEAVY)
        cards = Box(120, 216, 1040, 330).grid(len(GAMES), 1, 40)
        for box, game in zip(cards, GAMES, strict=True):
            self.picture(box, partial(self._paint_game, game), keep_shape=True)
        self.label(Box(140, 590, 1000, 70), says("second_screen.soon"), 40, CREAM, name="status")

    def _paint_game(self, game: str, painter: QPainter, box: Box) -> None:
        panel(painter, box, "card", None, 27)
        gentle = self.app.preferences._replace(gentle=True)  # A class may be coming in.
        GAMES[game].paint_emblem(painter, box.inset(36, 0).band(26, 220), gentle)
        write(painter, box.band(box.h - 74, 56), game_title(game), 36, weight=HEAVY)
