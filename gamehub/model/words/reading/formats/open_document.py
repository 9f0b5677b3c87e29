"""LibreOffice's ODS and ODT. Their XML has each cell as it is shown."""

import html
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.document import BREAK, Document, Sheet, table_rows
from gamehub.model.words.reading.formats.pages import from_html

_TAGS = {"p": "p", "h": "h2", "list": "ul", "list-item": "li", "line-break": "br"}
_TAGS |= {"table": "table", "table-row": "tr", "table-cell": "td", "covered-table-cell": "td"}
_SPACES = {"s": " ", "tab": "\t"}
_UNSEEN = ("annotation", "note", "tracked-changes", "table-of-content")
_MANIFEST = "META-INF/manifest.xml"


def from_archive(archive: zipfile.ZipFile) -> Document:
    if _MANIFEST in archive.namelist() and b"encryption-data" in archive.read(_MANIFEST):
        raise Malformed("reading.locked")
    with archive.open("content.xml") as content:
        return from_tree(ElementTree.parse(content).getroot())


def from_tree(root: Element) -> Document:
    styles = {_attribute(style, "name"): style for style in root.iterfind(".//{*}style")}
    if (text := root.find("{*}body/{*}text")) is not None:
        bold = {name for name, style in styles.items() if _has(style, "font-weight", "bold")}
        return from_html("".join(_as_html(text, bold)))
    tables = root.findall("{*}body/{*}spreadsheet/{*}table")
    if not tables:
        raise Malformed("reading.other_format")
    hidden = {name for name, style in styles.items() if _has(style, "display", "false")}
    shown = [table for table in tables if _attribute(table, "style-name") not in hidden]
    return Document([Sheet(_attribute(t, "name"), table_rows(_records(t))) for t in shown])


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


def _has(style: Element, name: str, value: str) -> bool:
    return any(_attribute(properties, name) == value for properties in style)


def _as_html(element: Element, bold: set[str]) -> Iterator[str]:
    name = _name(element)
    if name not in _UNSEEN:
        tags = [_TAGS.get(name, "span"), *["b"] * (_attribute(element, "style-name") in bold)]
        yield from (f"<{tag}>" for tag in tags)
        yield _SPACES.get(name) or html.escape(element.text or "")
        for child in element:
            yield from _as_html(child, bold)
        yield from (f"</{tag}>" for tag in reversed(tags))
    yield html.escape(element.tail or "")


def _records(table: Element) -> Iterator[tuple[int, list[str]]]:
    number = 1
    for row in table.iterfind(".//{*}table-row"):
        cells: list[str] = []
        for cell in row:
            times = int(_attribute(cell, "number-columns-repeated") or 1)
            text = BREAK.join("".join(_text(p)) for p in cell if _name(p) == "p")
            cells += [text] * min(times, limits.MAX_COLUMNS - len(cells))
        while cells and not cells[-1].strip():
            cells.pop()
        times = int(_attribute(row, "number-rows-repeated") or 1)
        if cells:
            yield from ((number + copy, cells) for copy in range(times))
        number += times


def _text(element: Element) -> Iterator[str]:
    yield " " if _name(element) in (*_SPACES, "line-break") else element.text or ""
    for child in element:
        yield from _text(child)
        yield child.tail or ""
