"""The stars of a match with the robots, as a show: for the ending, and the album's cover."""

from collections.abc import Sequence
from dataclasses import dataclass

from gamehub.model.subtexto.robots.view import Tally
from gamehub.session.subtexto.scenes import Exhibit
from gamehub.text import tr
from gamehub.ui.ending.podium import TILTS, Podium
from gamehub.ui.kit.box import Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.confetti import confetti
from gamehub.ui.show.lights import CREAM, GOLD
from gamehub.ui.show.motions import appear, pop, slam
from gamehub.ui.show.props import Pill, Words, paint_rays
from gamehub.ui.show.sheets import FramedDrawing, sheet_in
from gamehub.ui.show.view import body_of
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.subtexto.robots.props import Star, add_robot

_TOLD = 1.7  # Seconds, by which the stars have landed.


def stars_heading(tally: Tally) -> str:
    return tr(f"robots.stars_{tally.stars}")


@dataclass(frozen=True, kw_only=True)
class StarsPodium(Podium):
    """Stars in place of steps. The `awards` are lines under the score."""

    tally: Tally
    robots: Sequence[int]
    gallery: Sequence[Exhibit]
    favourite: Exhibit | None

    def __call__(self, box: Box) -> Show:
        show, stars = Show(), self.tally.stars
        body = box.band(64, box.h - 64 - self.foot).centred(box.w - 48, 560)
        middle = body.centred(720, body.h)
        show.add(middle.band(0, 80), Words(self.heading, 64, GOLD), slam(_TOLD))
        if not stars:
            return show
        show.add(middle.band(-40, 420), paint_rays, appear(_TOLD))
        for number, place in enumerate(middle.band(88, 160).row(3, 160, 20)):
            show.add(place, Star(won=False), tilt=10 * (number - 1))
            if number < stars:
                show.add(place, Star(won=True), slam(0.4 + 0.4 * number), tilt=10 * (number - 1))
        people = [Pill(seat.name, seat.look) for seat in self.seats]
        for cell, pill in zip(middle.band(264, 54).row(len(people), 300), people, strict=True):
            show.add(pill.within(cell), pill, pop(0))
        total = tr("robots.total", n=self.tally.points, most=self.tally.most)
        show.add(middle.band(324, 56), Words(total, 44), appear(_TOLD))
        for cell, line in zip(middle.band(380, 76).grid(1, 2, 0), self.awards, strict=False):
            show.add(cell, Words(line, 28, CREAM), pop(_TOLD + 0.5))
        cells = middle.band(468, 92).row(len(self.robots), 92, 16)
        for number, (cell, look) in enumerate(zip(cells, self.robots, strict=True)):
            add_robot(show, cell, look, _TOLD + 0.1 * number, pleased=True)
        self._hang_drawings(show, body)
        show.cue(0, Sound.DRUM_ROLL)
        show.cue(_TOLD, Sound.PODIUM)
        show.actors.append(confetti(body_of(box).inset(-32, 14), _TOLD))
        return show

    def _hang_drawings(self, show: Show, body: Box) -> None:
        sides = body.part(0, 236).grid(1, 3, 16), body.part(-236).grid(1, 3, 16)
        places = [place for pair in zip(*sides, strict=True) for place in pair]
        for exhibit, place, tilt in zip(self.gallery, places, TILTS, strict=False):
            framed = FramedDrawing(exhibit.drawing, GOLD if exhibit == self.favourite else None)
            show.add(sheet_in(place.inset(6)), framed, pop(0.2), tilt=tilt)
