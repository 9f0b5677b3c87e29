"""Saved matches as a list, a page at a time, with what can be done to each."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gamehub.model.match import Match
from gamehub.model.storage.history import Summary
from gamehub.text import tr
from gamehub.ui import routes
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.widgets import Action
from gamehub.ui.pages.data import export_match
from gamehub.ui.wording import game_title, moment, plain_number, progress, ranking, verdict

_ROWS = 6


def build_match_rows(
    stage: Stage,
    area: Box,
    fetch: Callable[[int, int], list[Summary]],
    page: int,
    turn: Callable[[int], object],
    back: Action,
) -> None:
    """`fetch` takes how many and how many to skip. `back` leads here again."""
    while not (found := fetch(_ROWS + 1, page * _ROWS)) and page:
        page -= 1
    if not found:
        stage.note(area.band(0, area.h - 100), tr("scores.no_matches"), 24)
    for box, summary in zip(area.band(0, area.h - 60).grid(1, _ROWS, 6), found, strict=False):
        _row(stage, box, summary, back)
    stage.pager(area.band(area.h - 50, 50), page, len(found) > _ROWS, turn)


def _row(stage: Stage, box: Box, summary: Summary, back: Action) -> None:
    app, number, title = stage.app, summary.number, game_title(summary.game, summary.variant)
    ranked = ranking(summary.places)
    scores = " · ".join(f"{name} {plain_number(summary.scores[name])}" for name in ranked[:4])
    if not summary.over:
        state = tr("scores.unfinished", progress=progress(summary))
    else:
        state = verdict(summary.winners) if len(ranked) > 1 else tr("scores.alone")
    stage.card(box)
    words = box.inset(18, 6).part(0, box.w - 380)
    stage.label(
        words.band(0, words.h / 2), f"{title} · {state}", 20, align=LEFT, name=f"match:{number}"
    )
    more = "…" if len(ranked) > 4 else ""
    stage.note(
        words.band(words.h / 2, words.h / 2), f"{moment(summary.date)} · {scores}{more}", 17, LEFT
    )

    def album() -> None:
        routes.host_for(app, Match(app.store, number)).keepsakes(back)["album.open"]()

    def delete() -> None:
        confirm = Answer(
            "common.delete",
            partial(app.attempt, partial(app.store.history.delete, number), stage.refresh),
            "danger",
        )
        body = tr("scores.delete_body", match=f"{title}, {moment(summary.date)}")
        app.open_dialog(Message(app, tr("scores.delete_ask"), body, CANCEL, confirm))

    strip = box.part(-356, 344).centred(344, 46)
    if summary.game == "subtexto":
        stage.button(
            strip.part(0, 112),
            f"album:{number}",
            partial(app.attempt, album),
            tr("album.open"),
            size=18,
        )
    label = tr("scores.see" if summary.over else "scores.continue")
    stage.button(
        strip.part(120, 116),
        f"open:{number}",
        partial(routes.open_match, app, number),
        label,
        size=18,
    )
    export = partial(export_match, app, number, title)
    stage.button(
        strip.part(244, 46), f"export:{number}", export, tr("data.export_match"), glyph="save"
    )
    stage.button(strip.part(-46), f"delete:{number}", delete, tr("scores.delete"), glyph="bin")
