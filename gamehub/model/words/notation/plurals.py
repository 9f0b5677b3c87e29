"""A German noun's plural, as dictionaries mark it: `das Haus, ¨-er`, `der Apfel, Äpfel`."""

import re

from gamehub.model.words.letters import fold
from gamehub.model.words.notation.endings import HYPHENS, with_ending
from gamehub.model.words.notation.gaps import letters_shared

_DOTS = '¨"“”\u0308'
_SIGN = f"[{re.escape(HYPHENS)}{_DOTS}]"
_NOUN = r"[A-ZÄÖÜ][\w-]+"
_MARK = rf"(?:{_SIGN} ?)+(?:[äöü]u?[-, ]+)?(?:\(e\))?[a-z]{{0,4}}|e|e?n|er|s|nen|se"
# Of two marks, the first is the genitive's.
_MARKED = re.compile(
    rf"(?P<noun>\b(?i:d(?:er|ie|as)|eine?) {_NOUN}|^{_NOUN}(?=[^/]*[{_DOTS}]))"
    rf"(?:, ?| ?\(| (?={_SIGN}))(?:(?:{_MARK}), ?)?(?:[Pp]l\.?:? )?"
    rf"(?:(?P<mark>{_MARK})|(?:die )?(?P<whole>{_NOUN}))\)?(?= ?/| ?\(|$)"
)
_INDEXED = re.compile(rf"^({_NOUN}), (der|die|das)(?=,)")
_LAST_VOWEL = re.compile("(?i)(au|[aou])(?=[^aou]*$)")
_UMLAUTS = str.maketrans("aouAOU", "äöüÄÖÜ")


def with_plurals_spelt(text: str) -> str:
    """Turns `das Haus, ¨-er` into `das Haus / die Häuser`."""
    return _MARKED.sub(_spelt, _INDEXED.sub(r"\2 \1", text))


def _spelt(found: re.Match[str]) -> str:
    article, _, noun = found["noun"].rpartition(" ")
    plural = found["whole"] or _marked(noun, found["mark"])
    if found["whole"] and 2 * letters_shared([noun, plural]) <= len(fold(noun)):
        return found[0]
    return f"{found['noun']} / {'die ' if article else ''}{plural}"


def _marked(noun: str, mark: str) -> str:
    if re.search(f"[{_DOTS}äöü]", mark):
        noun = _LAST_VOWEL.sub(lambda at: at[0][0].translate(_UMLAUTS) + at[0][1:], noun)
    ending = re.split("[^a-z]|[äöü]u", mark.replace("(e)", "e"))[-1]
    return with_ending(noun, ending, added=True) if ending else noun
