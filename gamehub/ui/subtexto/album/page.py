"""A revealed round as one page: for the album on screen and for its files alike."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.model.engine.results import ranking
from gamehub.model.ink.drawing import Drawing
from gamehub.model.subtexto.view import SubtextoView
from gamehub.text import isolated, listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, RIGHT, text_width, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import name_tag, token
from gamehub.ui.kit.wording import signed
from gamehub.ui.subtexto.sheets import paint_sheet

AREA = Box(24, 66, 1232, 560)
_CAPTION = 86


@dataclass(frozen=True)
class Clue:
    """One drawing and its story. The dealer's has no `letter`, and one on paper no `drawing`."""

    letter: str
    author: str
    word: str
    drawing: Drawing | None
    of_the_pair: bool
    points: int
    voters: tuple[str, ...]
    looks: Mapping[str, int]

    @property
    def caption(self) -> str:
        return f"{isolated(self.author)}: {isolated(self.word)}"

    @property
    def spoken(self) -> str:
        if not self.voters:
            return self.caption
        return f"{self.caption}. {tr('album.voters', names=listing(self.voters))}"

    def paint(self, painter: QPainter, box: Box) -> None:
        width = min(box.w, (box.h - _CAPTION) * 4 / 3)
        sheet = box.centred(width, box.h).band(0, width * 3 / 4)
        edge = "right" if self.of_the_pair else "line"
        ticked = self.of_the_pair and bool(self.letter)
        paint_sheet(painter, sheet, self.drawing, self.letter, edge=edge, ticked=ticked)
        under = box.centred(max(width, min(box.w, 230)), box.h).inset(12, 0).band(sheet.h - 6, 90)
        write(painter, under.band(0, 34), self.word, 26, weight=HEAVY, align=LEFT)
        line = under.band(32, 31)
        name_tag(painter, line.part(0, line.w - 40), self.author, self.looks[self.author], 19)
        if self.points:
            write(painter, line.part(-44), signed(self.points), 20, "right", HEAVY, RIGHT)
        if self.voters:
            label = tr("album.votes")
            indent = text_width(label, 16) + 8
            write(painter, under.band(62, 24), label, 16, "soft", align=LEFT)
            room = under.band(62, 27).part(indent)
            cells = room.part(0, min(room.w, 29 * len(self.voters))).grid(len(self.voters), 1, 2)
            for cell, voter in zip(cells, self.voters, strict=True):
                token(painter, cell, self.looks[voter])


@dataclass(frozen=True)
class AlbumPage:
    view: SubtextoView
    looks: Mapping[str, int]

    @property
    def clues(self) -> list[Clue]:
        now = self.view.latest
        assert now is not None and now.layout is not None and now.reveal is not None
        reveal, drawings = now.reveal, {"": now.layout.dealer, **now.layout.lettered}
        on_paper = not any(drawing.strokes for drawing in drawings.values())
        clues, counted = [], set()
        for letter, author in {"": now.dealer, **reveal.authors}.items():
            clues.append(
                Clue(
                    letter,
                    author,
                    reveal.word_at(letter) if letter else reveal.words[author],
                    None if on_paper else drawings[letter],
                    letter in ("", reveal.partner_letter),
                    0 if author in counted else reveal.points.get(author, 0),
                    tuple(name for name, vote in reveal.votes.items() if vote == letter),
                    self.looks,
                )
            )
            counted.add(author)
        return clues

    @property
    def heading(self) -> str:
        dealer, *others = self.clues
        partner = next(clue for clue in others if clue.of_the_pair)
        return tr("album.pair", word=dealer.word, names=listing([dealer.author, partner.author]))

    @property
    def totals(self) -> str:
        view = self.view
        totals = " · ".join(
            f"{isolated(name)} {view.scores[name]}" for name in ranking(view.places)
        )
        return tr("album.totals", totals=totals)


def cells(count: int, area: Box = AREA) -> list[Box]:
    """A box for each clue, in the rows that give the largest sheets."""

    def width(rows: int) -> float:
        return min(area.w / ceil(count / rows), (area.h / rows - _CAPTION) * 4 / 3)

    rows = max((1, 2, 3), key=width)
    used = area.centred(area.w, rows * (width(rows) * 3 / 4 + _CAPTION))
    return used.grid(ceil(count / rows), rows, 0)[:count]
