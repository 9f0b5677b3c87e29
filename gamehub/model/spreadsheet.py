"""CSV that Excel and LibreOffice open as it is meant, with no cell taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Apostrophes already in front count too, so that taking one off always restores the text.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def guarded(text: str) -> str:
    """The text, after an apostrophe if a spreadsheet would work it out."""
    return "'" + text if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_bytes(rows: Iterable[Sequence[str | int]]) -> bytes:
    """Tabs and UTF-16 with a mark: the one form that Excel reads alike in every region.

    With UTF-8, Excel splits at the region's own separator (a semicolon in Spain, a comma in
    Mexico), and a `sep=` line makes it ignore the mark and garble accents.
    """
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)
    return ("\ufeff" + out.getvalue()).encode("utf-16-le", "replace")
