"""A whole list as one file, to send to somebody. docs/reference/formats.md describes it."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import starmap
from typing import NamedTuple

from gamehub.model.engine.fields import Json, one_of, optional, required, texts
from gamehub.model.refusals import Malformed
from gamehub.model.words.entry import Entry, Puzzle

SUFFIX = ".gamehub"
FORMAT = 1
_MARK = re.compile(rb'"gamehub"\s*:\s*"word-list"')


class ListFile(NamedTuple):
    """A list's language is not among these, since its entries tell it."""

    name: str
    entries: tuple[Entry, ...]
    articles_guessed: bool = False


def list_file_bytes(sent: ListFile) -> bytes:
    """One entry to a line, so that a person can read it."""
    head = {
        "gamehub": "word-list",
        "format": FORMAT,
        "name": sent.name,
        "guess_articles": sent.articles_guessed,
    }
    entries = ",\n".join(_line(_fields(entry)) for entry in sent.entries)
    return f'{_line(head)[:-1]}, "entries": [\n{entries}\n]}}\n'.encode()


def _line(fields: Json) -> str:
    return json.dumps({name: v for name, v in fields.items() if v}, ensure_ascii=False)


def _fields(entry: Entry) -> Json:
    fields: Json = {"word": entry.word, "hint": entry.hint, "topic": entry.topic}
    if entry.correction:
        secret, before, after, accept = entry.correction
        parts = {"secret": secret, "before": before, "after": after, "accept": accept}
        fields["correction"] = {name: part for name, part in parts.items() if part}
    return fields


def is_list_file(data: bytes) -> bool:
    """True of a damaged one too, which must not be taken for some other kind of list."""
    return bool(_MARK.search(data.replace(b"\0", b"")))


def read_list_file(data: bytes) -> ListFile:
    """Checks the file's shape. Whether each entry can be played is left to the list reader."""
    try:
        source = json.loads(data)
    except UnicodeDecodeError:
        raise Malformed("reading.sent_not_utf8") from None
    except json.JSONDecodeError as error:
        raise Malformed("reading.sent_broken_at", row=error.lineno) from None
    with _naming_the_field("reading.sent_bad_field"):
        head = _object(source, "gamehub")
        version = required(head, "format", int)
    if version > FORMAT:
        raise Malformed("reading.sent_newer")
    with _naming_the_field("reading.sent_bad_field"):
        one_of(head, "format", [FORMAT], FORMAT)
        name, guessed = optional(head, "name", str), optional(head, "guess_articles", bool)
        entries = required(head, "entries", list)
    return ListFile(name or "", tuple(starmap(_entry, enumerate(entries, 1))), bool(guessed))


def _entry(number: int, source: object) -> Entry:
    with _naming_the_field("reading.sent_bad_entry", number=number):
        fields = _object(source, "entries")
        correction = optional(fields, "correction", dict)
        return Entry(
            required(fields, "word", str),
            optional(fields, "hint", str) or "",
            optional(fields, "topic", str) or "",
            None if correction is None else _correction(correction),
        )


def _correction(fields: Json) -> Puzzle:
    return Puzzle(
        required(fields, "secret", str),
        optional(fields, "before", str) or "",
        optional(fields, "after", str) or "",
        () if fields.get("accept") is None else texts(fields, "accept"),
    )


def _object(value: object, field: str) -> Json:
    if not isinstance(value, dict):
        raise Malformed("refusal.field_not_object", field=field)
    return value


@contextmanager
def _naming_the_field(reason: str, **details: object) -> Iterator[None]:
    """Words a field's refusal for a teacher, who can only ask for another copy."""
    try:
        yield
    except Malformed as why:
        raise Malformed(reason, field=why.details["field"], **details) from None
