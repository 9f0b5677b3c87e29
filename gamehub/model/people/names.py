"""When two names are the same, and which names are accepted."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from gamehub.model.refusals import Illegal
from gamehub.model.words.characters import checked_text, tidy

NAME_LIMIT = 20
LIST_NAME_LIMIT = 40
NAMELESS = "?"

# Unicode calls these letters or symbols, but they are drawn as a space or not at all.
_BLANK = "[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]"
_UNSEEN_MARK = "[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0000-\U000e0fff]"
_LATIN = "[a-z]"
# Cyrillic and Greek letters whose capital or small form is drawn as a Latin one.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def seat_key(name: str) -> str:
    """The key by which the rules compare names: only case and white space are ignored."""
    return tidy(tidy(name).casefold())


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """A key that is equal for names that look alike, whatever their case. Empty for a blank one."""
    if name.isascii():
        return " ".join(name.lower().split())
    shown = re.sub(_UNSEEN_MARK, "", re.sub(_BLANK, " ", name))
    key = seat_key("".join(map(_plain_form, shown)))
    return tidy(key.translate(_AS_LATIN)) if re.search(_LATIN, key) else key


def _plain_form(character: str) -> str:
    if unicodedata.category(character) == "Cf":
        return ""
    styled = unicodedata.decomposition(character).startswith(("<wide>", "<font>"))
    return unicodedata.normalize("NFKC", character) if styled else character


def recorded_name(text: str, limit: int = NAME_LIMIT) -> str:
    """Checks a name in a record, leniently: old records hold names that `checked_name` refuses."""
    name = checked_text(text, limit, "refusal.name_too_long")
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        raise Illegal("refusal.name_empty")
    return name


def checked_name(text: str, limit: int = NAME_LIMIT) -> str:
    name = recorded_name(text, limit)
    if all(unicodedata.category(character) in ("Mn", "Me", "Zs") for character in name_key(name)):
        raise Illegal("refusal.name_empty")
    return name


def new_name(text: str, taken: Iterable[str]) -> str:
    name = checked_name(text)
    for other in taken:
        if name_key(other) == name_key(name):
            raise Illegal("refusal.name_taken", name=other)
    return name


def distinct_name(wish: str, taken: Iterable[str]) -> str:
    """The name wished for, with a number after it if it looks like one that is taken."""
    keys, wish = set(map(name_key, taken)), wish if name_key(wish) else NAMELESS
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (tidy(wish[: NAME_LIMIT - len(ending)] + ending) for ending in endings)
    return next(name for name in names if name_key(name) not in keys)


def told_apart(roster: Iterable[str]) -> dict[str, str]:
    """New names for any that are blank or look like another. A plainly written one stays."""
    names = sorted(roster, key=lambda name: name_key(name) != seat_key(name))
    changed: dict[str, str] = {}
    for at, name in enumerate(names):
        if not name_key(name) or name_key(name) in map(name_key, names[:at]):
            others = [other for other in names if other != name and name_key(other)]
            twin = next((other for other in others if name_key(other) == name_key(name)), name)
            changed[name] = distinct_name(twin, (*others, *changed.values()))
    return changed
