"""The first screen. What it leads to is imported on the click, so that it shows at once."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.storage.tables.history import Summary
from gamehub.text import isolated, tr
from gamehub.ui.games import GAMES
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import TOP, shortened, write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.wording import game_title, progress
from gamehub.ui.shell.app import Page, ScoresTab

_CONTINUE = Box(120, 540, 1040, 56)
_CIRCLE = Box(120, 62, 264, 48)


def _describe(match: Summary) -> str:
    title, names = game_title(match.game, match.variant), ", ".join(map(isolated, match.scores))
    how_far = progress(match.completed, match.rounds)
    return tr("home.continue", game=title, progress=how_far, names=shortened(names, 300, 20))


class Home(Page):
    @property
    def may_have_work(self) -> bool:
        return False

    def back(self) -> None:
        pass

    def build(self) -> None:
        go, waiting = self.app.go, self.app.store.history.unfinished(2)
        self.label(Box(390, 30, 500, 80), says("home.title"), 50, weight=HEAVY, name="heading")
        for box, game in zip(Box(120, 124, 1040, 392).grid(len(GAMES), 1, 40), GAMES, strict=True):
            art, title = partial(self._paint_game, game), partial(game_title, game)
            self.button(box, f"game:{game}", partial(go.set_up, game), title, art=art)
        if waiting:
            box = _CONTINUE.part(0, 830) if waiting[1:] else _CONTINUE
            resume = partial(go.open_match, waiting[0].number)
            self.button(box, "home.continue", resume, partial(_describe, waiting[0]), kind="main")
        if waiting[1:]:
            self.button(_CONTINUE.part(842), "home.others", partial(go.scores, ScoresTab.WAITING))
        pages = {
            "home.alone": go.play_alone,
            "home.scores": go.scores,
            "home.words": go.word_lists,
            "home.rules": go.rules,
            "home.settings": go.settings,
        }
        row = Box(120, 616 if waiting else 548, 1040, 56)
        for box, (name, route) in zip(row.grid(5, 1, 12), pages.items(), strict=True):
            self.button(box, name, route)
        with self.when(lambda: self.app.store.circles.several):
            self.button(_CIRCLE, "home.circle", go.circles, self._circle, size=19)
        self.top_bar("", back=None)

    def _circle(self) -> str:
        from gamehub.ui.circles.current import current_title

        return shortened(tr("home.circle", name=current_title(self.app)), _CIRCLE.w - 24, 17)

    def _paint_game(self, game: str, painter: QPainter, box: Box) -> None:
        picture, words = box.inset(36, 0).band(26, box.h - 172), box.band(box.h - 140, 140)
        GAMES[game].paint_emblem(painter, picture, self.app.preferences)
        write(painter, words.band(0, 50), game_title(game), 36, weight=HEAVY)
        write(
            painter,
            words.inset(20, 0).band(56, 64),
            tr(f"about_{game}.blurb"),
            19,
            "soft",
            PLAIN,
            TOP,
        )
