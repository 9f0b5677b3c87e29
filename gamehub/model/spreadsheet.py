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


def csv_bytes(rows: Iterable[Sequence[str | int]], separator: str = ",") -> bytes:
    """UTF-8 with a mark, without which Excel garbles accents.

    Excel splits at ";" in regions that write decimals with a comma, so pass that there. A `sep=`
    line is no way out: it makes Excel ignore the mark.
    """
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")
