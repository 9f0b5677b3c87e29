"""One player's page: their matches, a small chart, and renaming, merging or removing them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from gamehub.model import people
from gamehub.model.letters import name_key
from gamehub.text import tr
from gamehub.ui import routes
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, AskName, Message, PickPlayer
from gamehub.ui.kit.paint import LEFT, panel, write
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.tokens import look_colour, name_tag
from gamehub.ui.kit.widgets import Action
from gamehub.ui.pages.match_rows import build_match_rows
from gamehub.ui.wording import game_title

if TYPE_CHECKING:
    from gamehub.ui.window import Window

_CHARTED = 10


class PlayerPage(Screen):
    def __init__(self, app: Window, name: str, back: Action) -> None:
        super().__init__(app)
        self._name, self._back, self._page = name, back, 0

    def back(self) -> None:
        self._back()

    def _turn(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _come_back(self) -> None:
        self.app.show_screen(PlayerPage(self.app, self._name, self._back))

    def build(self) -> None:
        store, name, card = self.app.store, self._name, Box(32, 76, 380, 430)
        look, inner = store.players.look(name), card.inset(20, 14)
        self.card(card)
        self.picture(
            inner.band(0, 54), partial(name_tag, name=name, look=look, size=34), name, "name"
        )
        own = {row.game: row for row in store.players.standings() if row.player == name}
        lines = [
            tr("scores.record", game=game_title(game), won=own[game].won, n=own[game].played)
            for game in routes.GAMES
            if game in own
        ]
        if best := store.players.best_streak(name):
            lines.append(tr("ahorcado.best_streak", n=best))
        self.label(
            inner.band(58, 96), "\n".join(lines), 19, weight=PLAIN, align=LEFT, name="record"
        )
        self._chart(inner.band(162, 240), look)
        ways = {
            "scores.rename": self._rename,
            "scores.merge": self._merge,
            "scores.remove": self._remove,
        }
        for box, (key, way) in zip(Box(32, 520, 380, 174).grid(1, 3, 8), ways.items(), strict=True):
            self.button(box, key, way)
        fetch = partial(store.history.of_player, name)
        build_match_rows(
            self, Box(432, 76, 816, 618), fetch, self._page, self._turn, self._come_back
        )
        self.top_bar(tr("scores.matches_of", name=name))

    def _chart(self, area: Box, look: int) -> None:
        """A bar for each match, oldest first: the better the place, the taller."""
        places = [
            (place, len(match.places))
            for match in self.app.store.history.of_player(self._name, 100)
            for name, place in match.places.items()
            if match.winners and name_key(name) == name_key(self._name)
        ][_CHARTED - 1 :: -1]

        def paint(painter: QPainter, box: Box) -> None:
            for cell, (place, out_of) in zip(box.grid(_CHARTED, 1, 6), places, strict=False):
                height = (cell.h - 28) * (out_of + 1 - place) / out_of
                bar = cell.band(cell.h - height, height)
                panel(painter, bar, "gold" if place == 1 else look_colour(look), None, 7)
                write(painter, bar.band(-28, 26), str(place), 18)
            panel(painter, box.band(box.h - 2, 2), "line", None)

        title = tr("scores.chart" if places else "scores.no_chart")
        self.note(area.band(0, 48), title, 17, LEFT)
        spoken = f"{title}: {', '.join(str(place) for place, _ in places)}"
        self.picture(area.band(52, area.h - 52), paint, spoken, "chart")

    def _rename(self) -> None:
        def renamed(text: str) -> None:
            self._name = people.rename(self.app.store, self._name, text)

        self.app.open_dialog(AskName(self.app, tr("scores.rename"), self._name, renamed))

    def _merge(self) -> None:
        app, store, name = self.app, self.app.store, self._name
        others = [
            other
            for other in store.players.recent_first()
            if other != name and not people.shared_a_match(store, name, other)
        ]

        def confirm(kept: str) -> None:
            def merged() -> None:
                self._name = kept
                self._turn(0)

            merge = partial(app.attempt, partial(people.merge, store, name, kept), merged)
            words = (
                tr("scores.merge_ask", one=name, other=kept),
                tr("scores.merge_body", one=name, other=kept),
            )
            app.open_dialog(
                Message(app, *words, CANCEL, Answer("scores.merge_now", merge, "danger"))
            )

        if others:
            looks = {other: store.players.look(other) for other in others}
            app.open_dialog(
                PickPlayer(
                    app, tr("scores.merge_who", name=name), tr("scores.merge_note"), looks, confirm
                )
            )
        else:
            app.tell(tr("scores.merge_nobody"), tr("scores.merge_note"))

    def _remove(self) -> None:
        app, name = self.app, self._name
        remove = partial(people.remove, app.store, name, tr("scores.stand_in"))
        confirm = Answer("scores.remove_now", partial(app.attempt, remove, self._back), "danger")
        words = (
            tr("scores.remove_ask", name=name),
            tr("scores.remove_body", stand_in=tr("scores.stand_in")),
        )
        app.open_dialog(Message(app, *words, CANCEL, confirm))
