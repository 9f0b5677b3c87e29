"""The last act: the runners-up, a roll of drums, and the crown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from gamehub.model.evening.points import Row
from gamehub.text import tr
from gamehub.ui.ending.cheering import CROWNED, Name
from gamehub.ui.evening.acts import add_everybody, paint_happy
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
    """`rows` are the champions, and up to two more. `suspense` is said until the `heading` is."""

    heading: str
    suspense: str
    rows: Sequence[Row]
    looks: Mapping[str, int]
    names_the_crowd: bool = True

    def __call__(self, box: Box) -> Show:
        show, body = Show(), body_of(box)
        ranked = {name for row in self.rows for name in row.names}
        crowd = {name: look for name, look in self.looks.items() if name not in ranked}
        floor = body.band(body.h - 116, 116) if crowd else body.band(body.h, 0)
        scene = body.band(84, body.h - 90 - floor.h)
        if self.rows:
            self._champions(show, scene.inset(_SIDE if self.rows[1:] else 60, 0), self.rows[0])
            show.add(body.band(0, 80), Words(self.suspense, 48, CREAM), fade(CROWNED - 0.2))
            show.cue(0, Sound.DRUM_ROLL)
            show.cue(CROWNED, Sound.PAIR_FOUND)
            show.cue(_ON_THE_HEAD, Sound.PODIUM)
        sides = scene.part(0, _SIDE - 20), scene.part(20 - _SIDE)
        for side, row, at in zip(sides, self.rows[1:], (0.9, 0.3), strict=False):
            self._runners_up(show, side.band(side.h * 0.2, side.h * 0.8), row, at)
        add_everybody(show, floor, crowd, named=self.names_the_crowd and len(crowd) > 1)
        show.add(body.band(0, 80), Words(self.heading, 66, GOLD), slam(CROWNED * bool(self.rows)))
        if self.rows:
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
        cells = crowd_boxes(area.band(0, area.h - 46), len(row.names), 1, 190)
        for cell, name in zip(cells, row.names, strict=True):
            caption = 30 * (cell.h > 76)
            face = cell.band(0, cell.h - caption)
            show.add(face, partial(paint_happy, self.looks[name]), pop(at), hop(_ON_THE_HEAD, 16))
            if caption:
                show.add(cell.inset(5, 0).band(face.h, caption), Name(name, 28), pop(at))
        said = tr("evening.runner_up", place=row.place, points=points(row.points))
        show.add(area.band(area.h - 42, 38).inset(14, 0), Badge(said, LILAC), pop(at))
