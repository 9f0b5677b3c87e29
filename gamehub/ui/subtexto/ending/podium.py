"""The podium with the match's drawings round it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from gamehub.session.subtexto.scenes import Exhibit
from gamehub.text import tr
from gamehub.ui.ending.podium import TILTS, Podium
from gamehub.ui.kit.box import Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import GOLD
from gamehub.ui.show.motions import pop
from gamehub.ui.show.props import Badge
from gamehub.ui.show.sheets import FramedDrawing, sheet_in


@dataclass(frozen=True)
class GalleryPodium(Podium):
    gallery: Sequence[Exhibit] = ()
    favourite: Exhibit | None = None

    def decorate(self, show: Show, places: list[Box]) -> None:
        exhibits = [self.favourite] if self.favourite else []
        others = [exhibit for exhibit in self.gallery if exhibit != self.favourite]
        exhibits += islice(_one_of_each(others), len(places))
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


def _one_of_each(exhibits: Sequence[Exhibit]) -> Iterator[Exhibit]:
    """The drawings in order of votes, with everybody's best before anybody's second best."""
    by_author: dict[str, list[Exhibit]] = {}
    for exhibit in sorted(exhibits, key=lambda exhibit: -exhibit.votes):
        by_author.setdefault(exhibit.author, []).append(exhibit)
    for turn in range(len(exhibits)):
        yield from (own[turn] for own in by_author.values() if turn < len(own))
