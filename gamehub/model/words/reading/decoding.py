"""Bytes to text, in whichever encoding they were saved."""

import codecs
import re

from gamehub.model.refusals import Malformed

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
_STRAY_BYTES = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}


def decoded(data: bytes) -> str:
    """The text, still with its byte-order mark if it has one."""
    wide = _wide_encoding(data)
    head = data[:_HEAD].decode(wide or "latin-1", "replace")
    if len(_CONTROL.findall(head)) * 30 > len(head):
        raise Malformed("reading.binary")
    try:
        return data.decode(wide or "utf-8")
    except UnicodeDecodeError:
        if wide:
            raise Malformed("reading.broken") from None
        return _legacy(data)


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


def _legacy(data: bytes) -> str:
    if declared := _DECLARED.match(data):
        try:
            return data.decode(declared[1].decode(), "replace")
        except LookupError:
            pass
    if data.startswith(codecs.BOM_UTF8) or _UTF8_LATIN.search(data):
        # UTF-8 to which an older editor has added lines.
        return data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)
    if not _WINDOWS_ACCENT.search(data):
        for accent, encoding in _OLDER:
            if accent.search(data):
                return data.decode(encoding)
    return data.decode("cp1252", "replace")
