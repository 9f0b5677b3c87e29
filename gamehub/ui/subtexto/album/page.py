"""A revealed round as one page: for the album on screen and for its files alike."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import prod

from PySide6.QtGui import QPainter

from gamehub.model.engine.results import ranking
from gamehub.model.ink.drawing import Drawing
from gamehub.model.subtexto.view import SubtextoView
from gamehub.text import isolated, listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, panel, text_width, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import name_tag, token
from gamehub.ui.kit.wording import signed
from gamehub.ui.subtexto.sheets import paint_sheet

AREA = Box(24, 62, 1232, 568)
_ONE_LINE, _TWO_LINES = 24, 46  # A caption's height.
_MOST_ROWS, _VOTER = 3, 26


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
    caption_height: int

    @property
    def caption(self) -> str:
        return f"{isolated(self.author)}: {isolated(self.word)}"

    @property
    def spoken(self) -> str:
        if not self.voters:
            return self.caption
        return f"{self.caption}. {tr('album.voters', names=listing(self.voters))}"

    def paint(self, painter: QPainter, box: Box) -> None:
        """With no label: the table may have voted by letters or by numbers, round by round."""
        width = min(box.w, (box.h - self.caption_height) * 4 / 3)
        sheet = box.centred(width, box.h).band(0, width * 3 / 4)
        edge = "right" if self.of_the_pair else "line"
        ticked = self.of_the_pair and bool(self.letter)
        paint_sheet(painter, sheet, self.drawing, edge=edge, ticked=ticked)
        self._paint_caption(painter, sheet.inset(12, 0).band(sheet.h - 8, self.caption_height + 8))
        top = sheet.band(0, 30)
        if self.points:
            panel(painter, top.part(0, 52), "right", None, 15)
            write(painter, top.part(0, 52), signed(self.points), 20, "on_fill", HEAVY)
        if self.voters:
            self._paint_voters(painter, top.part(56, top.w - 56 - 40 * ticked))

    def _paint_caption(self, painter: QPainter, box: Box) -> None:
        if self.caption_height == _ONE_LINE:
            tag = min(box.w / 2, text_width(self.author, 18) + 44)
            word, author = box.part(0, box.w - tag - 6), box.part(-tag)
        else:
            word, author = box.band(0, 27), box.band(25, 27)
        write(painter, word, self.word, 23, weight=HEAVY, align=LEFT)
        name_tag(painter, author, self.author, self.looks[self.author], 18)

    def _paint_voters(self, painter: QPainter, room: Box) -> None:
        """On the sheet's upper edge. Where they are many, they stand partly behind one another."""
        label = tr("album.votes")
        indent = text_width(label, 16) + 14
        tag = room.part(-min(room.w, indent + _VOTER * len(self.voters) + 6))
        panel(painter, tag, "card", "line", 15, 2)
        write(painter, tag.part(8, indent - 8), label, 16, "soft", align=LEFT)
        faces = tag.part(indent, tag.w - indent - 6)
        step = (faces.w - _VOTER) / max(1, len(self.voters) - 1)
        for number, voter in enumerate(self.voters):
            token(painter, faces.part(step * number, _VOTER), self.looks[voter])


@dataclass(frozen=True)
class AlbumPage:
    view: SubtextoView
    looks: Mapping[str, int]

    @property
    def clues(self) -> list[Clue]:
        """The dealer's and the partner's come first."""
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
                    _caption_height(len(drawings)),
                )
            )
            counted.add(author)
        return sorted(clues, key=lambda clue: not clue.of_the_pair)

    @property
    def heading(self) -> str:
        dealer, partner, *_ = self.clues
        return tr("album.pair", word=dealer.word, names=listing([dealer.author, partner.author]))

    @property
    def totals(self) -> str:
        view = self.view
        totals = " · ".join(
            f"{isolated(name)} {view.scores[name]}" for name in ranking(view.places)
        )
        return tr("album.totals", totals=totals)


def _caption_height(count: int) -> int:
    """Up to six sheets are wide enough for the word and its author to share a line."""
    return _ONE_LINE if count <= 6 else _TWO_LINES


def _widths(columns: tuple[int, ...], area: Box) -> list[float]:
    """The width of columns with so many sheets each. The widest give way until all fit."""
    widths, left, caption = list[float](), area.w, _caption_height(sum(columns))
    for number, rows in enumerate(reversed(columns)):
        widths.insert(0, min((area.h / rows - caption) * 4 / 3, left / (len(columns) - number)))
        left -= widths[0]
    return widths


@lru_cache(maxsize=4)
def cells(count: int, area: Box = AREA) -> list[Box]:
    """A box for each clue, in the columns that best fill the area. The first are the largest."""

    def merit(columns: tuple[int, ...]) -> float:
        """A product, so that no sheet is made tiny for another's sake."""
        return prod(map(pow, _widths(columns, area), columns))

    ways = (
        columns
        for across in range(1, count + 1)
        for columns in combinations_with_replacement(range(1, _MOST_ROWS + 1), across)
        if sum(columns) == count
    )
    columns = max(ways, key=merit)
    widths = _widths(columns, area)
    gap = (area.w - sum(widths)) / (len(columns) + 1)
    boxes, left = [], gap
    for rows, width in zip(columns, widths, strict=True):
        column = area.part(max(0, left), width)
        boxes += column.centred(width, rows * (width * 3 / 4 + _caption_height(count))).grid(
            1, rows, 0
        )
        left += width + gap
    return boxes
