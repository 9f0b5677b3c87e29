"""The sizes of paper, and which one a region uses."""

from enum import StrEnum

from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize

from gamehub.ui.kit.box import Box

# In points. Printers and photocopiers lose less than this.
MARGIN = 40
# 419 is Latin America as a whole.
_LETTER_REGIONS = "419 BO BZ CA CL CO CR DO GT HN MX NI PA PH PR SV US VE"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def layout(self) -> QPageLayout:
        sizes = QPageSize.PageSizeId
        size = QPageSize(sizes.A4 if self is Paper.A4 else sizes.Letter)
        return QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF(*[MARGIN] * 4))

    @property
    def area(self) -> Box:
        """What lies inside the margins, in points."""
        inside = self.layout.paintRectPoints()
        return Box(0, 0, inside.width(), inside.height())


def usual_paper(locale: QLocale) -> Paper:
    region = QLocale.territoryToCode(locale.territory())
    return Paper.LETTER if region in _LETTER_REGIONS.split() else Paper.A4
