"""The first screen. What it leads to is imported on the click, so that it shows at once."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.engine.fields import Json
from gamehub.model.storage.tables.circle_settings import EVENING, OPEN_EVENING
from gamehub.model.storage.tables.history import Summary
from gamehub.model.storage.tables.rows import MATCHES
from gamehub.text import isolated, tr
from gamehub.ui.games import GAMES
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import TOP, map_onto, panel, polygon, shortened, use, write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title, progress
from gamehub.ui.shell.app import Page, ScoresTab

_CARDS, _CONTINUE = Box(48, 124, 1184, 392), Box(48, 540, 1184, 56)
_CIRCLE = Box(48, 62, 264, 48)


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
        go, store = self.app.go, self.app.store
        evening: Json = store.settings.get(EVENING + store.settings.get(OPEN_EVENING, ""), {})
        # The evening's own card goes on with its match.
        its_match = store.database.read(MATCHES, "WHERE id = ?", evening.get("current", ""))
        offered = {row.number for row in its_match}
        waiting = [one for one in store.history.unfinished(3) if one.number not in offered]
        self.label(Box(390, 30, 500, 80), says("home.title"), 50, weight=HEAVY, name="heading")
        *cards, last = _CARDS.grid(len(GAMES) + 1, 1, 24)
        for box, game in zip(cards, GAMES, strict=True):
            art, title = partial(self._paint_game, game), partial(game_title, game)
            self.button(box, f"game:{game}", partial(go.set_up, game), title, art=art)
        under_way = "home.evening_over" if evening.get("over") else "home.evening_open"
        key = under_way if evening else "home.evening"
        self.button(last, "home.evening", go.evening, says(key), art=partial(_paint_evening, key))
        if waiting:
            box = _CONTINUE.part(0, 974) if waiting[1:] else _CONTINUE
            resume = partial(go.open_match, waiting[0].number)
            self.button(box, "home.continue", resume, partial(_describe, waiting[0]), kind="main")
        if waiting[1:]:
            self.button(_CONTINUE.part(986), "home.others", partial(go.scores, ScoresTab.WAITING))
        pages: dict[str, Action] = {
            "home.alone": go.play_alone,
            "home.scores": go.scores,
            "home.words": go.word_lists,
            "home.rules": go.rules,
            "home.settings": go.settings,
        }
        row = _CONTINUE.band(76 if waiting else 8, 56)
        for box, (name, route) in zip(row.grid(5, 1, 12), pages.items(), strict=True):
            self.button(box, name, route)
        with self.when(lambda: self.app.store.circles.several):
            self.button(_CIRCLE, "home.circle", go.circles, self._circle, size=19)
        self.top_bar("", back=None)

    def _circle(self) -> str:
        from gamehub.ui.circles.current import current_title

        return shortened(tr("home.circle", name=current_title(self.app)), _CIRCLE.w - 24, 17)

    def _paint_game(self, game: str, painter: QPainter, box: Box) -> None:
        GAMES[game].paint_emblem(painter, _picture_in(box), self.app.preferences)
        _paint_words(painter, box, game_title(game), tr(f"about_{game}.blurb"))


def _picture_in(card: Box) -> Box:
    return card.inset(16, 0).band(26, card.h - 184)


def _paint_words(painter: QPainter, card: Box, title: str, blurb: str) -> None:
    words = card.inset(16, 0).band(card.h - 148, 148)
    write(painter, words.band(0, 50), title, 36, weight=HEAVY)
    write(painter, words.band(54, 82), blurb, 19, "soft", PLAIN, TOP)


def _paint_evening(key: str, painter: QPainter, card: Box) -> None:
    stage = _picture_in(card).inset(10, 0)
    panel(painter, stage, "#39427F", None)
    use(painter, "#FFE9B0")
    for x, y, size in (
        (0.1, 0.2, 9),
        (0.2, 0.72, 6),
        (0.3, 0.1, 5),
        (0.8, 0.14, 7),
        (0.88, 0.6, 10),
    ):
        painter.drawEllipse(Box(stage.x + x * stage.w, stage.y + y * stage.h, size, size).rect)
    paint_crown(painter, stage.inset(70, 40))
    _paint_words(painter, card, tr(key), tr(f"{key}_blurb"))


def paint_crown(painter: QPainter, box: Box) -> None:
    """The evening's crown. It is here since the home screen may import nothing more."""
    painter.save()
    map_onto(painter, box, 84, 60)
    use(painter, "#FFC94A", "#22263A", 3)
    painter.drawPolygon(polygon(13, 50, 6, 16, 26, 30, 42, 8, 58, 30, 78, 16, 71, 50))
    panel(painter, Box(10, 46, 64, 12), "#F2A51F", "#22263A", 5, 3)
    for x, y, fill in (
        (6, 14, "#FFFFFF"),
        (42, 6, "#FFFFFF"),
        (78, 14, "#FFFFFF"),
        (42, 35, "#F0543C"),
    ):
        use(painter, fill, "#22263A", 2.5)
        painter.drawEllipse(Box(x - 5, y - 5, 10, 10).rect)
    painter.restore()
