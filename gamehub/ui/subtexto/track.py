"""The score track, where the table rests between rounds."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from gamehub.text import tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.motion import Motion
from gamehub.ui.kit.paint import LEFT, panel, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import look_colour, name_tag, token
from gamehub.ui.subtexto.screen import SubtextoScreen
from gamehub.ui.table import changes
from gamehub.ui.wording import ranking, signed

if TYPE_CHECKING:
    from gamehub.ui.subtexto.host import SubtextoHost

_SHORTEST_TRACK = 12


class Track(SubtextoScreen):
    """`scored` counts the latest round's points up; `dropped` says that a round was voided."""

    def __init__(self, host: SubtextoHost, *, scored: bool = False, dropped: bool = False) -> None:
        super().__init__(host)
        self._view, self._dropped = host.view(), dropped
        reveal = host.now().reveal if scored else None
        self._gained = reveal.points if reveal else {}
        self._count = Motion()
        if scored:
            self._count.start(self, 900)

    def build(self) -> None:
        host, view = self.host, self._view
        key = "last_scored" if view.over else "dropped" if self._dropped else "deals_next"
        self.label(
            Box(90, 66, 1100, 56),
            tr(f"subtexto.{key}", name=view.lead),
            32,
            weight=HEAVY,
            name="status",
        )
        card = Box(32, 134, 1216, 484)
        self.card(card)
        names = ranking(view.places)
        inner = card.inset(28, 16)
        lanes = inner.centred(inner.w, min(inner.h, 84 * len(names))).grid(1, len(names), 2)
        for lane, name in zip(lanes, names, strict=True):
            spoken = f"{name}: {tr('common.points', n=view.scores[name])}"
            self.picture(lane, partial(self._paint_lane, name), spoken, f"score:{name}")
        if view.over:
            self.button(FOOT.part(-300), "match.podium", host.enter, kind="main")
        else:
            self.button(FOOT.part(0, 240), "match.leave", partial(changes.ask_who_leaves, host))
            if len(view.players) < host.match.seats[-1]:
                self.button(FOOT.part(252, 240), "match.join", partial(changes.ask_who_joins, host))
            label = tr("subtexto.deal_again" if self._dropped else "match.next_round")
            self.button(
                FOOT.part(-300), "match.next_round", host.seat_guest_or_go_on, label, kind="main"
            )
        self.match_bar(host.title)

    def _paint_lane(self, name: str, painter: QPainter, box: Box) -> None:
        view, look, gained = self._view, self.host.looks[name], self._gained.get(name, 0)
        label = tr("match.away", name=name) if name in view.away else name
        name_tag(painter, box.part(0, 250), label, look, 26, "soft" if name in view.away else "ink")
        score = view.scores[name] - gained * (1 - self._count.at)
        lane = box.part(280, box.w - 460).centred(box.w - 460, 14)
        reached = lane.w * score / max(_SHORTEST_TRACK, *view.scores.values())
        panel(painter, lane, "line", None)
        if reached:
            panel(painter, lane.part(0, reached), look_colour(look), None)
        side = min(box.h - 2, 46)
        marker = Box(lane.x + reached - side / 2, box.centre.y() - side / 2, side, side)
        panel(painter, marker, "card", look_colour(look), side, 3)
        token(painter, marker.inset(side / 4.5), look)
        write(painter, box.part(-150, 84), str(round(score)), 34, weight=HEAVY)
        if gained:
            write(painter, box.part(-62), signed(gained), 24, "right", HEAVY, LEFT)
