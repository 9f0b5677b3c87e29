"""One small list, and ways to write it and to compare what is read."""

import io
import zipfile

import openpyxl

from gamehub.model.spreadsheet import csv_bytes
from gamehub.model.words.reading import read_document
from gamehub.model.words.reading.formats import load_bytes
from gamehub.model.words.reading.result import Pair

LIST = (
    Pair("faro", "Torre con luz"),
    Pair("nube", "Flota en el cielo"),
    Pair("ñandú", "Ave que corre, pero no vuela"),
    Pair("oso polar", "Vive en el hielo"),
)
WORDS = tuple(Pair(word, "") for word, _ in LIST)
ENGLISH = ("lighthouse", "cloud", "rhea", "polar bear")
TRANSLATED = tuple(Pair(word, hint) for (word, _), hint in zip(LIST, ENGLISH, strict=True))
EXAMPLES = ("El faro gira.", "Esa nube trae lluvia.", "Vi un ñandú ayer.", "El oso polar nada.")
COUNTS = (912, 17, 455, 38)
IDS = ("a3f9c1", "b77e0d", "fe21aa", "0c9d4e")


def written(form, between="\n", entries=LIST):
    """`form` is filled with each word, hint, translation, example, number, count and id."""
    rows = zip(entries, ENGLISH, EXAMPLES, COUNTS, IDS, strict=False)
    return between.join(
        form.format(w=word, h=hint, t=english, e=example, n=n, c=count, i=key, W=word.upper())
        for n, ((word, hint), english, example, count, key) in enumerate(rows, 1)
    )


def read(data, choices=None, language="es", **more):
    """All three stages in this process, which is much quicker."""
    document = load_bytes(data.encode() if isinstance(data, str) else data, language)
    return read_document(document, choices, language=language, **more)


def doubted(reading):
    return [doubt.name or doubt.text.removeprefix("reading.doubt_") for doubt in reading.doubts]


def brief(reading):
    return "/".join(f"{word}={hint}" if hint else word for word, hint in reading.entries)


def listed(rows):
    return [(row.row, row.why.reason.partition(".")[2]) for row in rows]


def write_list(entries, header, separator=","):
    """As a list is exported to CSV."""
    return csv_bytes([header, *entries], separator)


def zipped(parts):
    with zipfile.ZipFile(
        out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return out.getvalue()


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Oculta" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()
