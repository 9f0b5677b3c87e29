"""Who is in each team."""

from math import ceil

from PySide6.QtGui import QPainter

from gamehub.session.seats import Seat
from gamehub.text import listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.tokens import name_tag, token
from gamehub.ui.table.screen import OpenMatch

_MOST_WITH_FACES = 4


class TeamsDialog(Dialog):
    def __init__(self, match: OpenMatch) -> None:
        super().__init__(match.app)
        self._teams = [seat for seat in match.scene.seats if seat.members and not seat.away]

    def build(self) -> None:
        teams = self._teams
        columns = 1 if len(teams) <= 3 else 2 if len(teams) <= 6 else 3
        rows, largest = ceil(len(teams) / columns), max(len(team.members) for team in teams)
        width, lines = 700 if (columns, largest < 9) == (1, True) else 1140, ceil(largest / 8)
        height = min(500, rows * (90 + 30 * lines))
        body = self.frame(tr("match.teams"), width, height, Answer("match.resume", None, "main"))
        for box, team in zip(body.grid(columns, rows, 8), teams, strict=False):
            self._team(box, team)
        self.answers()

    def _team(self, box: Box, team: Seat) -> None:
        def paint(painter: QPainter, area: Box) -> None:
            faces = len(self._teams) <= _MOST_WITH_FACES
            name_tag(painter, area.part(0, 300) if faces else area, team.name, team.look, 22)
            cells = crowd_boxes(area.part(310), len(team.members), 1, 44) if faces else ()
            for cell, member in zip(cells, team.members, strict=False):
                token(painter, cell, member.look)

        self.card(box)
        inner, names = box.inset(16, 6), listing([member.name for member in team.members])
        self.picture(inner.band(0, 44), paint, team.name)
        below = inner.band(44, inner.h - 44)
        self.label(below, names, 20, weight=PLAIN, align=LEFT, name=f"members:{team.name}")
