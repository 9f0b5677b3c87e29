"""Web pages, and the "Excel files" of web sites, which are often pages too."""

import re

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading.documents import Builder, Document
from gamehub.model.words.reading.job import LOADED, STEP, Job
from gamehub.model.words.reading.rows import visible
from gamehub.model.words.reading.styling import without_hidden, without_html

_TAG = re.compile(r"<(/?)([a-z][\w:]*+|[!?])[^<>]*+>|\Z", re.I)
_PREFIXES = {"li": "- ", "dd": ": ", **{f"h{n}": "#" * n + " " for n in range(1, 7)}}
_BLOCKS = {"p", "div", "br", "dt", "ul", "ol", "tr", "td", "th", "table", "caption", *_PREFIXES}
_UNSEEN = ("title", "nav", "footer", "button", "select")


def page_document(text: str, job: Job) -> Document:
    text = without_hidden(visible(text))
    builder = Builder()
    pieces: list[str] = []
    prefix = unseen = ""
    at = lists = 0
    for count, tag in enumerate(_TAG.finditer(text)):
        if count % STEP == 0:
            job.report(LOADED / 2 * at / len(text))
        if not unseen:
            pieces.append(text[at : tag.start()])
        at, name, opens = tag.end(), (tag[2] or "p").lower(), not tag[1]
        if name in _UNSEEN and unseen in ("", name):
            unseen = name if opens else ""
        if name in ("b", "strong"):
            pieces.append(f"<{tag[1]}b>")
        if name not in _BLOCKS:
            continue
        if paragraph := " ".join(without_html(" ".join("".join(pieces).split())).split()):
            builder.paragraph(paragraph, prefix)
            prefix = ""
        pieces = []
        if name in ("ul", "ol"):
            lists = min(9, max(0, lists + (1 if opens else -1)))
        elif name in _PREFIXES:
            prefix = "  " * (lists - 1) + _PREFIXES[name] if opens else ""
        elif name == "table":
            (builder.open_table if opens else builder.close_table)()
        elif opens and name == "tr":
            builder.open_row()
        elif opens and name in ("td", "th"):
            builder.open_cell()
    document = builder.finished()
    if not document.lines and not document.tables:
        raise Malformed("reading.other_format")
    return document
