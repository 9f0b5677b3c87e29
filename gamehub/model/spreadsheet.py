"""CSV that Excel and LibreOffice open as it is meant, with no cell taken for a formula."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Sequence

# Apostrophes already in front count too, so that taking one off always restores the text.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_LOCALE_SLIST = 0x0C


def guarded(text: str) -> str:
    """The text, after an apostrophe if a spreadsheet would work it out."""
    return "'" + text if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def windows_list_separator() -> str:
    """From the user's regional settings. Other systems have none."""
    if sys.platform == "win32":
        import ctypes

        found = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, _LOCALE_SLIST, found, len(found))
        return found.value
    return ""


def separator_for(decimal_mark: str, list_separator: str = "") -> str:
    """What spreadsheets split a CSV at: the list separator, unless it is the decimal mark too."""
    usable = len(list_separator) == 1 and not list_separator.isalnum() and list_separator != '"'
    if usable and list_separator != decimal_mark:
        return list_separator
    return ";" if decimal_mark == "," else ","


def csv_bytes(rows: Iterable[Sequence[str | int]], separator: str = ",") -> bytes:
    """UTF-8 with a mark, without which Excel garbles accents.

    Pass the `separator_for` the user's region. A `sep=` line is no way out: it makes Excel ignore
    the mark.
    """
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")
