"""Tells a file's format by its content, and hands it to the reader for that format."""

import re

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading.archive import xml_parts
from gamehub.model.words.reading.decoding import decoded
from gamehub.model.words.reading.entries import Candidate
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.kvtml import kvtml_candidates
from gamehub.model.words.reading.ods import ods_sheets
from gamehub.model.words.reading.plain import text_candidates
from gamehub.model.words.reading.sheets import sheet_candidates
from gamehub.model.words.reading.xlsx import xlsx_sheets

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_SIGNATURES = {
    b"%PDF-": "reading.pdf",
    b"{\\rtf": "reading.document",
    b"\x89PNG": "reading.binary",
    b"\xff\xd8\xff": "reading.binary",
    b"GIF8": "reading.binary",
    b"\x1f\x8b": "reading.binary",
}
_XML = re.compile(r"[\s\ufeff]*+<(\?xml|!--|!doctype|kvtml|html|svg)", re.I)
_JSON = re.compile(r'[\s\ufeff]*+(\{\s*+"|\[\s*+[{"])')


def file_candidates(data: bytes, suffix: str, job: Job) -> tuple[str, list[Candidate]]:
    if data.startswith(_ZIP):
        return _zipped(data, job)
    if data.startswith(_OLD_OFFICE):
        raise Malformed(_old_office(data, suffix))
    for signature, reason in _SIGNATURES.items():
        if data.startswith(signature):
            raise Malformed(reason)
    text = decoded(data)
    # A list under the wrong suffix is read, but one line of anything is no workbook.
    if suffix in (".xlsx", ".ods", ".kvtml") and not _XML.match(text):
        line = text.strip()
        if line and "\n" not in line and "\r" not in line:
            raise Malformed("reading.broken")
    return any_text_candidates(text, job)


def any_text_candidates(text: str, job: Job) -> tuple[str, list[Candidate]]:
    if _JSON.match(text):
        raise Malformed("reading.other_format")
    if not _XML.match(text):
        return text_candidates(text, job)
    head = text[:4096]
    if "<office:document" in head:
        return sheet_candidates(ods_sheets(text.encode("utf-8", "replace"), job, "utf-8"), job)
    if "<html" in head.lower():
        raise Malformed("reading.other_format")
    return kvtml_candidates(text, job)


def _zipped(data: bytes, job: Job) -> tuple[str, list[Candidate]]:
    parts = xml_parts(data)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise Malformed("reading.locked")
    if "content.xml" in parts:
        return sheet_candidates(ods_sheets(parts["content.xml"], job), job)
    if any(name.startswith(("word/", "ppt/")) for name in parts):
        raise Malformed("reading.document")
    if any(name.startswith("xl/workbook") for name in parts):
        return sheet_candidates(xlsx_sheets(parts, job), job)
    raise Malformed("reading.other_format")


def _old_office(data: bytes, suffix: str) -> str:
    """Old Word and Excel files, and new ones with a password, share one container."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        return "reading.locked"
    if suffix in (".doc", ".ppt") or "WordDocument".encode("utf-16-le") in data:
        return "reading.document"
    return "reading.old_excel"
