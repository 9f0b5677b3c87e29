"""The card beside the board: the misses, the gallows, and what the variant keeps under it."""

from functools import partial
from math import ceil

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.round import PARTS, Outcome
from gamehub.model.ahorcado.view import RoundView
from gamehub.text import tr
from gamehub.ui.ahorcado.commentary import ledger
from gamehub.ui.kit.art import paint_gallows
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.motion import Motion
from gamehub.ui.kit.paint import shortened, use, write
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import HEAVY, PLAIN

CARD = Box(32, 72, 380, 616)
_INNER = CARD.inset(16, 0)
_UNDER = _INNER.band(478, 130)
_GALLOWS_SHOWN = 10


def draws_a_part(now: RoundView) -> bool:
    costly = (Outcome.MISS, Outcome.WRONG, Outcome.PENALTY)
    return now.event is not None and now.event.outcome in costly


def build_scaffold(stage: Stage, now: RoundView, motion: Motion, *, gentle: bool) -> None:
    def paint_figure(painter: QPainter, box: Box) -> None:
        parts, drawn = now.parts, min(1, motion.at * 1.5) if draws_a_part(now) else 1
        if now.event and now.event.hanged and motion.at < 1:
            parts = PARTS  # The figure is finished before the new gallows goes up.
        paint_gallows(painter, box, parts, drawn, gentle=gentle, saved=now.solver is not None)

    stage.card(CARD)
    stage.label(_INNER.band(10, 56), "  ".join(now.misses), 30, "wrong", HEAVY, name="misses")
    crowded = now.points is not None or now.hanged
    left = tr("ahorcado.left", n=PARTS - now.parts)
    figure = _INNER.band(70, 320 if crowded else 400)
    stage.picture(figure, paint_figure, left, "gallows")
    if not (now.solver or now.lost):
        stage.label(figure.band(figure.h + 4, 30), left, 20, "soft", name="left")
    if now.attempts:
        # The latest few, cut short: an attempt may be as long as a paragraph.
        tried = " · ".join(a if len(a) <= 28 else a[:27] + "…" for a in now.attempts[-PARTS:])
        box = figure.band(figure.h + 34, 52 if crowded else 96)
        stage.label(box, tr("ahorcado.tried", attempts=tried), 20, "wrong", PLAIN, name="attempts")
    if now.points is not None:
        points = tr("ahorcado.chips", n=now.points)
        stage.label(_UNDER.band(0, 32), points, 26, weight=HEAVY, name="points")
        stage.picture(_UNDER.band(34, 48), partial(_paint_chips, now.points))
        stage.label(_UNDER.band(84, 44), ledger(now.event), 20, weight=PLAIN, name="ledger")
    elif now.hanged:
        title = tr("ahorcado.gallery_gentle" if gentle else "ahorcado.gallery")
        stage.label(_UNDER.band(0, 22), title, 18, "soft")
        gallery = partial(_paint_gallery, now.hanged[-_GALLOWS_SHOWN:], gentle)
        stage.picture(_UNDER.band(24, 106), gallery, f"{title}: {', '.join(now.hanged)}", "hanged")


def _paint_chips(points: int, painter: QPainter, box: Box) -> None:
    stacks = ceil(points / 5)
    for stack, cell in enumerate(box.row(stacks, 44, 6)):
        use(painter, "gold", "wood", 1.5)
        for chip in range(min(5, points - 5 * stack)):
            centre = QPointF(cell.centre.x(), cell.bottom - 9 - 7 * chip)
            painter.drawEllipse(centre, max(3, cell.w / 2 - 1), 8)


def _paint_gallery(hanged: tuple[str, ...], gentle: bool, painter: QPainter, box: Box) -> None:
    boxes = box.row(len(hanged), 110, 2) if len(hanged) <= 5 else box.grid(5, 2, 2)
    for cell, name in zip(boxes, hanged, strict=False):
        caption = min(26, cell.h / 3)
        paint_gallows(painter, cell.band(0, cell.h - caption), PARTS, gentle=gentle)
        write(painter, cell.band(cell.h - caption, caption), shortened(name, cell.w, 16), 18)
