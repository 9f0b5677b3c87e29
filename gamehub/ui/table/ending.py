"""The end of a match: the podium, everybody's place, a few remarks and the evening so far."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from gamehub.model.match import Match
from gamehub.model.remarks import remarks
from gamehub.text import tr
from gamehub.ui import routes
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.motion import Motion
from gamehub.ui.kit.paint import LEFT, RIGHT, panel, write
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import name_tag, token
from gamehub.ui.table.tonight import tonight
from gamehub.ui.wording import plain_number, points, ranking, verdict

if TYPE_CHECKING:
    from gamehub.ui.table.host import Host

_STEP_HEIGHTS = {1: 190, 2: 140, 3: 100}
_MEDALS = {1: "#F0BE4D", 2: "#C9CEDC", 3: "#E0A878"}


class Ending(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self._host, self._view = host, host.view()
        self._ranking = ranking(self._view.places)
        self._remarks = remarks(host.match.rounds_seen(drawings=False))[:3]
        self._rise = Motion()
        self._rise.start(self, 700)
        self.app.keeper.back_up()

    def build(self) -> None:
        host, view = self._host, self._view
        alone = len(view.scores) == 1
        solved = tr("ending.alone", name=self._ranking[0], n=view.scores[self._ranking[0]])
        heading = solved if alone else verdict(view.winners)
        self.label(Box(32, 62, 1216, 66), heading, 44, weight=HEAVY, name="status")
        self.card(Box(32, 138, 740, 482))
        self.picture(Box(56, 150, 692, 330), self._paint_podium)
        said = [tr(remark.text, **remark.details) for remark in self._remarks]
        best = max(view.scores.values())
        if 0 < len(view.winners) < sum(score == best for score in view.scores.values()):
            said = [host.tie_note(), *said[:2]]
        for box, remark in zip(Box(48, 488, 708, 126).stack(len(said), 60, 0), said, strict=True):
            self.label(box, remark, 20, weight=PLAIN, name="remark")
        self._places(Box(792, 138, 456, 482))

        ways = {"ending.home": self.app.go_home, **host.keepsakes(host.enter)}
        boxes = FOOT.row(len(ways) + 1, 280, 16)
        for box, (name, way) in zip(boxes, ways.items(), strict=False):
            self.button(box, name, way)
        self.button(boxes[-1], "ending.rematch", self._rematch, kind="main")
        self.top_bar(host.title)

    def _places(self, column: Box) -> None:
        view, tally = self._view, tonight(self.app.store)
        if several := any(row.played > 1 for row in tally):
            foot = column.band(column.h - 96, 96)
            self.card(foot, "tint", None)
            wins = " · ".join(f"{row.player} {row.won}" for row in tally if row.won)
            self.note(foot.inset(16, 0).band(6, 28), tr("ending.tonight"))
            self.label(foot.inset(16, 0).band(34, 56), wins, name="tonight")
        rows = column.band(0, column.h - 108 * several).stack(len(self._ranking), 56, 5)
        for box, name in zip(rows, self._ranking, strict=True):
            spoken = f"{view.places[name]}. {name}: {points(view.scores[name])}"
            self.picture(box, partial(self._paint_place, name), spoken, f"place:{name}")

    def _paint_place(self, name: str, painter: QPainter, box: Box) -> None:
        view = self._view
        panel(painter, box, "card", "gold" if name in view.winners else "line", 16)
        write(painter, box.part(8, 40), str(view.places[name]) if view.winners else "", 20, "soft")
        name_tag(
            painter,
            box.part(52, 236 if self._host.aside(name) else 330),
            name,
            self._host.looks[name],
            22,
        )
        write(painter, box.part(290, 108), self._host.aside(name), 17, "soft", PLAIN, LEFT)
        write(painter, box.part(-70, 52), plain_number(view.scores[name]), 26, "ink", HEAVY, RIGHT)

    def _paint_podium(self, painter: QPainter, box: Box) -> None:
        view = self._view
        if not view.winners and len(view.scores) > 1:
            write(painter, box, tr("ending.no_rounds"), 24, "soft", PLAIN)
            return
        steps: list[list[str]] = []
        for place in _STEP_HEIGHTS:
            if names := [name for name in self._ranking if view.places[name] == place]:
                steps.insert(0 if place == 2 else len(steps), names)
        for column, names in zip(
            box.row(len(steps), 220 if steps[1:] else 420, 8), steps, strict=True
        ):
            place = view.places[names[0]]
            height = max(1, _STEP_HEIGHTS[place] * self._rise.at)
            step = column.band(column.h - height, height)
            panel(
                painter,
                step,
                _MEDALS[place],
                None,
                14,
            )
            figure = tr(f"ending.place_{place}") if view.winners else view.scores[names[0]]
            write(painter, step.band(8, 80), str(figure), 60, "#22263A", HEAVY)
            write(painter, step.band(-66, 60), ", ".join(names), 28, weight=HEAVY)
            for cell, name in zip(step.band(-130, 60).row(len(names), 60, 4), names, strict=True):
                token(painter, cell, self._host.looks[name])

    def _rematch(self) -> None:
        app, old, players = self.app, self._host.match, self._view.players
        if len(players) not in old.seats:
            routes.set_up(app, old.game)
            return

        def begin() -> None:
            match = Match.begin(app.store, old.game, players, old.options.to_json())
            routes.host_for(app, match).next_round()

        app.attempt(begin)
