"""A second form that is written as an ending: `alto/a`, `actor, -triz`, `profesor(a)`."""

import re

from gamehub.model.words.notation.languages import changes, words

HYPHENS = "-‐‑–"
SIGNS = ".,;:?!…"
_UNSTRESSED = str.maketrans("áéíóúÁÉÍÓÚ", "aeiouAEIOU")
_GENDER = re.compile("(.*)([aeo]s?)")
_SYLLABLE = re.compile("([^aeiou]{1,2}i?)a")
_PLAINLY_ADDED = ("s", "es", "n", "se")
_LONGEST = 5


def is_ending(text: str, word: str) -> bool:
    """Whether the text is an ending for that word, rather than a word or a note."""
    ending, word = text.lower().lstrip(HYPHENS).rstrip(SIGNS), word.lower()
    if not (ending.isalpha() and word[-2:].isalpha()):
        return False
    if word[2:] and _changed(word, ending):
        return True
    if text[0] in HYPHENS:
        # A verb's "(-zco)" is a note on its first person.
        return len(ending) <= _LONGEST and (ending[-1] != "o" or word[-1] == "a")
    if len(word) <= max(2, len(ending)) and ending not in ("a", "s", "se"):
        return False
    # Dictionaries repeat the last syllable: "bonito, ta".
    syllable = _SYLLABLE.fullmatch(ending)
    repeated = syllable and len(word) > 3 and word.removesuffix("o").endswith(syllable[1])
    return ending in words("endings") or bool(repeated)


def _changed(word: str, ending: str) -> str:
    """The word after a known change that the ending spells out: `blanche` for `blanc/he`."""
    for old, new in changes():
        form = word[: -len(old)] + new.upper() if word.isupper() else word[: -len(old)] + new
        if word.lower().endswith(old) and form.lower().endswith(ending) and ending != form.lower():
            kept = len(form) - len(ending)
            if kept <= len(word) and form[:kept] == word[:kept]:
                return form
    return ""


def with_ending(word: str, text: str, *, added: bool = False) -> str:
    """The word with that ending. One that is `added` replaces no letters, but by a known change."""
    written = text.lstrip(HYPHENS)
    ending, plain = written.lower(), word.translate(_UNSTRESSED).lower()
    # A syllable more moves the stress mark off the last one: alemán, alemana.
    longer = word[:-2] + word[-2:].translate(_UNSTRESSED)
    if changed := _changed(word, ending):
        return changed
    if added:
        return word + written
    if ending in _PLAINLY_ADDED:
        return (longer if ending == "es" and plain[-1] in "ns" else word) + written
    if gender := _GENDER.fullmatch(ending):
        stem = re.sub("(?i)[aeo]s?$" if ending[-1] == "s" else "(?i)[aeo]$", "", word)
        stem = longer if stem == word else stem
        if stem.translate(_UNSTRESSED).lower().endswith(gender[1]):
            return stem + written[len(gender[1]) :]
    # It replaces the word's own from the letter that they share: actor, actriz; lápiz, lápices.
    shared = plain.replace("z", "c").rfind(ending[0], max(1, len(plain) - _LONGEST + 1))
    return (word[:shared] if shared > 0 else word) + written
