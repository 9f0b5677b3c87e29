"""Writes a PDF on a worker without holding up the window.

Called from Python, `QPdfWriter.newPage` keeps the interpreter's lock for as long as it takes to
compress a page. `QTextDocument.print_` lets go of it, so the pages are given as a document's own.
"""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)

# It paints from the origin, on a page of that size.
PaintPage = Callable[[QPainter, QSizeF], object]

_WIDE_A4 = QPageLayout(
    QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Landscape, QMarginsF(14, 14, 14, 14)
)


class _PaintedPages(QAbstractTextDocumentLayout):
    def __init__(self, document: QTextDocument, pages: Sequence[PaintPage]) -> None:
        super().__init__(document)
        self._pages = pages
        self.error: BaseException | None = None

    def pageCount(self) -> int:
        return len(self._pages)

    def documentChanged(self, position: int, removed: int, added: int) -> None:
        pass

    def draw(self, painter: QPainter, context: QAbstractTextDocumentLayout.PaintContext) -> None:
        """Paints the page that the clip picks out. The pages lie one under another."""
        if self.error is not None:
            return
        page = context.clip
        painter.translate(page.topLeft())
        try:
            self._pages[round(page.top() / page.height())](painter, page.size())
        except BaseException as error:  # It cannot pass through Qt.
            self.error = error


def pdf_bytes(
    title: str, width: float, pages: Sequence[PaintPage], paper: QPageLayout = _WIDE_A4
) -> bytes:
    """A PDF, in units of which a page is `width` wide. A page may raise, to stop."""
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(file)
    pdf.setTitle(title)
    pdf.setCreator("GameHub")
    pdf.setPageLayout(paper)
    document = QTextDocument()
    document.setDocumentLayout(layout := _PaintedPages(document, pages))
    document.setPageSize(QSizeF(width, width * pdf.height() / pdf.width()))
    document.print_(pdf)
    if layout.error is not None:
        raise layout.error
    return bytes(file.data().data())
