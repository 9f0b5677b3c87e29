"""People on an evening's stage, each by face and name, and the table of its first places."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.evening.points import Row, Standings
from gamehub.text import isolated, tr
from gamehub.ui.ending.cheering import Name
from gamehub.ui.evening.acts import paint_happy, under_heading
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.paint import RIGHT, panel, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import Mood, name_tag, token
from gamehub.ui.kit.wording import signed
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import GOLD, HAZE, LILAC, MINT, WHITE
from gamehub.ui.show.motions import enter, pop, slam
from gamehub.ui.show.props import Badge, Pill
from gamehub.ui.sound.sounds import Sound

_SMALLEST_STANDING = 84  # In a smaller place, the name goes beside the face.
_LINES = range(68, 15, -2)  # The heights that a line of names may have.
_SMALLEST_PILL, _NARROWEST_TAG, _SHAPE = 40, 104, 3.6
_PLACE, _POINTS, _GAIN, _GAP = 68, 84, 70, 8


def add_people(
    show: Show,
    area: Box,
    looks: Mapping[str, int],
    gone: Collection[str],
    *,
    named: bool = True,
    at: float = 0,
    tallest: float = 130,
    totals: Mapping[str, int] | None = None,
) -> None:
    """Whoever has `gone` home is asleep. Those who are named are shown with any `totals`."""
    if totals and named:
        looks = dict(sorted(looks.items(), key=lambda person: -totals[person[0]]))
    cells = crowd_boxes(area, len(looks), 1, tallest)
    beside = named and any(cell.h < _SMALLEST_STANDING for cell in cells)
    if beside:
        cells = crowd_boxes(area, len(looks), 4.2, 44)
    for number, (cell, (name, look)) in enumerate(zip(cells, looks.items(), strict=True)):
        comes, away = pop(at + 0.015 * number), name in gone
        total = str(totals[name]) if totals and named else ""
        if beside:
            tag = f"{isolated(name)} · {total}" if total else name
            show.add(cell, partial(_paint_tag, tag, look, away), comes)
            continue
        caption = 28 * named
        side = min(cell.w, cell.h - caption)
        figure = cell.centred(cell.w, side + caption)
        face = figure.band(0, side)
        show.add(face, partial(_paint_asleep if away else paint_happy, look), comes)
        if named:
            name_line = figure.inset(3, 0).band(side, caption)
            show.add(name_line, Name(name, 22, LILAC if away else WHITE), comes)
        if total:
            show.add(
                face.centred(side + 30, side).part(-46).band(0, 30), Badge(total, LILAC), comes
            )
        if named and away:
            show.add(face.band(side - 24, 24).centred(96, 24), Badge(_at_home(), LILAC), comes)


def _at_home() -> str:
    return tr("evening.at_home")


def _paint_asleep(look: int, painter: QPainter, box: Box) -> None:
    token(painter, box, look, mood=Mood.ASLEEP)


def _paint_tag(name: str, look: int, away: bool, painter: QPainter, box: Box) -> None:
    ink, mood = (LILAC, Mood.ASLEEP) if away else (WHITE, Mood.HAPPY)
    name_tag(painter, box, name, look, min(22, max(16, round(box.h * 0.6))), ink, mood=mood)


def off_the_rows(standings: Standings, looks: Mapping[str, int]) -> dict[str, int]:
    ranked = {name for row in standings.top for name in row.names}
    return {name: look for name, look in looks.items() if name not in ranked}


def party_totals(standings: Standings) -> Mapping[str, int] | None:
    """Friends all want to see their points, but a class is not shown who is last."""
    return standings.points if standings.top and len(standings.points) <= MOST_SEATED else None


def _across(width: float, line: float) -> int:
    return max(1, int(width // max(_NARROWEST_TAG, _SHAPE * line)))


@dataclass(frozen=True)
class Table:
    """The first places come in, the best last. Everybody else stands under them.

    It keeps to the left `share` of the stage.
    """

    heading: str
    standings: Standings
    looks: Mapping[str, int]
    share: float = 1
    names_the_crowd: bool = True

    def __call__(self, box: Box) -> Show:
        show, rows = Show(), self.standings.top
        whole = under_heading(show, box, self.heading)
        area = whole.part(0, whole.w * self.share).band(0, whole.h - (6 if rows else 60))
        crowd = off_the_rows(self.standings, self.looks)

        def heights(line: int) -> list[float]:
            """Of each row, and then of the crowd."""
            lines = (
                ceil(len(row.names) / _across(self._room(area, row, line), line)) for row in rows
            )
            floor = ceil(len(crowd) / _across(area.w, line)) * line
            return [*(max(count * line + 16, 52) + _GAP for count in lines), min(floor, 260)]

        line = next((one for one in _LINES if sum(heights(one)) <= area.h), _LINES[-1])
        *own, _ = heights(line)
        scale, top = 1 if crowd else min(1.5, area.h / max(sum(own), 1)), 0.0
        for number, (row, height) in enumerate(zip(rows, own, strict=True)):
            at = 0.3 + 0.5 * (len(rows) - 1 - number)
            self._row(show, area.band(top, height * scale - _GAP), row, line, at)
            show.cue(at, Sound.POINTS if number else Sound.WIN)
            top += height * scale
        floor, named = area.band(top, area.h - top), self.names_the_crowd or not rows
        tallest, totals = 130 if rows else 190, party_totals(self.standings)
        add_people(
            show, floor, crowd, self.standings.gone, named=named, tallest=tallest, totals=totals
        )
        return show

    def _gain(self, row: Row, line: int) -> int:
        """What the last match gave, if it was the same for all the row and there is room to say."""
        gains = {self.standings.gains[name] for name in row.names}
        return gains.pop() if len(gains) == 1 and line >= _SMALLEST_PILL else 0

    def _room(self, box: Box, row: Row, line: int) -> float:
        return box.w - _PLACE - _POINTS - _GAIN * bool(self._gain(row, line))

    def _row(self, show: Show, box: Box, row: Row, line: int, at: float) -> None:
        arrival, middle = enter(at, dx=-120), box.part(_PLACE, self._room(box, row, line))
        show.add(box, partial(_paint_row, row), arrival)
        if gain := self._gain(row, line):
            badge = box.part(-_POINTS - _GAIN, _GAIN).centred(60, 36)
            show.add(badge, Badge(signed(gain), MINT), slam(at + 0.4))
        lines = ceil(len(row.names) / _across(middle.w, line))
        cells = middle.centred(middle.w, lines * line).grid(ceil(len(row.names) / lines), lines, 0)
        for cell, name in zip(cells, row.names, strict=False):
            look, away = self.looks[name], name in self.standings.gone
            if line < _SMALLEST_PILL:
                show.add(cell, partial(_paint_tag, name, look, away), arrival)
                continue
            pill = Pill(name, look, GOLD if row.place == 1 else WHITE)
            if away:
                pill = Pill(f"{isolated(name)} · {_at_home()}", look, LILAC)
            place = cell.inset(4)
            show.add(place.part(0, pill.within(place).w), pill, arrival)


def _paint_row(row: Row, painter: QPainter, box: Box) -> None:
    first, side = row.place == 1, min(48, box.h - 12)
    panel(painter, box, HAZE, GOLD if first else None, 24, 3)
    Badge(str(row.place), GOLD if first else LILAC)(painter, box.part(12, 48).centred(side, side))
    total = box.part(-_POINTS, _POINTS - 14)
    write(painter, total, str(row.points), 48, GOLD if first else WHITE, HEAVY, RIGHT)
