"""Tells a file's format by its content, and hands it to the reader for that format."""

import re

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading.anki import anki_candidates, is_anki
from gamehub.model.words.reading.archive import xml_parts
from gamehub.model.words.reading.decoding import decoded
from gamehub.model.words.reading.documents import document_candidates
from gamehub.model.words.reading.docx import docx_document
from gamehub.model.words.reading.entries import Candidate
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.json_lists import json_candidates
from gamehub.model.words.reading.json_syntax import is_json
from gamehub.model.words.reading.kvtml import kvtml_candidates
from gamehub.model.words.reading.markdown import markdown_document
from gamehub.model.words.reading.ods import ods_sheets
from gamehub.model.words.reading.pages import page_document
from gamehub.model.words.reading.plain import text_candidates
from gamehub.model.words.reading.rows import most
from gamehub.model.words.reading.sheets import sheet_candidates
from gamehub.model.words.reading.styling import without_html
from gamehub.model.words.reading.xls import xls_sheets
from gamehub.model.words.reading.xlsx import xlsx_sheets

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_NEVER_ONE_LINE = (".xlsx", ".xls", ".ods", ".kvtml", ".docx")
_WORD_DOCUMENT = re.compile(r"word/document\d*\.xml")
_SIGNATURES = {
    b"%PDF-": "reading.pdf",
    b"{\\rtf": "reading.document",
    b"\x89PNG": "reading.binary",
    b"\xff\xd8\xff": "reading.binary",
    b"GIF8": "reading.binary",
    b"\x1f\x8b": "reading.binary",
}
_XML = re.compile(r"[\s\ufeff]*+<(\?xml|!--(?=.{0,2000}?<kvtml)|!doctype|kvtml|svg)", re.I | re.S)
_BREAK = re.compile(r"</?(?:br|p|div|li|[uod]l|table|tr|h[1-6])\b[^<>]*+>", re.I)
_SEPARATED = re.compile(r"[:=;,|–—]| - ")
_OTHER_XML = re.compile(r"[\s\ufeff]*+<\w[^<>]*+>\s*+<\w[^<>]*+>")
_UNQUOTED_LIST = re.compile(r"""[\s\ufeff]*+[\[{]([^\[\]{}"',]*+,[^\[\]{}"']*+)[\]}]\s*+""")
_PAGE = re.compile(
    r"<(!doctype html|html|body)\b|\A[\s\ufeff]*+<(meta|table|[uod]l|h[1-6])\b", re.I
)


def file_candidates(data: bytes, suffix: str, job: Job) -> tuple[str, list[Candidate]]:
    if data.startswith(_ZIP):
        return _zipped(data, job)
    if data.startswith(_OLD_OFFICE):
        if (reason := _old_office(data, suffix)) != "reading.old_excel":
            raise Malformed(reason)
        return sheet_candidates(xls_sheets(data, job), job)
    for signature, reason in _SIGNATURES.items():
        if data.startswith(signature):
            raise Malformed(reason)
    text = decoded(data, job)
    # A list under the wrong suffix is read, but one line of anything is no workbook.
    if suffix in _NEVER_ONE_LINE and not (_XML.match(text) or _is_page(text)):
        line = text.strip()
        if line and "\n" not in line and "\r" not in line:
            raise Malformed("reading.broken")
    return any_text_candidates(text, job)


def any_text_candidates(text: str, job: Job) -> tuple[str, list[Candidate]]:
    if bare := _UNQUOTED_LIST.fullmatch(text):
        text = bare[1]
    if is_json(text):
        return json_candidates(text, job)
    if is_anki(text):
        return anki_candidates(text, job)
    if _is_page(text):
        return document_candidates(page_document(text, job), job)
    if not _XML.match(text):
        if _OTHER_XML.match(without_html(text[:500])):
            raise Malformed("reading.other_format")
        document = markdown_document(text, job)
        return document_candidates(document, job) if document else text_candidates(text, job)
    if "<office:document" in text[:4096]:
        return sheet_candidates(ods_sheets(text.encode("utf-8", "replace"), job, "utf-8"), job)
    return kvtml_candidates(text, job)


def _is_page(text: str) -> bool:
    head = text[:4096]
    if head.lstrip("\ufeff \t\r\n").startswith("<") and _PAGE.search(head):
        return True
    # One line, whose tags do the work of line ends.
    if any(sign in head.strip() for sign in "\t\n\r"):
        return False
    pieces = [piece for piece in _BREAK.split(head) if piece.strip()]
    hinted = [bool(_SEPARATED.search(without_html(piece))) for piece in pieces]
    return len(pieces) > 1 and (most(hinted) or (len(pieces) > 2 and not any(hinted)))


def _zipped(data: bytes, job: Job) -> tuple[str, list[Candidate]]:
    parts = xml_parts(data)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise Malformed("reading.locked")
    if "content.xml" in parts:
        return sheet_candidates(ods_sheets(parts["content.xml"], job), job)
    if main := next(filter(_WORD_DOCUMENT.fullmatch, parts), None):
        return document_candidates(docx_document(parts[main], job), job)
    if any(name.startswith(("word/", "ppt/")) for name in parts):
        raise Malformed("reading.document")
    if any(name.startswith("xl/workbook") for name in parts):
        return sheet_candidates(xlsx_sheets(parts, job), job)
    raise Malformed("reading.other_format")


def _old_office(data: bytes, suffix: str) -> str:
    """Old Word and Excel files, and new ones with a password, share one container."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        return "reading.locked"
    workbook = "Workbook".encode("utf-16-le") in data
    if suffix in (".doc", ".ppt") or ("WordDocument".encode("utf-16-le") in data and not workbook):
        return "reading.document"
    return "reading.old_excel"
