"""Standings, tonight's tally, the history and the players."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.engine.results import places_by
from gamehub.model.games import GAMES
from gamehub.model.storage.tables.history import Summary
from gamehub.model.storage.tables.players import Standing
from gamehub.text import isolated, tr
from gamehub.ui.circles.current import current_title
from gamehub.ui.evening.history import PastEvening, with_evenings
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT, panel, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.kit.wording import game_title
from gamehub.ui.pages.match_rows import MatchRows
from gamehub.ui.pages.player import PlayerPage
from gamehub.ui.shell.app import App, Page, ScoresTab

_PAGE = Box(32, 134, 1216, 560)
_STANDINGS, _PLAYERS = 8, 24
_OF_MATCHES = (ScoresTab.HISTORY, ScoresTab.WAITING)


class _Line(NamedTuple):
    standing: Standing
    place: int
    look: int


class Scores(Page):
    def __init__(self, app: App, tab: ScoresTab = ScoresTab.STANDINGS, page: int = 0) -> None:
        super().__init__(app)
        self._matches = MatchRows(self, self._fetch, self._come_back)
        self._read(ScoresTab(tab), page)

    def _read(self, tab: ScoresTab, page: int) -> None:
        store = self.app.store
        self._tab, self._page, self._matches.page = tab, page, page
        self._standings: list[Standing] = []
        self._names: list[str] = []
        if tab is ScoresTab.STANDINGS:
            self._standings = store.players.standings()
        elif tab is ScoresTab.TONIGHT:
            self._standings = store.players.today()
        elif tab is ScoresTab.PLAYERS:
            self._names = sorted(store.players.recent_first(), key=str.casefold)

    def _show(self, tab: ScoresTab, page: int = 0) -> None:
        self._read(tab, page)
        self.sync()

    def _fetch(self, count: int, skip: int) -> Sequence[Summary | PastEvening]:
        return with_evenings(self.app.store, count, skip, unfinished=self._tab is ScoresTab.WAITING)

    def _come_back(self) -> None:
        page = self._matches.page if self._tab in _OF_MATCHES else self._page
        self.app.show_screen(Scores(self.app, self._tab, page))

    def _show_player(self, name: str) -> None:
        self.app.show_screen(PlayerPage(self.app, name, self._come_back))

    def build(self) -> None:
        self.choices(
            Box(32, 72, 1216, 48),
            "tab",
            lambda: {tab: tr(f"scores.{tab}") for tab in ScoresTab},
            lambda: self._tab,
            self._show,
            20,
        )
        cards = _PAGE.band(0, 500)
        with self.when(lambda: self._tab is ScoresTab.STANDINGS):
            for card, game in zip(cards.row(len(GAMES), 700, 16), GAMES, strict=True):
                self._table(card, game, partial(game_title, game))
        with self.when(lambda: self._tab is ScoresTab.TONIGHT):
            self._table(cards.centred(700, cards.h), "", says("scores.both_games"))
        with self.when(lambda: self._tab is ScoresTab.PLAYERS):
            self._players()
        with self.when(lambda: self._tab in _OF_MATCHES):
            self._matches.build(_PAGE)
        with self.when(lambda: self._tab not in _OF_MATCHES):
            foot = _PAGE.band(_PAGE.h - 50, 50)
            self.pager(foot, lambda: self._page, self._more, lambda to: self._show(self._tab, to))
        self.top_bar(lambda: " · ".join(filter(None, [tr("home.scores"), self._circle()])))

        def way_in() -> Box:
            return Box(146 if self.app.has_spare_display else 1004, 16, 130, 40)

        self.button(
            way_in, "circles.title", self.app.go.circles, kind="off", size=18, keep_shape=True
        )

    def _circle(self) -> str:
        return isolated(current_title(self.app))

    def _of(self, game: str) -> list[Standing]:
        return [row for row in self._standings if row.game == game]

    def _more(self) -> bool:
        longest = max(len(self._of(game)) for game in (*GAMES, ""))
        pages = self._page + 1
        return longest > pages * _STANDINGS or len(self._names) > pages * _PLAYERS

    def _lines(self, game: str) -> list[_Line]:
        rows, look = self._of(game), self.app.store.players.look
        places = places_by({row.player: (row.won,) for row in rows})
        return [
            _Line(row, places[row.player], look(row.player))
            for row in rows[self._page * _STANDINGS :][:_STANDINGS]
        ]

    def _table(self, card: Box, game: str, title: Callable[[], str]) -> None:
        self.card(card)
        head = card.inset(16, 0).band(10, 48)
        self.label(head.part(8, head.w - 230), title, 28, weight=HEAVY, align=LEFT)
        self.note(head.part(-220, 110), says("scores.won"))
        self.note(head.part(-110), says("scores.played"))
        with self.when(lambda: not self._of(game)):
            self.note(card.inset(50), says("scores.nothing_yet"), 21)
        boxes = card.inset(16, 0).band(62, 426).grid(1, _STANDINGS, 4)

        def line(slot: Slot[_Line]) -> None:
            self.button(
                boxes[slot.index],
                lambda: f"{game}:{slot.item.standing.player}",
                lambda: self._show_player(slot.item.standing.player),
                lambda: _spoken(slot.item.standing),
                kind="quiet",
                art=lambda painter, box: _paint_line(painter, box, slot.item),
                shows=lambda: slot.item,
                radius=14,
            )

        self.each(partial(self._lines, game), line)

    def _players(self) -> None:
        note = says(lambda: "scores.pick_player" if self._names else "scores.no_players")
        self.note(_PAGE.band(0, 44), note, 20)
        boxes = _PAGE.band(56, 440).grid(4, _PLAYERS // 4)

        def player(slot: Slot[str]) -> None:
            self.button(
                boxes[slot.index],
                lambda: f"player:{slot.item}",
                lambda: self._show_player(slot.item),
                lambda: slot.item,
                look=lambda: self.app.store.players.look(slot.item),
                size=22,
            )

        self.each(lambda: self._names[self._page * _PLAYERS :][:_PLAYERS], player)


def _spoken(row: Standing) -> str:
    return tr("scores.spoken", name=row.player, won=row.won, played=row.played)


def _paint_line(painter: QPainter, box: Box, line: _Line) -> None:
    row = line.standing
    if line.place == 1 and row.won:
        panel(painter, box, None, "gold", 14)
    write(painter, box.part(4, 44), str(line.place), 20, "soft")
    name_tag(painter, box.part(54, box.w - 280), row.player, line.look, 23)
    write(painter, box.part(-220, 110), str(row.won), 26, weight=HEAVY)
    write(painter, box.part(-110), str(row.played), 22, "soft")
