"""A scored round as pictures in their places: for the reveal, the album and the files alike."""

from collections.abc import Callable, Iterator, Mapping
from enum import IntEnum
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.subtexto.drawing import Drawing
from gamehub.model.subtexto.round import Reason
from gamehub.model.subtexto.view import RoundView
from gamehub.text import listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, RIGHT, panel, shortened, text_width, write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.kit.widgets import Art
from gamehub.ui.subtexto.sheets import LETTERED, paint_sheet, spread
from gamehub.ui.wording import signed


class Step(IntEnum):
    VOTES = 1
    WORD = 2
    PARTNER = 3
    WORDS = 4
    POINTS = 5


class Piece(NamedTuple):
    name: str
    box: Box
    art: Art
    spoken: str
    drawing: Drawing | None = None


class Scene:
    """It holds nothing of a later `step`. `progress` is how far that step's replay has come."""

    def __init__(
        self,
        now: RoundView,
        looks: Mapping[str, int],
        step: int = Step.POINTS,
        progress: Callable[[], float] = lambda: 1,
        *,
        on_paper: bool = False,
    ) -> None:
        assert now.layout is not None and now.reveal is not None
        self._dealer, self._layout, self._reveal = now.dealer, now.layout, now.reveal
        self._looks, self._step, self._progress, self._on_paper = looks, step, progress, on_paper

    def pieces(self) -> Iterator[Piece]:
        reveal, players = self._reveal, len(self._reveal.words)
        height = min(312, 550 - 40 * players)
        sheet = Box(32, 68, 400, height).centred(height * 4 / 3, height)
        told = self._step >= Step.WORD
        key = "subtexto.dealt" if told else "subtexto.dealers_sheet"
        word = reveal.words[self._dealer]
        caption = tr(key, name=self._dealer, word=word)
        yield self._sheet("", sheet, self._layout.dealer, caption)
        short = tr(key, name=shortened(self._dealer, 150, 23), word=word)
        tag = partial(write, text=short, size=23, weight=HEAVY)
        yield Piece("dealer", Box(32, sheet.bottom - 6, 400, 40), tag, caption)
        if self._step >= Step.POINTS:
            yield from self._points(Box(32, sheet.bottom + 38, 400, 586 - height))
        boxes = spread(players - 1, caption=80 if players < 8 else 116)
        for box, letter in zip(boxes, self._layout.lettered, strict=True):
            below = min((other.y for other in boxes if other.y > box.y), default=LETTERED.bottom)
            yield from self._lettered(box, letter, box.band(box.h - 7, below - box.bottom + 7))

    def _sheet(self, letter: str, box: Box, drawing: Drawing, spoken: str) -> Piece:
        right = letter == self._reveal.partner_letter and self._step >= Step.PARTNER
        replays = self._step == (Step.PARTNER if letter else Step.WORD) and (right or not letter)
        shown = None if self._on_paper else drawing

        def art(painter: QPainter, area: Box) -> None:
            edge = "right" if right else "line" if letter else "ink"
            progress = self._progress() if replays else 1
            paint_sheet(painter, area, shown, letter, edge=edge, ticked=right, progress=progress)

        return Piece("replay" if replays else f"sheet:{letter}", box, art, spoken, shown)

    def _lettered(self, box: Box, letter: str, under: Box) -> Iterator[Piece]:
        reveal, author = self._reveal, self._reveal.authors[letter]
        told = self._step >= (Step.PARTNER if author == reveal.partner else Step.WORDS)
        word, under, roomy = reveal.words[author], under.inset(12, 0), under.h > 250
        spoken = f"{author}: {word}" if told else tr("subtexto.drawing", letter=letter)
        yield self._sheet(letter, box, self._layout.lettered[letter], spoken)
        used = 4
        if told:
            # The name gives way, so that the word is always whole and large.
            for_name = max(44, under.w - text_width(f": {word}", 18, HEAVY) - 2)
            caption = (
                f"{author}:\n{word}"
                if roomy
                else f"{shortened(author, for_name, 18, HEAVY)}: {word}"
            )
            used = 76 if roomy else 32
            art = partial(write, text=caption, size=25 if roomy else 20, weight=HEAVY, align=LEFT)
            yield Piece(f"author:{letter}", under.band(0, used), art, spoken)
        if voters := [name for name, vote in reveal.votes.items() if vote == letter]:
            spoken = tr("subtexto.voters", letter=letter, names=listing(voters))
            art = partial(self._paint_voters, voters, 24 if roomy else 18)
            yield Piece(f"voters:{letter}", under.band(used, under.h - used), art, spoken)

    def _paint_voters(self, voters: list[str], size: int, painter: QPainter, box: Box) -> None:
        widest = max(text_width(name, size) for name in voters) + 2 * size
        columns = ceil(len(voters) / max(1, box.h // 24))
        if columns * widest > box.w:  # Long names are better off in closer rows.
            columns = ceil(len(voters) / max(1, box.h // 18))
        rows = ceil(len(voters) / columns)
        cells = box.band(0, min(box.h, rows * size * 1.5)).grid(columns, rows, 0)
        for cell, name in zip(cells, voters, strict=False):
            name_tag(painter, cell, name, self._looks[name], min(size, int(cell.h) - 2))

    def _points(self, area: Box) -> Iterator[Piece]:
        reveal = self._reveal
        wrong = tr("subtexto.wrong_votes", n=reveal.wrong_votes)
        yield Piece(
            "wrong", area.band(0, 26), partial(write, text=wrong, size=18, ink="soft"), wrong
        )
        order = list(Reason)
        names = sorted(
            reveal.points, key=lambda n: (-reveal.points[n], order.index(reveal.reasons[n]))
        )
        for box, name in zip(
            area.band(30, area.h - 30).stack(len(names), 48, 3), names, strict=True
        ):
            why = tr(f"subtexto.why_{reveal.reasons[name]}", n=reveal.wrong_votes)
            spoken = f"{name}: {signed(reveal.points[name])}, {why}"
            yield Piece(f"points:{name}", box, partial(self._paint_points, name, why), spoken)

    def _paint_points(self, name: str, why: str, painter: QPainter, box: Box) -> None:
        points = self._reveal.points[name]
        panel(painter, box, "card" if points else None, "line", 14)
        name_tag(painter, box.inset(10, 2).part(0, 146), name, self._looks[name], 19)
        write(painter, box.part(160, 190), why, 18, "soft", PLAIN, LEFT)
        write(
            painter,
            box.part(-52, 40),
            signed(points),
            24,
            "right" if points else "soft",
            HEAVY,
            RIGHT,
        )
