"""The podium with the match's drawings round it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

from gamehub.session.seats import Seat
from gamehub.session.subtexto.scenes import Exhibit
from gamehub.text import tr
from gamehub.ui.ending.cheering import add_cheering
from gamehub.ui.ending.podium import TILTS, Podium
from gamehub.ui.kit.box import Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import GOLD
from gamehub.ui.show.motions import Motion, appear, pop
from gamehub.ui.show.props import Badge
from gamehub.ui.show.sheets import FramedDrawing, Replayed, sheet_in

ON_SHOW = 7  # Drawings at the most: as many as there can be winners in a row.
_SMALLER = 0.75  # Any other drawing's width at the most, to a winner's.
_RUNNER_UP = 160  # The room for anybody else on a step, who must not tower over a winner.
_DRAWN = Motion(0.3, 1.2)


@dataclass(frozen=True)
class GalleryPodium(Podium):
    """Each winner stands before their best drawing, which is drawn while the drum rolls."""

    gallery: Sequence[Exhibit] = ()
    favourite: Exhibit | None = None

    @cached_property
    def _in_order(self) -> list[Exhibit]:
        others = [exhibit for exhibit in self.gallery if exhibit != self.favourite]
        return [*filter(None, [self.favourite]), *_one_of_each(others)]

    def _held_by(self, name: str) -> Exhibit | None:
        own = (exhibit for exhibit in self._in_order if exhibit.author == name)
        return next(own, None) if self.standing.get(name) == 1 else None

    def breadth(self, seat: Seat) -> float:
        return 2 if self._held_by(seat.name) else super().breadth(seat)

    def stand(self, show: Show, room: Box, seat: Seat, at: float) -> None:
        exhibit = self._held_by(seat.name)
        if exhibit is None:
            tallest = min(
                room.h, _RUNNER_UP if self.gallery and self.standing[seat.name] > 1 else inf
            )
            super().stand(show, room.band(room.h - tallest, tallest), seat, at)
            return
        sheet = sheet_in(room.inset(10, 8))
        side = max(sheet.h * 0.5, 84)
        # A small sheet is held overhead, or its author would hide it.
        lift = 14 if sheet.w >= 240 else min(side * 1.1, room.h - sheet.h)
        sheet = sheet._replace(y=room.bottom - sheet.h - lift)
        show.actors.append(Replayed(sheet, FramedDrawing(exhibit.drawing, GOLD), _DRAWN, appear(0)))
        if exhibit is self.favourite:
            _add_ribbon(show, sheet.band(-12, 32), exhibit, pop(at), 0)
        left = max(room.x - 8, sheet.x - side / 2) if sheet.w >= 240 else room.centre.x() - side / 2
        face = Box(left, room.bottom - 0.95 * side, side, side)
        add_cheering(show, face, seat, self.paint_face, at, crowned=self.crowns)

    def decorate(self, show: Show, places: list[Box]) -> None:
        held = [actor.box.w for actor in show.actors if isinstance(actor, Replayed)]
        taken = [self._held_by(name) for name in self.standing] if held else []
        others = [one for one in self._in_order if not any(one is own for own in taken)]
        # Winners who are too many to hold a drawing have theirs hung first.
        if not held:
            others.sort(key=lambda one: one is not self.favourite and not self._held_by(one.author))
        widest = _SMALLER * min(held, default=inf)
        for number, (place, exhibit) in enumerate(
            zip(places[: ON_SHOW - len(held)], others, strict=False)
        ):
            sheet = sheet_in(place.centred(min(place.w, widest), place.h))
            loved, arrival, tilt = exhibit is self.favourite, pop(0.15 * number), TILTS[number]
            show.add(
                sheet, FramedDrawing(exhibit.drawing, GOLD if loved else None), arrival, tilt=tilt
            )
            if loved:
                ribbon = sheet.centred(place.w, 32)._replace(y=sheet.bottom - 20)
                _add_ribbon(show, ribbon, exhibit, arrival, tilt)


def _add_ribbon(show: Show, line: Box, exhibit: Exhibit, arrival: Motion, tilt: float) -> None:
    badge = Badge(tr("ending.favourite", name=exhibit.author))
    show.add(line.centred(min(line.w - 16, 260), line.h), badge, arrival, tilt=tilt)


def _one_of_each(exhibits: Sequence[Exhibit]) -> Iterator[Exhibit]:
    """The drawings in order of votes, with everybody's best before anybody's second best."""
    by_author: dict[str, list[Exhibit]] = {}
    for exhibit in sorted(exhibits, key=lambda exhibit: -exhibit.votes):
        by_author.setdefault(exhibit.author, []).append(exhibit)
    for turn in range(len(exhibits)):
        yield from (own[turn] for own in by_author.values() if turn < len(own))
