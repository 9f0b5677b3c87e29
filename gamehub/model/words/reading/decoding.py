"""Bytes to text, in whichever encoding they were saved."""

import codecs
import re

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.result import Option

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_HEAD = 8192
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
_DECLARED = re.compile(rb"\s*<\?xml[^>]{0,80}encoding=[\"']((?:iso|windows|koi8)[\w-]{1,12})", re.I)
_UTF8_LATIN = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_WINDOWS_ACCENT = re.compile(rb"[\xe1\xe9\xed\xf3\xfa\xf1]")
# Excel's "CSV (Macintosh)" and "CSV (MS-DOS)": accents that as Windows-1252 would be ‡ Ž ¢ ¤.
_OLDER = (
    (re.compile(rb"[a-z][\x87\x8e\x9f]"), "mac-roman"),
    (re.compile(rb"[a-z][\x82\xa2\xa4]"), "cp850"),
)
_UTF8_RUN = re.compile(rb"(?:[\xce-\xd1][\x80-\xbf]){3}")
_CODE_PAGES = {
    "cp1252": "reading.western",
    "cp1250": "reading.central",
    "cp1251": "reading.cyrillic",
    "cp1253": "reading.greek",
}
_HIGH_RUN = re.compile(rb"[\xb8-\xfe]{3,}")
# Polish and Czech letters inside a word, which as Windows-1252 would be ³ ¹ ¿ æ ø ì.
_CENTRAL = re.compile(
    rb"[a-z][\xb3\xb9\xbf][a-z]|\xb3[a-z]|[a-z]\xb9|\x9c[\xe6cmnlw]|\xf8[\xed\xec\xe1]|[dtnmvbp]\xec[a-z]"
)
_COMMONEST = {"cp1251": "оеаинтсрлкв", "cp1253": "αοιετσνηςρκ"}
# Each alphabet read as the other: ς inside a word or σ at its end, and ь or ы to begin one.
_UNLIKELY = {
    "cp1251": re.compile(r"\b[ьыъ]|[аеиоуэюя][ьы]|[бвгджзклмнпрстфхцчшщ]{4}|[бвгджзклмнпрстфх]й"),
    "cp1253": re.compile(r"ς\w|[βγδζθκλμξπστφχψ]\b|[ΰϊϋ\ufffd]"),
}
# UTF-8 that some program took for Windows-1252, and saved so: `Ã±andÃº`.
_GARBLED = re.compile("Ã[\x81\x8d\xa0-\xbc‰“š‘]|Â[¿¡]")
_STRAY_BYTES = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
_AS_BYTES = {ord(character): code - 0xDC00 for code, character in _STRAY_BYTES.items()}


def decoded(data: bytes, job: Job | None = None) -> str:
    """The text, still with its byte-order mark if it has one."""
    wide = _wide_encoding(data)
    head = data[:_HEAD].decode(wide or "latin-1", "replace")
    if len(_CONTROL.findall(head)) * 30 > len(head):
        raise Malformed("reading.binary")
    try:
        return _mended(data.decode(wide or "utf-8"))
    except UnicodeDecodeError:
        if wide:
            raise Malformed("reading.broken") from None
        return _legacy(data, job or Job(None, None))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in Latin text as a zero in every other byte.
    even, odd = data[0:_HEAD:2], data[1:_HEAD:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if len(high) > 1 and high.count(0) > 0.7 * len(high) and low.count(0) < 0.1 * len(low):
            return encoding
    return None


def _legacy(data: bytes, job: Job) -> str:
    if declared := _DECLARED.match(data):
        try:
            return data.decode(declared[1].decode(), "replace")
        except LookupError:
            pass
    foreign = _foreign(data[: 8 * _HEAD])
    if foreign:
        options = [Option(encoding, label) for encoding, label in _CODE_PAGES.items()]
        return data.decode(job.ask("encoding", "reading.ask_encoding", options, foreign), "replace")
    if data.startswith(codecs.BOM_UTF8) or _UTF8_LATIN.search(data) or _UTF8_RUN.search(data):
        # UTF-8 to which an older editor has added lines.
        return data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)
    if not _WINDOWS_ACCENT.search(data):
        for accent, encoding in _OLDER:
            if accent.search(data):
                return data.decode(encoding)
    return data.decode("cp1252", "replace")


def _foreign(head: bytes) -> str | None:
    """The Windows code page, if it is not that of Western Europe."""
    if head.startswith(codecs.BOM_UTF8) or _UTF8_RUN.search(head):
        return None
    runs = b" ".join(_HIGH_RUN.findall(head))
    if 2 * len(runs) > sum(byte > 127 for byte in head):
        return max(_COMMONEST, key=lambda page: _likeness(runs, page))
    return "cp1250" if _CENTRAL.search(head) and not _UTF8_LATIN.search(head) else None


def _likeness(letters: bytes, page: str) -> int:
    text = letters.decode(page, "replace").lower()
    return sum(map(text.count, _COMMONEST[page])) - 5 * len(_UNLIKELY[page].findall(text))


def _mended(text: str) -> str:
    if not _GARBLED.search(text, 0, 8 * _HEAD) or text.startswith(
        ('\ufeff"Palabra"', '\ufeff"Word"')
    ):
        return text
    try:
        return text.lstrip("\ufeff").translate(_AS_BYTES).encode("latin-1").decode("utf-8")
    except UnicodeError:
        return text
