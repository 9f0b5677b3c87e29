"""One small list, and ways to write it and to compare what is read."""

from gamehub.model.spreadsheet import csv_bytes
from gamehub.model.words.entry import Entry

LIST = (
    Entry("faro", "Torre con luz"),
    Entry("nube", "Flota en el cielo"),
    Entry("ñandú", "Ave que corre, pero no vuela"),
    Entry("oso polar", "Vive en el hielo"),
)
WORDS = tuple(Entry(word) for word, _ in LIST)
ENGLISH = ("lighthouse", "cloud", "rhea", "polar bear")
TRANSLATED = tuple(Entry(word, hint) for (word, _), hint in zip(LIST, ENGLISH, strict=True))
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


def brief(reading):
    return "/".join(f"{word}={hint}" if hint else word for word, hint in reading.entries)


def listed(rows):
    return [(row.row, row.why.reason.partition(".")[2]) for row in rows]


def write_list(entries, header, separator=","):
    """As a list is exported to CSV."""
    return csv_bytes([header, *entries], separator)
