"""What is written around a word to explain it: `tener (ie)`, `mano f.`, `ir a + infinitivo`."""

import re
from typing import NamedTuple

from gamehub.model.words.characters import tidy
from gamehub.model.words.notation.endings import HYPHENS, is_ending
from gamehub.model.words.notation.languages import words

_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_LOOSE_SIGN = re.compile(r" (?=[,;?!]|\.(?!\.))")
_DOTS = ("...", "…")


class Noted(NamedTuple):
    """An entry's `text`, and the notes that were taken from it. Some follow its article."""

    text: str
    before: list[str]
    behind_article: list[str]
    after: list[str]


def without_notes(typed: str) -> Noted:
    """Takes the notes out. Brackets that hold an ending or an article become a slash instead."""
    text, at = "", 0
    before: list[str] = []
    behind_article: list[str] = []
    after: list[str] = []
    for found in _BRACKETS.finditer(typed):
        text, at = text + typed[at : found.start()], found.end()
        inside, follows = found[0][1:-1].strip(), typed[at : at + 1]
        word = text.rstrip().rpartition(" ")[2]
        if (
            _are_articles(inside)
            and (_are_articles(word) or not word)
            and not follows.isalpha()
            and typed[at:]
        ):
            text = f"{text.rstrip()}/{inside} " if word else f"{inside} "
        elif _are_endings(inside, word, attached=not text.endswith(" ")) and not follows.isalpha():
            text = "/-".join([text.rstrip(), *(end.lstrip(HYPHENS) for end in _parts(inside))])
        elif follows.isalpha() and inside.isalpha():
            text += f"({inside})"  # Letters that may be left out, as in colo(u)r.
        elif word == text.strip() and _are_articles(word) and typed[at:]:
            behind_article.append(found[0])
        else:
            (after if word else before).append(found[0])
            text += " "
    text = _LOOSE_SIGN.sub("", tidy(text + typed[at:])) if at else typed
    text, plus, pattern = text.partition(" +")
    text, labels = _without_labels(text)
    after = [*after, *labels, *([f"+{pattern}"] if plus else [])]
    if text.startswith(_DOTS):
        text, before = text.lstrip(".… "), [*before, "…"]
    if text.endswith(_DOTS):
        text, after = text.rstrip(".… "), ["…", *after]
    return Noted(text.strip(" ,;/"), before, behind_article, after)


def _parts(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,/]", text)]


def _are_articles(text: str) -> bool:
    return all(part in words("articles") or part in words("own") for part in _parts(text.lower()))


def _are_endings(inside: str, word: str, *, attached: bool) -> bool:
    if "." in inside or not all(is_ending(part, word.partition("/")[0]) for part in _parts(inside)):
        return False
    # Apart from its word, "(a)" may be the preposition of "asistir (a)", and "(n)" a label.
    masculine = word.lower().endswith(("o", "os", "or", "és", "án", "ín", "ón", "ol"))
    return attached or inside[0] in HYPHENS or (masculine and inside.lower().endswith(("a", "as")))


def _without_labels(text: str) -> tuple[str, list[str]]:
    """Parts from the text the labels and objects that end it: `mano f.`, `oír algo / a alguien`."""
    parts = text.split(" ")
    kept = len(parts)
    for at in range(len(parts) - 1, 0, -1):
        if _is_label(parts[at]):
            kept = kept if _are_articles(parts[at - 1]) and at == 1 else at
        elif kept == len(parts) or not (parts[at] == "/" or parts[at] in words("links")):
            break
    return " ".join(parts[:kept]), parts[kept:]


def _is_label(text: str) -> bool:
    first, *others = (part.rstrip(".,") for part in text.split("/"))
    labels = words("labels") | words("objects")
    return first in labels and all(part in labels or part in words("links") for part in others)
