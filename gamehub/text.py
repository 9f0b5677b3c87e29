"""Every sentence that a player reads, from resources/text/LANGUAGE/TOPIC.toml."""

import os
import sys
import tomllib
import unicodedata
from functools import cache, lru_cache
from typing import Any

from gamehub.locations import RESOURCES
from gamehub.model.refusals import Refusal

LANGUAGES = {"es": "Español", "en": "English"}

_OPEN, _CLOSE = "\u2068", "\u2069"  # Unicode's first-strong isolate, and its end.
_FENCES = ("LRI", "RLI", "FSI")
_REORDERING = ("R", "AL", "AN", "RLE", "RLO", "LRE", "LRO")

_language = "es"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def closest_language(locales: list[str]) -> str:
    """The first of the system's locales that the app speaks; Spanish if it names none at all."""
    named = [name[:2].lower() for name in locales if name.split(".")[0] not in ("", "C", "POSIX")]
    return next((code for code in named if code in LANGUAGES), "en" if named else "es")


def environment_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    named = next((os.environ[name] for name in variables if os.environ.get(name)), None)
    if named is None and sys.platform == "win32":
        import locale

        named = (locale.getlocale()[0] or "").replace("Spanish", "es")
    return closest_language((named or "").split(":"))


@cache
def _topic(code: str, name: str) -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "text" / code / f"{name}.toml").read_text(encoding="utf-8"))


def has_text(key: str) -> bool:
    topic, name = key.split(".", 1)
    return name in _topic(_language, topic)


@lru_cache(maxsize=1024)
def isolated(words: str) -> str:
    """Wraps right-to-left text in Unicode isolates, so that it reorders nothing around it.

    Text that is isolated already stays as it is, so a finished phrase may go into another.
    """
    if words.isascii():
        return words
    depth, loose, kept = 0, False, []
    for character in words:
        kind = unicodedata.bidirectional(character)
        if kind == "PDI" and not depth:
            continue  # It would end the fence early.
        depth += (kind in _FENCES) - (kind == "PDI")
        loose = loose or (not depth and kind in _REORDERING)
        kept.append(character)
    closed = "".join(kept) + _CLOSE * depth
    return f"{_OPEN}{closed}{_CLOSE}" if loose else closed


def tr(key: str, /, **values: object) -> str:
    """The text for "topic.name". An entry with `one` and `other` forms is chosen by `n`."""
    topic, name = key.split(".", 1)
    entry = _topic(_language, topic)[name]
    template: str = (
        entry if isinstance(entry, str) else entry["one" if values["n"] == 1 else "other"]
    )
    return template.format(**{k: isolated(v) if type(v) is str else v for k, v in values.items()})


def explain(refusal: Refusal) -> str:
    return tr(refusal.reason, **refusal.details)


def explain_in_file(refusal: Refusal) -> str:
    """A refusal in words, with the move's position if a move was refused."""
    from gamehub.model.engine.record import RefusedMove

    if isinstance(refusal, RefusedMove):
        return tr("refusal.at_move", position=refusal.position, reason=explain(refusal))
    return explain(refusal)


def listing(items: list[str] | tuple[str, ...]) -> str:
    """Items joined as in a sentence: Ana, Beto y Carla."""
    if len(items) < 2:
        return "".join(map(isolated, items))
    # Spanish says "e" before the sound of i: Ana e Inés.
    last = items[-1].lower().removeprefix("h")
    sounds_as_i = last.startswith(("i", "í")) and not last.startswith(("ia", "ie", "io"))
    key = "common.and_before_i" if sounds_as_i else "common.and"
    return tr(key, first=", ".join(map(isolated, items[:-1])), last=items[-1])
