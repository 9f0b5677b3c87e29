"""Standings, tonight's tally, the history and the players."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from gamehub.model.storage.players import Standing
from gamehub.text import tr
from gamehub.ui import routes
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, panel, write
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.pages.match_rows import build_match_rows
from gamehub.ui.pages.player import PlayerPage
from gamehub.ui.table.tonight import tonight
from gamehub.ui.wording import game_title

if TYPE_CHECKING:
    from gamehub.ui.window import Window

TABS = ("standings", "tonight", "history", "waiting", "players")
_PAGE = Box(32, 134, 1216, 560)
_STANDINGS, _PLAYERS = 8, 24


class Scores(Screen):
    def __init__(self, app: Window, tab: str = TABS[0], page: int = 0) -> None:
        super().__init__(app)
        self._tab, self._page = tab, page

    def _open(self, tab: str) -> None:
        self._tab = tab
        self._turn(0)

    def _turn(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _come_back(self) -> None:
        self.app.show_screen(Scores(self.app, self._tab, self._page))

    def build(self) -> None:
        store, tab = self.app.store, self._tab
        self.choices(
            Box(32, 72, 1216, 48), "tab", {t: tr(f"scores.{t}") for t in TABS}, tab, self._open, 20
        )
        if tab == "standings":
            everybody = store.players.standings()
            self._tables(
                {game_title(g): [s for s in everybody if s.game == g] for g in routes.GAMES}
            )
        elif tab == "tonight":
            self._tables({tr("scores.both_games"): tonight(store)})
        elif tab == "players":
            self._players()
        else:
            fetch = store.history.newest if tab == "history" else store.history.unfinished
            build_match_rows(self, _PAGE, fetch, self._page, self._turn, self._come_back)
        self.top_bar(tr("home.scores"))

    def _pager(self, more: bool) -> None:
        self.pager(_PAGE.band(_PAGE.h - 50, 50), self._page, more, self._turn)

    def _show_player(self, name: str) -> None:
        self.app.show_screen(PlayerPage(self.app, name, self._come_back))

    def _tables(self, tables: dict[str, list[Standing]]) -> None:
        first = self._page * _STANDINGS
        cards = _PAGE.band(0, 500).row(len(tables), 700, 16)
        for card, (title, rows) in zip(cards, tables.items(), strict=True):
            self.card(card)
            head = card.inset(16, 0).band(10, 48)
            self.label(head.part(8, head.w - 230), title, 28, weight=HEAVY, align=LEFT)
            self.note(head.part(-220, 110), tr("scores.won"))
            self.note(head.part(-110), tr("scores.played"))
            if not rows:
                self.note(card.inset(50), tr("scores.nothing_yet"), 21)
            boxes = card.inset(16, 0).band(62, 426).grid(1, _STANDINGS, 4)
            for box, row in zip(boxes, rows[first:], strict=False):
                place = 1 + sum(other.won > row.won for other in rows)
                spoken = tr("scores.spoken", name=row.player, won=row.won, played=row.played)
                art = partial(_paint_standing, row, place, self.app.store.players.look(row.player))
                show = partial(self._show_player, row.player)
                self.button(
                    box, f"{row.game}:{row.player}", show, spoken, kind="quiet", art=art, radius=14
                )
        self._pager(any(len(rows) > first + _STANDINGS for rows in tables.values()))

    def _players(self) -> None:
        names = sorted(self.app.store.players.recent_first(), key=str.casefold)[
            self._page * _PLAYERS :
        ]
        self.note(_PAGE.band(0, 44), tr("scores.pick_player" if names else "scores.no_players"), 20)
        for box, name in zip(_PAGE.band(56, 440).grid(4, _PLAYERS // 4), names, strict=False):
            self.button(
                box,
                f"player:{name}",
                partial(self._show_player, name),
                name,
                look=self.app.store.players.look(name),
                size=22,
            )
        self._pager(len(names) > _PLAYERS)


def _paint_standing(row: Standing, place: int, look: int, painter: QPainter, box: Box) -> None:
    if place == 1 and row.won:
        panel(painter, box, None, "gold", 14)
    write(painter, box.part(4, 44), str(place), 20, "soft")
    name_tag(painter, box.part(54, box.w - 280), row.player, look, 23)
    write(painter, box.part(-220, 110), str(row.won), 26, weight=HEAVY)
    write(painter, box.part(-110), str(row.played), 22, "soft")
