"""An answer as a sign and in words. No two marks differ by colour alone."""

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.together.report import Answer, Mark, Tally
from gamehub.text import tr
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, icon, panel, polygon, use, write

# The fill in the light theme and in the dark one, the ink, and the glyph.
_LOOKS = {
    Mark.SOLVED: ("#D5EFE1", "#1D4238", "right", "tick"),
    Mark.UNSOLVED: ("#FAD9D0", "#57292A", "wrong", "cross"),
    Mark.UNTOUCHED: ("card", "card", "soft", "more"),
    Mark.ABSENT: ("paper", "paper", "soft", "minus"),
}


def paint_mark(painter: QPainter, box: Box, mark: Mark, faults: int | None = None) -> None:
    light, dark, ink, glyph = _LOOKS[mark]
    edge = "line" if mark is Mark.UNTOUCHED else None
    panel(painter, box, dark if theme.is_dark() else light, edge, 10)
    sign = box.centred(18 if faults is None else 40, 18)
    icon(painter, sign.part(0, 18), glyph, ink)
    if faults is not None:
        write(painter, sign.part(25, 20).inset(0, -5), str(faults), 19, "ink", align=LEFT)


def paint_corner(painter: QPainter, box: Box) -> None:
    """Marks a cell that has wrong answers, as a spreadsheet marks one with a note."""
    right, top = box.right - 3, box.y + 3
    use(painter, "ink")
    painter.drawPolygon(polygon(right - 9, top, right, top, right, top + 9))


def verdict(answer: Answer) -> str:
    said = tr(f"teacher.{answer.mark}")
    return f"{said}, {tr('lists.hard_faults', n=answer.faults)}" if answer.faults else said


def faults(answer: Answer) -> list[str]:
    """The missed letters, the forbidden vowels, and then each wrong answer."""
    vowels = answer.vowels
    said = [
        answer.misses and f"{tr('report.misses')}: {' '.join(answer.misses)}",
        vowels and tr("lesson.vowels", n=len(vowels), letters=" ".join(vowels)),
        *(tr("lesson.attempt", text=attempt) for attempt in answer.attempts),
    ]
    return [*filter(None, said)]


def summed_up(tally: Tally) -> str:
    """What was solved, with what was not tried counted apart."""
    said = [
        tr("teacher.solved_of", solved=tally.solved, n=tally.tried),
        tally.untouched and tr("teacher.n_untouched", n=tally.untouched),
        tally.absent and tr("teacher.n_absent", n=tally.absent),
    ]
    return " · ".join(part for part in said if part)
