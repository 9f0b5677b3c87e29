"""Stage 1: a file becomes rows of cells. Its format is told by its content, never by its name."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from gamehub.model.refusals import Malformed
from gamehub.model.words.list_file import is_list_file, read_list_file
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.document import Document
from gamehub.model.words.reading.formats import (
    anki,
    exports,
    glossaries,
    json_lists,
    open_document,
    pages,
    plain_text,
    workbooks,
)

_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32"
_ENCODINGS += " cp1252 cp1250 cp1251 cp1253 mac-roman cp850"
# What Excel saves in Spanish and English, and the share of the best score that makes it a rival.
_USUAL, _CLOSE = "cp1252", 0.5
_ZIP, _OLD_OFFICE = b"PK", b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_PAGE = re.compile(
    r"(<[?!][^<>]*+>\s*+)*<(!doctype html|html|head|body|meta|table|[uod]l|h[1-6])\b"
    r"|<(p|div)\b[^\t]*?>\s*+<(p|div|[uo]l|table)\b(?![^\t]*\t)",
    re.I,
)
_WORD = re.compile(r"[^\s,;]+")
_XML = re.compile(r"<(\?xml|!doctype|kvtml|glossary|svg)", re.I)


def load_bytes(data: bytes, language: str = "", not_in: str = "") -> Document:
    """Nothing here bounds time or memory: give a user's file to `child.load_file` instead.

    `language` is that of dates in cells. `not_in` has encodings to rule out, parted by spaces.
    """
    is_zip = data.startswith((_ZIP + b"\3\4", _ZIP + b"\5\6"))
    if len(data) > (limit := limits.MAX_ZIP_BYTES if is_zip else limits.MAX_FILE_BYTES):
        raise limits.too_big(limit)
    with _errors_as_refusals():
        if is_zip:
            return _zipped(data, language)
        if data.startswith(_OLD_OFFICE):
            return _old_office(data, language)
        if data.startswith(b"%PDF-"):
            return pages.from_pdf(data)
        if data.startswith(b"{\\rtf"):
            raise Malformed("reading.document")
        if is_list_file(data):
            return Document([], sent=read_list_file(data))
        return exports.from_csv(data) or _encoded(data, not_in)


def load_text(text: str) -> Document:
    text = re.sub(r"\r+\n?", "\n", text).replace("\ufeff", "")
    start = text.lstrip()[:4096]
    with _errors_as_refusals():
        if _is_page(start):
            return pages.from_html(text)
        if _XML.match(start):
            return glossaries.from_xml(text)
        if anki.is_text_export(start):
            return anki.from_text_export(text)
        return json_lists.from_json(text) or plain_text.from_text(text)


def _is_page(start: str) -> bool:
    """Markdown may begin with a line of HTML too."""
    lines = [line for line in start.split("\n") if line.strip()]
    is_whole = re.search("<(!doctype|html|body)", start, re.I)
    return bool(_PAGE.match(start)) and (
        bool(is_whole) or 2 * sum("<" in x for x in lines) > len(lines)
    )


@contextmanager
def _errors_as_refusals() -> Iterator[None]:
    try:
        yield
    except Malformed:
        raise
    except (MemoryError, RecursionError):
        raise limits.too_complex() from None
    except Exception as error:  # A library can raise nearly anything at a damaged file.
        raise Malformed("reading.broken") from error


def _encoded(data: bytes, not_in: str) -> Document:
    """Where the usual encoding is a close second, both are kept, for the user to choose."""
    import chardet

    best, *others = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) or 1,
        compat_names=False,
        include_encodings=_ENCODINGS.split(),
        exclude_encodings=not_in.split() or None,
    )
    if not best["encoding"] or data.startswith(_PICTURES):
        raise Malformed("reading.binary")
    document = load_text(text := data.decode(best["encoding"]))
    close = [
        each["encoding"] for each in others if each["confidence"] > _CLOSE * best["confidence"]
    ]
    if _USUAL not in close:
        return document
    usual = data.decode(_USUAL, "replace")
    words = zip(_WORD.findall(text), _WORD.findall(usual), strict=False)
    for one, other in words:
        if one != other:
            return document._replace(spelling=one, rival=load_text(usual)._replace(spelling=other))
    return document


def _zipped(data: bytes, language: str) -> Document:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if any(name.startswith("xl/workbook") for name in names):
            return workbooks.from_xlsx(data, language)
        if any(name.startswith("word/") for name in names):
            return pages.from_docx(data)
        if "content.xml" in names:
            return open_document.from_archive(archive)
        if any(name.startswith("collection.anki2") for name in names):
            return anki.from_package(archive)
    raise Malformed("reading.other_format")


def _old_office(data: bytes, language: str) -> Document:
    """Old Word and Excel files, and new ones with a password, share one container."""

    def has_part(name: str) -> bool:
        return name.encode("utf-16-le") in data

    if has_part("EncryptedPackage"):
        raise Malformed("reading.locked")
    if has_part("Document") and not (has_part("Workbook") or has_part("Book")):
        raise Malformed("reading.document")
    return workbooks.from_xls(data, language)
