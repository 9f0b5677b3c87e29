"""Web pages, Word documents by way of HTML, and PDFs."""

import io
import re
from html.parser import HTMLParser

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading.document import BREAK, CLOSE, OPEN, Document, Kind, Row, Sheet
from gamehub.model.words.reading.formats.markup import EMPHASIS
from gamehub.model.words.reading.formats.plain_text import typed_row, typed_rows

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_NESTING = ("ul", "ol", "dd", "blockquote")
_BLOCKS = (*_HEADINGS, *_NESTING, "p", "div", "br", "li", "dt", "caption", "section", "pre")
_UNSEEN = ("script", "style", "title", "nav", "footer", "button", "select", "svg")
_SOURCE_SPACE = re.compile(r"[ \t]*+\n\s*+")
_WORD_STYLES = "p[style-name='Title'] => h1:fresh\nu => u"


def from_html(text: str) -> Document:
    page = _Page()
    page.feed(text)
    page.close()
    page.end_table()
    page.end_line()
    return Document([Sheet("", page.rows)])


def from_docx(data: bytes) -> Document:
    import mammoth

    page = mammoth.convert_to_html(
        io.BytesIO(data),
        style_map=_WORD_STYLES,
        ignore_empty_paragraphs=False,
        convert_image=lambda _: [],
    )
    return from_html(page.value)


def from_pdf(data: bytes) -> Document:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    try:
        pages = [page for page in PdfReader(io.BytesIO(data)).pages if "/Contents" in page]
        text = "\n".join(page.extract_text(extraction_mode="layout") for page in pages)
    except (DependencyError, FileNotDecryptedError):
        raise Malformed("reading.locked") from None
    if not text.strip():
        raise Malformed("reading.pdf_without_text")
    return Document([Sheet("", typed_rows(line.strip() for line in text.splitlines()))])


class _Page(HTMLParser):
    """Numbers its rows in order, since a page has no lines that its reader sees."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._pieces: list[str] = []
        self._cells: list[str] = []
        self._block = self._unseen = ""
        self._depth = self._emphasis = self._table = self._span = 0
        self._gap = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag in EMPHASIS:
            self._pieces.append(OPEN * (not self._emphasis))
            self._emphasis += 1
        elif tag == "table":
            self.end_table()
            self.end_line()
            self._table = len(self.rows) + 1
        elif tag == "tr":
            self._end_row()
        elif tag in ("td", "th"):
            self._end_cell()
            self.end_line()
            span = dict(attrs).get("colspan") or ""
            self._span = int(span) if span.isdecimal() and 0 < int(span[:3]) < 100 else 1
        elif tag in _BLOCKS:
            self.end_line()
            self._depth += tag in _NESTING
            if tag in (*_HEADINGS, "li"):
                self._block = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        elif tag in EMPHASIS and self._emphasis:
            self._emphasis -= 1
            self._pieces.append(CLOSE * (not self._emphasis))
        elif tag == "table":
            self.end_table()
        elif tag in _BLOCKS and tag != "br":
            self._gap |= tag == "p" and not self._span and not "".join(self._pieces).strip()
            self.end_line()
            self._depth -= tag in _NESTING and self._depth > 0
            self._block = ""

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._pieces.append(_SOURCE_SPACE.sub(" ", data))

    def _taken_text(self) -> str:
        text, self._pieces = "".join(self._pieces), []
        return text.replace(CLOSE + OPEN, "").replace(OPEN + CLOSE, "").strip()

    def end_line(self) -> None:
        if self._span:
            self._pieces.append(BREAK)
        elif text := self._taken_text():
            self._add_line(text)

    def _add_line(self, text: str) -> None:
        row = typed_row(len(self.rows) + 1, text, self._gap)
        if self._block in _HEADINGS:
            row = row._replace(kind=Kind.HEADING, depth=int(self._block[1]))
        else:
            row = row._replace(depth=self._depth, listed=row.listed or self._block == "li")
        self.rows.append(row)
        self._gap = False

    def _end_cell(self) -> None:
        if self._span:
            self._cells += [self._taken_text(), *[""] * (self._span - 1)]
            self._span = 0

    def _end_row(self) -> None:
        self._end_cell()
        cells, self._cells, self._block = self._cells, [], ""
        columns = [[*filter(str.strip, cell.split(BREAK))] for cell in cells]
        heights = {len(column) for column in columns if column}
        # A table that only lays out the page has whole columns of the list in its cells.
        if min(heights, default=0) < 4:
            records = [tuple(cells)] if heights else []
        elif len(heights) == 1 and all(columns):
            records = list(zip(*columns, strict=True))
        else:
            records = [(line,) for column in columns for line in column]
        for record in records:
            self.rows.append(Row(len(self.rows) + 1, record, table=self._table))

    def end_table(self) -> None:
        self._end_row()
