"""What the beats have in common: the round's sheets and names, as actors."""

from collections.abc import Iterator, Sequence
from math import ceil

from gamehub.session.subtexto.scenes import Revealing
from gamehub.ui.kit.box import Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import GOLD, WHITE
from gamehub.ui.show.motions import Motion, pop
from gamehub.ui.show.props import Badge, Pill, Words, paint_pencil
from gamehub.ui.show.sheets import FramedDrawing, PaperSheet, Replayed

DEALERS = ""  # In place of a letter: the dealer's sheet has none.
_GAP = 6


class Beat(Show):
    """The show of one step of the reveal. `spoken` says it all in words, for a screen reader."""

    def __init__(self, scene: Revealing) -> None:
        super().__init__()
        self.spoken: list[str] = []
        self._scene = scene

    def say(self, box: Box, text: str, size: int, *motions: Motion, ink: str = WHITE) -> None:
        self.add(box, Words(text, size, ink), *motions)
        self.spoken.append(text)

    def label(self, letter: str) -> str:
        return self._scene.options.label(letter)

    def pill(self, name: str, fill: str = WHITE) -> Pill:
        return Pill(name, self._scene.looks[name], fill)

    def author(self, box: Box, name: str, *motions: Motion) -> None:
        """Adds an author's name: gold and with a pencil, so that it is not taken for a vote."""
        pill = self.pill(name, GOLD)
        place = pill.within(box.part(0.9 * box.h))
        self.add(place, pill, *motions)
        self.add(Box(place.x - 0.9 * box.h, box.y, box.h, box.h), paint_pencil, *motions)

    def voters(self, letter: str) -> list[str]:
        return [name for name, vote in self._scene.votes.items() if vote == letter]

    def sheet(
        self,
        box: Box,
        letter: str,
        *motions: Motion,
        tilt: float = 0,
        frame: str | None = None,
        replay: Motion | None = None,
    ) -> None:
        scene = self._scene
        frame = frame or (GOLD if letter == DEALERS else None)
        if scene.options.on_paper:
            self.add(
                box,
                PaperSheet(self.label(letter), scene.looks[scene.dealer], frame),
                *motions,
                tilt=tilt,
            )
            return
        sheet = FramedDrawing(
            scene.layout.lettered[letter] if letter else scene.layout.dealer, frame
        )
        if replay:
            self.actors.append(Replayed(box, sheet, replay, *motions, tilt=tilt))
        else:
            self.add(box, sheet, *motions, tilt=tilt)

    def letter(self, sheet: Box, letter: str, *motions: Motion) -> None:
        """Adds the label on a sheet's corner. A sheet of real paper shows its own already."""
        if not self._scene.options.on_paper:
            side = min(64, max(26, sheet.w / 6))
            corner = Box(sheet.x - side / 4, sheet.y - side / 4, side, side)
            self.add(corner, Badge(self.label(letter)), *motions)

    def crowd(
        self, box: Box, names: Sequence[str], tallest: float, at: float | None = None
    ) -> None:
        """Adds names in centred rows from the top, as large as fits. They pop up `at`."""
        for number, (name, place) in enumerate(self._in_rows(box, names, tallest)):
            motions = [] if at is None else [pop(at + number * min(0.18, 0.7 / len(names)))]
            self.add(place, self.pill(name), *motions)

    def _in_rows(self, box: Box, names: Sequence[str], tallest: float) -> Iterator[tuple[str, Box]]:
        if not names:
            return
        widest = max(self.pill(name).width(40) for name in names) / 40

        def cells(columns: int) -> list[Box]:
            rows = ceil(len(names) / columns)
            used = box.band(0, min(box.h, rows * (tallest + _GAP) - _GAP))
            return used.grid(columns, rows, _GAP)

        def legibility(columns: int) -> float:
            cell = cells(columns)[0]
            return min(cell.h, 1.3 * cell.w / widest)

        columns = max(range(1, len(names) + 1), key=legibility)
        for first, cell in zip(
            range(0, len(names), columns), cells(columns)[::columns], strict=True
        ):
            row = names[first : first + columns]
            widths = [self.pill(name).width(cell.h) for name in row]
            if sum(widths) + _GAP * (len(row) - 1) > box.w:
                widths = [min(w, cell.w) for w in widths]
            x = box.x + (box.w - sum(widths) - _GAP * (len(row) - 1)) / 2
            for name, w in zip(row, widths, strict=True):
                yield name, Box(x, cell.y, w, cell.h)
                x += w + _GAP


def under(box: Box, top: float) -> Box:
    """All of the box but that much of its top."""
    return box.band(top, box.h - top)
