"""The podium with the match's drawings: round it, and as the players' portraits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from gamehub.session.seats import Seat
from gamehub.session.subtexto.scenes import Exhibit
from gamehub.text import tr
from gamehub.ui.ending.podium import TILTS, Podium
from gamehub.ui.kit.box import Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import GOLD
from gamehub.ui.show.motions import Motion, pop
from gamehub.ui.show.props import Badge
from gamehub.ui.show.sheets import FramedDrawing, sheet_in


@dataclass(frozen=True)
class GalleryPodium(Podium):
    gallery: Sequence[Exhibit] = ()
    favourite: Exhibit | None = None

    @cached_property
    def _best(self) -> dict[str, Exhibit]:
        """The drawing with most votes of each player on the podium."""
        by_votes = sorted(self.gallery, key=lambda exhibit: exhibit.votes)
        return {shown.author: shown for shown in by_votes if shown.author in self.standing}

    def decorate(self, show: Show, places: list[Box]) -> None:
        exhibits = [self.favourite] if self.favourite else []
        hung = (*exhibits, *self._best.values())
        exhibits += islice(_one_of_each([e for e in self.gallery if e not in hung]), len(places))
        for number, (place, exhibit) in enumerate(zip(places, exhibits, strict=False)):
            loved, sheet = exhibit is self.favourite, sheet_in(place)
            arrival = pop(0.15 * number)
            show.add(
                sheet,
                FramedDrawing(exhibit.drawing, GOLD if loved else None),
                arrival,
                tilt=TILTS[number],
            )
            if loved:
                ribbon = sheet.centred(place.w - 16, 32)._replace(y=sheet.bottom - 20)
                show.add(
                    ribbon,
                    Badge(tr("ending.favourite", name=exhibit.author)),
                    arrival,
                    tilt=TILTS[number],
                )

    def add_portrait(self, show: Show, cell: Box, seat: Seat, place: int, *motions: Motion) -> None:
        if seat.name not in self._best:
            super().add_portrait(show, cell, seat, place, *motions)
            return
        sheet, tilt = sheet_in(cell), {1: 0, 2: -3, 3: 3, 4: -3}[place]
        drawing = FramedDrawing(self._best[seat.name].drawing)
        show.add(sheet._replace(y=cell.bottom - sheet.h), drawing, *motions, tilt=tilt)


def _one_of_each(exhibits: Sequence[Exhibit]) -> Iterator[Exhibit]:
    """The drawings in order of votes, with everybody's best before anybody's second best."""
    by_author: dict[str, list[Exhibit]] = {}
    for exhibit in sorted(exhibits, key=lambda exhibit: -exhibit.votes):
        by_author.setdefault(exhibit.author, []).append(exhibit)
    for turn in range(len(exhibits)):
        yield from (own[turn] for own in by_author.values() if turn < len(own))
