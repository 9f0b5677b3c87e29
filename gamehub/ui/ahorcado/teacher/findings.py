"""What stands beside the report: the words to teach again, who needs help, and the mistakes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.together.mistakes import Mistake, common_mistakes
from gamehub.model.ahorcado.together.report import ClassReport, Tally
from gamehub.model.ahorcado.together.report_rows import mistake_text
from gamehub.text import isolated, tr
from gamehub.ui.ahorcado.teacher.marks import summed_up
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, RIGHT, icon, shortened, text_width, write
from gamehub.ui.kit.theme import HEAVY, PLAIN

_LINES, _SIZE = 4, 18
# A row of the whole list, and then its line on the card with the figure that ends it.
Texts = Callable[[], tuple[str, str, str, str]]


@dataclass(frozen=True)
class Finding:
    """A card, and the whole list behind it. `key` is that of its title."""

    key: str
    rows: Sequence[Texts]

    def spoken(self) -> str:
        said = (": ".join(row()[:2]) for row in self.rows[:_LINES])
        return ". ".join(said) or tr(f"{self.key}_none")

    def paint(self, painter: QPainter, box: Box) -> None:
        inner = box.inset(18, 10)
        head, lines = inner.band(0, 34), inner.band(36, inner.h - 38).grid(1, _LINES, 0)
        write(painter, head.part(0, head.w - 56), tr(self.key), 21, weight=HEAVY, align=LEFT)
        if not self.rows:
            write(painter, inner.band(36, 76), tr(f"{self.key}_none"), _SIZE, "soft", PLAIN, LEFT)
            return
        write(painter, head.part(-60, 42), str(len(self.rows)), 19, "action", HEAVY, RIGHT)
        icon(painter, head.part(-14), "right", "action")
        for line, row in zip(lines, self.rows, strict=False):
            text, figure = row()[2:]
            room = line.w - text_width(figure, 16, PLAIN) - 12
            write(painter, line, shortened(text, room, _SIZE), _SIZE, align=LEFT)
            write(painter, line, figure, 16, "soft", PLAIN, RIGHT)


def findings(report: ClassReport) -> tuple[Finding, ...]:
    return (
        Finding("teacher.words", [partial(_tallied, *w) for w in report.to_teach_again.items()]),
        Finding("teacher.pupils", [partial(_behind, *p) for p in report.in_need_of_help.items()]),
        Finding("teacher.mistakes", [partial(_mistaken, m) for m in common_mistakes(report)]),
    )


def _tallied(what: str, tally: Tally) -> tuple[str, str, str, str]:
    return what, summed_up(tally), what, f"{tally.solved}/{tally.tried}"


def _behind(pupil: str, tally: Tally) -> tuple[str, str, str, str]:
    """It counts the untouched words too, since they may be why the pupil is listed."""
    return pupil, summed_up(tally), pupil, f"{tally.solved}/{tally.tried + tally.untouched}"


def _mistaken(mistake: Mistake) -> tuple[str, str, str, str]:
    wrong = mistake_text(mistake, tr)
    whole = f"{wrong} · {tr('teacher.n_people', n=mistake.pupils)}"
    line = f"{isolated(shortened(mistake.entry, 110, _SIZE))}: {wrong}"
    return mistake.entry, whole, line, f"×{mistake.pupils}"
