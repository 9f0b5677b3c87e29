"""Saved matches as a list, a page at a time, with what can be done to each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from gamehub.model.engine.results import ranking
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.history import Summary
from gamehub.session.evening.billing import is_tie_break
from gamehub.text import isolated, tr
from gamehub.ui.evening.history import (
    PastEvening,
    ask_to_delete_evening,
    evening_details,
    evening_headline,
)
from gamehub.ui.games import GAMES, lessons
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title, moment, plain_number, progress, verdict
from gamehub.ui.pages.data import export_match
from gamehub.ui.saving.store_work import work_on_store
from gamehub.ui.shell.app import Page

_ROWS = 6
_NAMED = 4


def _title(summary: Summary) -> str:
    return game_title(summary.game, summary.variant)


def _lists(store: Store, summary: Summary) -> str:
    """The names of the lists that its words came from, as a lesson's do, less any deleted."""
    ids = store.history.options(summary.number).get("words", {}).get("lists", ())
    return (
        ", ".join(isolated(own.name) for own in store.lists.all() if own.id in ids) if ids else ""
    )


def _headline(store: Store, summary: Summary) -> str:
    lists = _lists(store, summary)
    if not summary.over:
        state = tr("scores.unfinished", progress=progress(summary.completed, summary.rounds))
    elif len(summary.scores) > 1 and (summary.winners or not summary.completed):
        tied = len(summary.winners) == len(summary.places) > 1
        state = verdict(summary.winners, summary.scores[summary.winners[0]] if tied else None)
    else:
        several = len(summary.scores) > 1 or store.history.options(summary.number).get("teams")
        state = "" if lists else tr("scores.as_a_team" if several else "scores.alone")
    settles = summary.rounds == 1 and is_tie_break(store, summary.number)
    title = tr("evening.tie_break") if settles else _title(summary)
    return " · ".join(filter(None, (title, lists, state)))


def _details(summary: Summary) -> str:
    ranked = ranking(summary.places) or list(summary.scores)
    if summary.is_private:
        ranked = [name for name in summary.winners if summary.scores[name]]
    scores = (
        tr("scores.points_of", name=name, points=plain_number(summary.scores[name]))
        for name in ranked[:_NAMED]
    )
    return " · ".join([moment(summary.date), *scores]) + "…" * (len(ranked) > _NAMED)


class MatchRows:
    """A list of matches. `fetch` takes a count and how many to skip; `back` leads here again."""

    def __init__(
        self,
        screen: Page,
        fetch: Callable[[int, int], Sequence[Summary | PastEvening]],
        back: Action,
        page: int = 0,
    ) -> None:
        self.page = page
        self._screen, self._app, self._fetch, self._back = screen, screen.app, fetch, back
        self._found: Sequence[Summary | PastEvening] = []

    def build(self, area: Box) -> None:
        screen, boxes = self._screen, area.band(0, area.h - 60).grid(1, _ROWS, 6)
        screen.each(self._read, lambda slot: self._row(boxes[slot.index], slot))
        with screen.when(lambda: not self._found):
            screen.note(area.band(0, area.h - 100), says("scores.no_matches"), 24)
        foot = area.band(area.h - 50, 50)
        screen.pager(foot, lambda: self.page, lambda: len(self._found) > _ROWS, self._turn)

    def _read(self) -> Sequence[Summary | PastEvening]:
        while not (found := self._fetch(_ROWS + 1, self.page * _ROWS)) and self.page:
            self.page -= 1
        self._found = found
        return found[:_ROWS]

    def _turn(self, page: int) -> None:
        self.page = page
        self._screen.sync()

    def _row(self, box: Box, slot: Slot[Any]) -> None:
        with self._screen.when(lambda: isinstance(slot.item, PastEvening)):
            self._evening_row(box, slot)
        with self._screen.when(lambda: isinstance(slot.item, Summary)):
            self._match_row(box, slot)

    def _evening_row(self, box: Box, slot: Slot[PastEvening]) -> None:
        screen, app = self._screen, self._app
        screen.card(box, edge="gold")
        upper, lower = box.inset(18, 6).part(0, box.w - 280).grid(1, 2, 0)
        screen.label(
            upper,
            lambda: evening_headline(app.store, slot.item),
            20,
            align=LEFT,
            name=lambda: f"evening:{slot.item.id}",
        )
        screen.note(lower, lambda: evening_details(app.store, slot.item), 17, LEFT)
        strip = box.part(-356, 344).centred(344, 46)
        button = partial(screen.button, size=18, keep_shape=True)
        button(
            strip.part(120, 116),
            lambda: f"open:{slot.item.id}",
            lambda: app.go.evening(slot.item.id),
            says(lambda: "scores.see" if slot.item.over else "scores.continue"),
        )
        button(
            strip.part(-46),
            lambda: f"delete:{slot.item.id}",
            lambda: ask_to_delete_evening(app, slot.item),
            says("evening.delete"),
            glyph="bin",
        )

    def _match_row(self, box: Box, slot: Slot[Summary]) -> None:
        screen, app = self._screen, self._app

        def named(kind: str) -> Callable[[], str]:
            return lambda: f"{kind}:{slot.item.number}"

        screen.card(box)
        upper, lower = box.inset(18, 6).part(0, box.w - 380).grid(1, 2, 0)
        screen.label(
            upper, lambda: _headline(app.store, slot.item), 20, align=LEFT, name=named("match")
        )
        screen.note(lower, lambda: _details(slot.item), 17, LEFT)
        strip = box.part(-356, 344).centred(344, 46)
        button = partial(screen.button, size=18, keep_shape=True)
        with screen.when(lambda: self._album(slot.item)):
            button(
                strip.part(0, 112),
                named("album"),
                lambda: (album := self._album(slot.item)) and album(),
                says("album.open"),
            )
        with screen.when(lambda: slot.item.has_report and slot.item.completed):
            button(
                strip.part(0, 112),
                named("report"),
                lambda: lessons().open_report(app, slot.item.number, self._back),
                says("lesson.file_name"),
            )
        button(
            strip.part(120, 116),
            named("open"),
            lambda: app.go.open_match(slot.item.number),
            says(lambda: "scores.see" if slot.item.over else "scores.continue"),
        )
        button(
            strip.part(244, 46),
            named("export"),
            lambda: export_match(app, slot.item.number, _title(slot.item)),
            says("data.export_match"),
            glyph="save",
        )
        button(
            strip.part(-46),
            named("delete"),
            lambda: self._ask_to_delete(slot.item),
            says("scores.delete"),
            glyph="bin",
        )

    def _album(self, summary: Summary) -> Action | None:
        open_album = GAMES[summary.game].open_album if summary.game in GAMES else None
        return partial(open_album, self._app, summary.number, self._back) if open_album else None

    def _ask_to_delete(self, summary: Summary) -> None:
        app = self._app

        def delete() -> None:
            work_on_store(
                app,
                tr("scores.deleting"),
                lambda store, _: store.history.delete(summary.number),
                lambda _: app.sync(),
            )

        body = tr("scores.delete_body", match=f"{_title(summary)}, {moment(summary.date)}")
        confirm = Answer("common.delete", delete, "danger")
        app.open_dialog(Message(app, tr("scores.delete_ask"), body, CANCEL, confirm))
