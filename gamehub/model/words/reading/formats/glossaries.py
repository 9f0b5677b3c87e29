"""Lists in XML: Moodle's glossaries, and the KVTML of KHangMan and Parley."""

from collections.abc import Iterable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading.document import Document, Kind, Row, Sheet, table_rows
from gamehub.model.words.reading.formats import open_document
from gamehub.model.words.reading.formats.markup import without_html


def from_xml(text: str) -> Document:
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise Malformed("reading.broken_at", row=error.position[0]) from None
    if root.tag == "GLOSSARY":
        return _moodle(root)
    if root.tag == "kvtml":
        return _kvtml_2(root) if root.find("entries") is not None else _kvtml_1(root)
    return open_document.from_tree(root)


def _document(title: str | None, names: list[str], records: Iterable[list[str]]) -> Document:
    rows = table_rows(enumerate(([*map(without_html, cells)] for cells in records), 1))
    return Document([Sheet("", [Row(1, tuple(names), Kind.NAMES), *rows])], title or "")


def _moodle(root: Element) -> Document:
    paths = ("CONCEPT", "DEFINITION", "CATEGORIES/CATEGORY/NAME")
    records = ([entry.findtext(path, "") for path in paths] for entry in root.iter("ENTRY"))
    return _document(root.findtext("INFO/NAME"), ["Word", "Definition", "Topic"], records)


def _kvtml_1(root: Element) -> Document:
    sides = [[side for side in entry if side.tag in ("o", "t")] for entry in root.iterfind("e")]
    names = [side.get("l", "") for side in sides[0]] if sides else []
    return _document(root.get("title"), names, ([s.text or "" for s in each] for each in sides))


def _kvtml_2(root: Element) -> Document:
    """A column for each language, and one for the comments, where KHangMan keeps its hints."""
    entries = root.findall("entries/entry")
    keys = sorted({side.get("id", "") for entry in entries for side in entry.iter("translation")})
    languages = {
        each.get("id"): each.findtext("locale") or each.findtext("name", "")
        for each in root.iterfind("identifiers/identifier")
    }

    def cells(entry: Element) -> list[str]:
        texts = {side.get("id", ""): side.findtext("text", "") for side in entry}
        return [*(texts.get(key, "") for key in keys), entry.findtext("translation/comment", "")]

    names = [*(languages.get(key, "") for key in keys), "Hint"]
    return _document(root.findtext("information/title"), names, map(cells, entries))
