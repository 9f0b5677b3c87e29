"""An evening's keepsake: two pages on white paper, to print and keep."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QMarginsF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter

from gamehub.session.evening.memories import Memories
from gamehub.text import isolated, tr
from gamehub.ui.evening.acts import Mention, paint_happy, paint_medal, why_drawn, why_solved
from gamehub.ui.evening.ceremony import how_it_was_won, keepsake_title, mentions
from gamehub.ui.evening.score_sheet import HEAD, ScoreSheet
from gamehub.ui.evening.wording import crowned
from gamehub.ui.ink.printing import place_drawing, rationed
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.paint import LEFT, panel, write
from gamehub.ui.kit.pdf import pdf_bytes
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.pages.home import paint_crown
from gamehub.ui.show.sheets import sheet_in

_WIDTH, _HEADING = 860, 56
_INK_BYTES = 500_000  # For each drawing, so that the file can be sent by mail or in a chat.
_MOST_IN_A_COLUMN = 16


def keepsake_pdf(memories: Memories, report: Callable[[int, int], object]) -> bytes:
    pages, title = (_paint_crown_page, _paint_memories), keepsake_title(memories)

    def paint(number: int, painter: QPainter, size: QSizeF) -> None:
        pause = partial(report, number, len(pages))
        pause()
        page = Box(0, 0, size.width(), size.height())
        panel(painter, page, None, "gold", 26, 4)
        write(painter, page.band(22, 44), title, 28, "soft")
        with rationed(_INK_BYTES, pause):
            pages[number](painter, page.inset(32, 0).band(72, page.h - 100), memories)

    a4, upright = QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait
    paper = QPageLayout(a4, upright, QMarginsF(28, 28, 28, 28))
    with theme.on_light_paper():
        return pdf_bytes(title, _WIDTH, [partial(paint, at) for at in range(len(pages))], paper)


def _paint_faces(painter: QPainter, area: Box, looks: Sequence[int], tallest: float) -> None:
    for cell, look in zip(crowd_boxes(area, len(looks), 1, tallest), looks, strict=True):
        paint_happy(look, painter, cell)


def _paint_crown_page(painter: QPainter, page: Box, memories: Memories) -> None:
    standings, looks = memories.standings, memories.looks
    sheet, champions = ScoreSheet(standings, memories.outcomes, looks), standings.leaders
    count = 1 + (len(looks) > _MOST_IN_A_COLUMN)
    table = min(620, HEAD + 60 * ceil(len(looks) / count))
    write(painter, page.band(0, 76), crowned(champions), 54, weight=HEAVY)
    write(painter, page.band(74, 36), how_it_was_won(memories), 26, "soft")
    scene = page.band(116, page.h - table - 132)
    others = [look for name, look in looks.items() if name not in champions]
    floor = min(130, scene.h / 3) * bool(others)
    cells = crowd_boxes(scene.band(0, scene.h - floor - 8), len(champions), 0.8, 460)
    for cell, name in zip(cells, champions, strict=True):
        side = min(cell.w, cell.h / 1.22)
        face = cell.centred(side, cell.h).band(cell.h - side, side)
        paint_happy(looks[name], painter, face)
        paint_crown(painter, face.centred(0.52 * side, side).band(-0.22 * side, 0.37 * side))
    _paint_faces(painter, scene.band(scene.h - floor, floor), others, 110)
    for head, lines in sheet.columns(page.band(page.h - table, table), count):
        sheet.paint_head(painter, head)
        for line, name in lines:
            sheet.paint_line(name, painter, line)


def _section(painter: QPainter, box: Box, heading: str) -> Box:
    write(painter, box.band(6, _HEADING - 12), tr(heading), 32, "action", HEAVY)
    return box.band(_HEADING, box.h - _HEADING)


def _paint_memories(painter: QPainter, page: Box, memories: Memories) -> None:
    drawings, words, awards = memories.drawings, memories.words, mentions(memories)
    columns = 2 if len(awards) <= 16 else 3
    rows, below = ceil(len(awards) / columns), 330 * bool(drawings) + 170 * bool(words)
    top = min(page.h - below, _HEADING + 130 * rows) if awards else 0
    gap = (page.h - below - top) / 4  # What is left over is shared out.
    page = page.band(gap / 2, page.h - gap / 2)
    if awards:
        cells = _section(painter, page.band(0, top), "evening.awards").grid(columns, rows, 8)
        for cell, mention in zip(cells, awards, strict=False):
            _paint_award(painter, cell, mention)
    if drawings:
        area = _section(painter, page.band(top + gap + 8, 322), "evening.best_drawings")
        for cell, best in zip(area.row(len(drawings), 256, 14), drawings, strict=True):
            picture, sheet = best.picture, sheet_in(cell.band(0, cell.h - 72))
            place_drawing(painter, picture.drawing, sheet.inset(8, 6).rect)
            panel(painter, sheet, None, "line", 12, 3)
            said = f"{isolated(picture.word)} · {why_drawn(best)}"
            _sign(painter, cell, said, picture.author, memories.looks[picture.author])
        top += gap + 330
    if words:
        area = _section(painter, page.band(top + gap + 8, 162), "evening.best_words")
        for cell, word in zip(area.row(len(words), 256, 14), words, strict=True):
            write(painter, cell.band(0, cell.h - 64), word.word, 34, weight=HEAVY)
            _sign(painter, cell, why_solved(word), word.seat, word.look)


def _sign(painter: QPainter, cell: Box, said: str, name: str, look: int) -> None:
    write(painter, cell.band(cell.h - 66, 28), said, 19, "soft")
    name_tag(painter, cell.band(cell.h - 36, 36), name, look, centred=True)


def _paint_award(painter: QPainter, box: Box, mention: Mention) -> None:
    panel(painter, box, None, "gold", 16)
    side = min(box.h - 12, box.w / 4.4)
    _paint_faces(painter, box.part(8, side).inset(0, 6), mention.looks, side)
    paint_medal(painter, box.part(-36, 27).band(2, 36))
    words = box.part(side + 16, box.w - side - 24).centred(box.w - side - 24, min(box.h - 8, 100))
    title, who, why = words.grid(1, 3, 0)
    write(painter, title.part(0, title.w - 30), mention.title, 22, "ink", HEAVY, LEFT)
    write(painter, who, mention.who, 19, "action", HEAVY, LEFT)
    write(painter, why, mention.why, 15, "soft", PLAIN, LEFT)
