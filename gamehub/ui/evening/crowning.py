"""The last act: the runners-up, a roll of drums, and the crown."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from gamehub.model.evening.points import Row, Standings
from gamehub.text import tr
from gamehub.ui.ending.cheering import CROWNED, Name
from gamehub.ui.evening.acts import paint_happy
from gamehub.ui.evening.people import add_people, off_the_rows, party_totals
from gamehub.ui.evening.wording import MOST_NAMED
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.wording import points
from gamehub.ui.pages.home import paint_crown
from gamehub.ui.show.actors import Show
from gamehub.ui.show.confetti import confetti
from gamehub.ui.show.lights import CREAM, GOLD, LILAC
from gamehub.ui.show.motions import Motion, Placement, appear, eased, fade, hop, pop, slam
from gamehub.ui.show.props import Badge, Words, paint_rays
from gamehub.ui.show.view import body_of
from gamehub.ui.sound.sounds import Sound

_LOWERING = 1.1  # Seconds for the crown to come down.
_ON_THE_HEAD = CROWNED + 0.3 + _LOWERING
_SIDE = 290


def _lowered() -> Motion:
    def pose(t: float) -> Placement:
        return Placement(dy=-110 * (1 - eased(t)), opacity=min(1, 4 * t))

    return Motion(_ON_THE_HEAD - _LOWERING, _LOWERING, pose)


@dataclass(frozen=True)
class Crowning:
    """`suspense` is said until the `heading` is. `how` says how a tie was settled."""

    heading: str
    how: str
    suspense: str
    standings: Standings
    looks: Mapping[str, int]
    names_the_crowd: bool = True

    def __call__(self, box: Box) -> Show:
        show, body, rows = Show(), body_of(box), self.standings.top
        crowd, top = off_the_rows(self.standings, self.looks), 124 if self.how else 84
        floor = body.band(body.h - 116, 116) if crowd else body.band(body.h, 0)
        scene = body.band(top, body.h - top - 6 - floor.h)
        middle = scene.inset(_SIDE if rows[1:] else 60, 0)
        if len(rows) == 2:  # The two stand in the middle together.
            scene = scene.centred(_SIDE + 500, scene.h)
            middle = scene.part(_SIDE)
        if rows:
            self._champions(show, middle, rows[0])
            show.add(body.band(0, 80), Words(self.suspense, 48, CREAM), fade(CROWNED - 0.2))
            show.cue(0, Sound.DRUM_ROLL)
            show.cue(CROWNED, Sound.PAIR_FOUND)
            show.cue(_ON_THE_HEAD, Sound.PODIUM)
        sides = scene.part(0, _SIDE - 20), scene.part(20 - _SIDE)
        for side, row, at in zip(sides, rows[1:], (0.9, 0.3), strict=False):
            self._runners_up(show, side.band(side.h * 0.2, side.h * 0.8), row, at)
        gone, totals = self.standings.gone, party_totals(self.standings)
        add_people(show, floor, crowd, gone, named=self.names_the_crowd, totals=totals)
        show.add(body.band(0, 80), Words(self.heading, 66, GOLD), slam(CROWNED * bool(rows)))
        if self.how:
            show.add(body.band(78, 40), Words(self.how, 30, CREAM), appear(CROWNED))
        if rows:
            show.actors += [confetti(body.inset(-32, 14), at) for at in (CROWNED, _ON_THE_HEAD)]
        return show

    def _champions(self, show: Show, area: Box, row: Row) -> None:
        show.add(area.centred(area.w + 160, area.h + 40), paint_rays, appear(CROWNED))
        standing, jumps = area.band(0, area.h - 54), hop(_ON_THE_HEAD + 0.1, 26, 5)
        cells = crowd_boxes(standing, len(row.names), 0.8, standing.h)
        for cell, name in zip(cells, row.names, strict=True):
            caption = 26 * (len(row.names) > MOST_NAMED and cell.h > 100)
            side = min(cell.w, (cell.h - caption) / 1.22)
            face = cell.centred(side, cell.h).band(cell.h - caption - side, side)
            show.add(face, partial(paint_happy, self.looks[name]), pop(CROWNED), jumps)
            crown = face.centred(0.52 * side, side).band(-0.22 * side, 0.37 * side)
            show.add(crown, paint_crown, _lowered(), jumps, tilt=-8)
            if caption:
                show.add(cell.band(cell.h - caption, caption), Name(name, 20), pop(CROWNED))
        plaque = area.band(area.h - 50, 50).centred(240, 50)
        show.add(plaque, Badge(points(row.points)), slam(_ON_THE_HEAD))

    def _runners_up(self, show: Show, area: Box, row: Row, at: float) -> None:
        looks, standing = {name: self.looks[name] for name in row.names}, area.band(0, area.h - 46)
        if not row.names[1:]:
            standing = standing.band(max(0, standing.h - 220), min(standing.h, 220))
        add_people(show, standing, looks, self.standings.gone, at=at, tallest=220)
        said = tr("evening.runner_up", place=row.place, points=points(row.points))
        show.add(area.band(area.h - 42, 38).inset(14, 0), Badge(said, LILAC), pop(at))
