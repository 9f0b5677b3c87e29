"""The whole table, with everybody's place and the points of each match, on screen or on paper."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.model.engine.results import ranking
from gamehub.model.evening.evening import DOUBLE
from gamehub.model.evening.points import Outcome, Standings
from gamehub.text import isolated, tr
from gamehub.ui.evening.wording import points_rule
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.paint import panel, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import Mood, name_tag
from gamehub.ui.kit.wording import game_title, points

HEAD = 40
_WIDE = 700  # A narrower column has room only for the matches' numbers.


class ScoreSheet:
    def __init__(
        self, standings: Standings, outcomes: Sequence[Outcome], looks: Mapping[str, int]
    ) -> None:
        self.standings, self._looks = standings, looks
        self.names = ranking(standings.places)
        self._matches = [one for one in outcomes if one.weight]

    def columns(self, box: Box, count: int) -> Iterator[tuple[Box, list[tuple[Box, str]]]]:
        """Each column's head, and a line for each name under it."""
        rows = ceil(len(self.names) / count)
        for at, column in enumerate(box.grid(count, 1, 16)):
            lines = column.band(HEAD, column.h - HEAD).grid(1, rows, 0)
            yield column.band(0, HEAD), [*zip(lines, self.names[at * rows :], strict=False)]

    def _cells(self, line: Box) -> tuple[Box, Box, list[Box], Box]:
        """For the place, the name, each match and the total."""
        count, end = len(self._matches), 70 if line.w >= _WIDE else 44
        width = count * min(130 if line.w >= _WIDE else 42, line.w * 0.46 / max(count, 1))
        matches = line.part(line.w - end - width, width).row(count, width, 0)
        return line.part(0, 32), line.part(34, line.w - 34 - end - width), matches, line.part(-end)

    def paint_head(self, painter: QPainter, line: Box) -> None:
        _, _, cells, total = self._cells(line)
        for number, (cell, match) in enumerate(zip(cells, self._matches, strict=True), 1):
            title = game_title(match.game, match.variant) if cell.w >= 80 else str(number)
            double = "\n\N{MULTIPLICATION SIGN}2" * (match.weight == DOUBLE)
            said = title + (double.replace("\n", " ") if cell.w >= 80 else double)
            write(painter, cell.inset(2, 0), said, 15, "soft")
        write(painter, total, tr("evening.total_points"), 15, "soft")

    def paint_line(self, name: str, painter: QPainter, line: Box) -> None:
        standings, size = self.standings, min(22, max(16, round(line.h * 0.55)))
        place, who, cells, total = self._cells(line)
        if name in standings.leaders or not self.names.index(name) % 2:
            edge = "gold" if name in standings.leaders else None
            panel(painter, line.inset(0, 1), "tint", edge, 10)
        write(painter, place, str(standings.places[name]), size, "soft", HEAVY)
        ink, mood = ("soft", Mood.ASLEEP) if name in standings.gone else ("ink", Mood.HAPPY)
        name_tag(
            painter, who.inset(0, 1), self._called(name), self._looks[name], size, ink, mood=mood
        )
        for cell, earned in zip(cells, standings.by_match[name], strict=True):
            write(
                painter, cell, "\N{EN DASH}" if earned is None else str(earned), size, weight=PLAIN
            )
        write(painter, total, str(standings.points[name]), size, weight=HEAVY)

    def _called(self, name: str) -> str:
        return (
            f"{isolated(name)} · {tr('evening.at_home')}" if name in self.standings.gone else name
        )

    def said(self, name: str) -> str:
        place, total = self.standings.places[name], self.standings.points[name]
        return f"{place}. {self._called(name)}: {points(total)}"


class AllPoints(Dialog):
    """For whoever asks at the laptop: the whole table, and the whole rule."""

    def __init__(self, app: Shell, sheet: ScoreSheet) -> None:
        super().__init__(app)
        self._sheet = sheet

    def build(self) -> None:
        sheet, close = self._sheet, Answer("common.close", kind="main")
        count = min(ceil(len(sheet.names) / 13), 3)
        height = min(456, HEAD + 52 * ceil(len(sheet.names) / count))
        body = self.frame(tr("evening.points"), 900 if count == 1 else 1180, height + 60, close)
        for head, lines in sheet.columns(body.band(0, height), count):
            self.picture(head, sheet.paint_head, shows=str)
            for line, name in lines:
                paint = partial(sheet.paint_line, name)
                self.picture(line, paint, sheet.said(name), f"points:{name}", shows=str)
        self.label(body.band(height + 8, 52), points_rule(), 17, "soft", PLAIN, name="whole_rule")
        self.answers()
