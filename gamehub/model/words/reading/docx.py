"""Word documents, streamed: the library for them builds the whole tree and has no limits."""

import re
from dataclasses import dataclass, field

from gamehub.model.words.reading.documents import Builder, Document
from gamehub.model.words.reading.job import LOADED, Job
from gamehub.model.words.reading.markup import Walker
from gamehub.model.words.reading.rows import visible

# Styles are named in the language of the Word that made them, less its accents.
_HEADING = re.compile(r"(?:heading|t[ií]?tulo|titre|titolo|berschrift|title|subt\w+?)(\d?)$", re.I)
_LIST = re.compile(r"list(?:bullet|number|aconvi|aconn)\D*(\d?)", re.I)
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": " → "}
# Deleted text, and the copy of a text box that is kept for older programs.
_UNSEEN = ("del", "moveFrom", "Fallback", "rt")
_DEEPEST = 8


@dataclass
class _Paragraph:
    prefix: str = ""
    level: int = 0
    bold: list[str] = field(default_factory=list)
    """The text in bold with which it begins."""
    rest: list[str] = field(default_factory=list)


def docx_document(content: bytes, job: Job) -> Document:
    walker = _Body()
    walker.walk(content, job, 0, LOADED / 2)
    return walker.builder.finished()


def _value(attributes: dict[str, str]) -> str:
    return next((value for key, value in attributes.items() if key.endswith("val")), "")


def _small(digits: str) -> int:
    return min(_DEEPEST, int(digits[:3])) if digits[:3].isdecimal() else 0


class _Body(Walker):
    def __init__(self) -> None:
        super().__init__()
        self.builder = Builder()
        # A text box has paragraphs inside a paragraph.
        self._paragraphs: list[_Paragraph] = []
        self._unseen_depth = self._spanned = 0
        self._bold = self._hidden = False

    def opened(self, name: str, attributes: dict[str, str]) -> None:
        if self._unseen_depth:
            return
        if name in _UNSEEN:
            self._unseen_depth = len(self.path)
        elif name == "p":
            self._paragraphs.append(_Paragraph())
        elif name == "r":
            self._bold = self._hidden = False
        elif name == "tbl":
            self.builder.open_table()
        elif name == "tr":
            self.builder.open_row()
        elif name == "tc":
            self.builder.open_cell()
        elif name == "gridSpan":
            self._spanned = _small(_value(attributes)) - 1
        elif self._paragraphs:
            self._within(self._paragraphs[-1], name, _value(attributes))

    def _within(self, paragraph: _Paragraph, name: str, value: str) -> None:
        if name in _CHARACTERS and self.path[-2] == "r":
            self._write(_CHARACTERS[name])
        elif name in ("b", "vanish") and self.path[-3:-1] == ["r", "rPr"]:
            on = value not in ("0", "false")
            self._bold, self._hidden = (on, self._hidden) if name == "b" else (self._bold, on)
        elif name == "ilvl":
            paragraph.level = _small(value)
        elif name == "numId" and value != "0":
            paragraph.prefix = paragraph.prefix or "- "
        elif name == "pStyle" and (heading := _HEADING.match(value)):
            paragraph.prefix = "#" * min(6, _small(heading[1]) + 1) + " "
        elif name == "pStyle" and (listed := _LIST.match(value)):
            paragraph.prefix, paragraph.level = "- ", max(0, _small(listed[1]) - 1)

    def text(self, text: str) -> None:
        if self.path[-1] == "t" and self._paragraphs and not self._unseen_depth:
            self._write(text)

    def _write(self, text: str) -> None:
        paragraph = self._paragraphs[-1]
        if not self._hidden:
            leads = self._bold and not paragraph.rest and (text == " " or not text.isspace())
            (paragraph.bold if leads else paragraph.rest).append(text)

    def closed(self, name: str) -> None:
        if self._unseen_depth:
            self._unseen_depth *= len(self.path) != self._unseen_depth
        elif name == "p":
            paragraph = self._paragraphs.pop()
            bold, rest = "".join(paragraph.bold), "".join(paragraph.rest)
            # Bold may be all that sets a word apart from its hint.
            apart = bold.strip()[-1:].isalnum() and (bold.endswith(" ") or rest.startswith(" "))
            text = (
                f"**{bold.strip()}** {rest.lstrip(' ')}" if apart and rest.strip() else bold + rest
            )
            indent = "  " * paragraph.level if paragraph.prefix == "- " else ""
            self.builder.paragraph(visible(text), indent + paragraph.prefix)
        elif name == "tc":
            for _ in range(self._spanned):
                self.builder.open_cell()
            self._spanned = 0
        elif name == "tbl":
            self.builder.close_table()
