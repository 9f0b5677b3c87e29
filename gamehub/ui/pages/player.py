"""One player's page: their matches, a small chart, and renaming, merging or removing them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, islice, takewhile

from PySide6.QtGui import QPainter

from gamehub.model.games import GAMES
from gamehub.model.people import name_changes
from gamehub.model.people.names import name_key, new_name
from gamehub.model.storage.tables.history import Summary
from gamehub.text import tr
from gamehub.ui.games import lessons
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, AskName, Message, PickPlayer
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, panel, write
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.tokens import look_colour, name_tag
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title
from gamehub.ui.pages.match_rows import MatchRows
from gamehub.ui.saving.store_work import work_on_store
from gamehub.ui.shell.app import App, Page

_CHARTED, _SEARCHED = 10, 100  # Matches on the chart, and the latest ones that they come from.


class Rename(AskName):
    """Renames a player everywhere. Besides other players' names, those `taken` are refused."""

    app: App

    def __init__(
        self, app: App, old: str, renamed: Callable[[str], object], taken: Sequence[str] = ()
    ) -> None:
        super().__init__(app, tr("scores.rename"), old, renamed)
        self._old, self._renamed, self._taken = old, renamed, taken

    def confirm(self) -> None:
        old, typed, taken = self._old, self.name.text(), self._taken
        work_on_store(
            self.app,
            tr("scores.renaming"),
            lambda store, report: name_changes.rename(store, old, new_name(typed, taken), report),
            lambda new: self.dismiss(partial(self._renamed, new)),
            self.refused,
        )


class PlayerPage(Page):
    def __init__(self, app: App, name: str, back: Action, page: int = 0) -> None:
        super().__init__(app)
        self._back = back
        self._matches = MatchRows(self, self._fetch, self._come_back, page)
        self._read(name)

    def _read(self, name: str) -> None:
        self._name, self._look = name, self.app.store.players.look(name)
        self._has_lessons = lessons().has_lessons(self.app.store, name)

    def _renamed(self, new: str | None) -> None:
        """Follows the player to their new name, or with None closes: they were removed."""
        if self.app.phones:
            self.app.phones.rename(self._name, new)
        if new is None:
            self._back()
        else:
            self._read(new)
            self.sync()

    def back(self) -> None:
        self._back()

    def _fetch(self, count: int, skip: int) -> list[Summary]:
        return self.app.store.history.of_player(self._name, count, skip)

    def _come_back(self) -> None:
        self.app.show_screen(PlayerPage(self.app, self._name, self._back, self._matches.page))

    def build(self) -> None:
        card = Box(32, 76, 380, 430)
        inner = card.inset(20, 14)
        self.card(card)
        self.picture(
            inner.band(0, 54),
            lambda painter, box: name_tag(painter, box, self._name, self._look, 34),
            lambda: self._name,
            "name",
        )
        self.label(inner.band(58, 96), self._record, 19, weight=PLAIN, align=LEFT, name="record")
        self.note(inner.band(162, 48), self._read_chart, 17, LEFT)
        self.picture(
            lambda: inner.band(214, 128 if self._has_lessons else 188),
            self._paint_chart,
            self._spoken_chart,
            "chart",
        )
        with self.when(lambda: self._has_lessons):
            self.button(inner.band(352, 50), "teacher.own_words", self._open_words, kind="main")
        ways = {
            "scores.rename": self._rename,
            "scores.merge": self._merge,
            "scores.remove": self._remove,
        }
        for box, (key, way) in zip(Box(32, 520, 380, 174).grid(1, 3, 8), ways.items(), strict=True):
            self.button(box, key, way)
        self._matches.build(Box(432, 76, 816, 618))
        self.top_bar(says("scores.matches_of", name=lambda: self._name))

    def _open_words(self) -> None:
        app, name, back, page = self.app, self._name, self._back, self._matches.page
        lessons().open_words(app, name, lambda: app.show_screen(PlayerPage(app, name, back, page)))

    def _record(self) -> str:
        players = self.app.store.players
        own = {row.game: row for row in players.standings() if row.player == self._name}
        lines = [
            tr("scores.record", game=game_title(game), won=own[game].won, n=own[game].played)
            for game in GAMES
            if game in own
        ]
        if best := players.best_streak(self._name):
            lines.append(tr("scores.best_streak", n=best))
        return "\n".join(lines)

    def _read_chart(self) -> str:
        """Reads the latest places for the chart, and gives the chart's title."""
        batches = (self._fetch(_CHARTED, skip) for skip in range(0, _SEARCHED, _CHARTED))
        places = (
            (place, len(match.places))
            for match in chain.from_iterable(takewhile(bool, batches))
            for seat, place in match.places.items()
            for name in match.teams.get(seat, [seat])
            if match.winners and not match.is_private and name_key(name) == name_key(self._name)
        )
        self._places = [*islice(places, _CHARTED)][::-1]
        return self._chart_title()

    def _chart_title(self) -> str:
        without = "teacher.no_places" if self._has_lessons else "scores.no_chart"
        return tr("scores.chart" if self._places else without)

    def _spoken_chart(self) -> str:
        return f"{self._chart_title()}: {', '.join(str(place) for place, _ in self._places)}"

    def _paint_chart(self, painter: QPainter, box: Box) -> None:
        """A bar for each match, oldest first: the better the place, the taller."""
        for cell, (place, out_of) in zip(box.grid(_CHARTED, 1, 6), self._places, strict=False):
            height = (cell.h - 28) * (out_of + 1 - place) / out_of
            bar = cell.band(cell.h - height, height)
            panel(painter, bar, "gold" if place == 1 else look_colour(self._look), None, 7)
            write(painter, bar.band(-28, 26), str(place), 18)
        panel(painter, box.band(box.h - 2, 2), "line", None)

    def _rename(self) -> None:
        self.app.open_dialog(Rename(self.app, self._name, self._renamed))

    def _merge(self) -> None:
        app, store, name = self.app, self.app.store, self._name
        looks = {
            other: store.players.look(other)
            for other in store.players.recent_first()
            if other != name and not name_changes.shared_a_match(store, name, other)
        }
        if looks:
            words = tr("scores.merge_who", name=name), tr("scores.merge_note")
            app.open_dialog(PickPlayer(app, *words, looks, self._confirm_merging))
        else:
            app.tell(tr("scores.merge_nobody"), tr("scores.merge_note"))

    def _confirm_merging(self, kept: str) -> None:
        app, name = self.app, self._name

        def merge() -> None:
            work_on_store(
                app,
                tr("scores.merging"),
                lambda store, report: name_changes.merge(store, name, kept, report),
                lambda _: self._renamed(kept),
            )

        title = tr("scores.merge_ask", one=name, other=kept)
        body = tr("scores.merge_body", one=name, other=kept)
        confirm = Answer("scores.merge_now", merge, "danger")
        app.open_dialog(Message(app, title, body, CANCEL, confirm))

    def _remove(self) -> None:
        app, name, stand_in = self.app, self._name, tr("scores.stand_in")

        def remove() -> None:
            work_on_store(
                app,
                tr("scores.removing"),
                lambda store, report: name_changes.remove(store, name, stand_in, report),
                lambda _: self._renamed(None),
            )

        words = tr("scores.remove_ask", name=name), tr("scores.remove_body", stand_in=stand_in)
        app.open_dialog(Message(app, *words, CANCEL, Answer("scores.remove_now", remove, "danger")))
