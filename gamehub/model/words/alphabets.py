"""The alphabets that a secret can be played in.

An alphabet's letters are the keyboard's keys. Any other letter of its script is uncovered by the
key that it looks like (é by E, ø by O, œ by O or E), so every alphabet can play every word of its
script, and choosing one never has to look at the secret's letters. Game files name these
alphabets: a released one must never change.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from gamehub.model.words.characters import clusters, tidy

_MOST_MARKS = 8
# A list is taken to be in a language only if one word in this many has a letter of its own.
_RAREST_OWN_LETTER = 25


class Script(StrEnum):
    LATIN = "latin"
    GREEK = "greek"
    CYRILLIC = "cyrillic"


def _pairs(text: str) -> dict[str, str]:
    return {pair[0]: pair[1:] for pair in text.split()}


# Letters that are not a plain letter with a mark, and how they are written without them.
_STAND_INS = {
    Script.LATIN: _pairs("øO łL đD ðD ħH ŧT ıI ŀL ŋN əE ĸK ſS ßSS æAE œOE ĳIJ þTH"),
    Script.GREEK: _pairs("ςΣ"),
    Script.CYRILLIC: _pairs("ґГ єЕ іИ иІ йИ јЙ љЛ њН ђД ћЧ џЖ ѕЗ щШ ъЬ ьЈ ыИ эЕ юУ яА"),
}
DOUBLE_LETTERS = frozenset(s for s in _STAND_INS[Script.LATIN].values() if len(s) == 2)


@dataclass(frozen=True, eq=False)
class Alphabet:
    """The keys of a round, as `letters`. `written` and `sign` only tell a list's language.

    `written` has the marked letters that the language uses without giving them keys.
    """

    name: str
    letters: str
    vowels: str = field(repr=False)
    script: Script = field(default=Script.LATIN, repr=False)
    written: str = field(default="", repr=False)
    aliases: Mapping[str, str] = field(default_factory=dict, repr=False)
    sign: str = field(default="", repr=False)

    def keys_of(self, cluster: str) -> str:
        """The keys that uncover this character, as it is spelt. None if it shows from the start."""
        return _keys_of(self, cluster)

    def asked(self, typed: str) -> str | None:
        """The key that typing this presses, if it is exactly one."""
        found = clusters(tidy(typed)) if len(typed.strip()) <= 1 + _MOST_MARKS else []
        keys = set(self.keys_of(found[0])) if len(found) == 1 else set()
        return keys.pop() if len(keys) == 1 else None

    def cells(self, text: str) -> list[str]:
        """The keys of each character that has to be uncovered."""
        return [keys for cluster in clusters(text) if (keys := self.keys_of(cluster))]

    def fold(self, text: str) -> str:
        """What attempts are compared by: the keys, and the bare letters of any other script."""
        spelt = "".join(self.keys_of(cluster) or _bare(cluster) for cluster in clusters(tidy(text)))
        return spelt.replace("ß", "SS")

    def to_json(self) -> dict[str, str]:
        return {"name": self.name, "letters": self.letters, "vowels": self.vowels}


def _bare(cluster: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", cluster.casefold())))


@lru_cache(maxsize=4096)
def _keys_of(alphabet: Alphabet, cluster: str) -> str:
    decomposed = unicodedata.normalize("NFD", cluster)
    base, marks = decomposed[:1], decomposed[1:]
    marked = (unicodedata.normalize("NFC", base + mark) for mark in marks)
    for form in (*marked, base):
        for spelling in (alphabet.aliases.get(form), form.upper(), form.lower()):
            if spelling and len(spelling) == 1 and spelling in alphabet.letters:
                return spelling
    stand_in = base.lower()
    for _ in range(3):  # ј stands in for ь, й for ј, and и for й.
        stand_in = _STAND_INS[alphabet.script].get(stand_in.lower(), "")
        if all(key in alphabet.letters for key in stand_in):
            return stand_in
    return ""


def _latin(name: str, own: str, vowels: str, written: str = "", aliases: str = "") -> Alphabet:
    """Each of the `own` letters goes after the one before it: "NÑ", or "ZÆØÅ"."""
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    for run in own.split():
        letters = letters.replace(run[0], run)
    return Alphabet(name, letters, "AEIOU" + vowels, Script.LATIN, written, _pairs(aliases))


def _cyrillic(name: str, letters: str, vowels: str, written: str = "", sign: str = "") -> Alphabet:
    return Alphabet(name, letters, vowels, Script.CYRILLIC, written, sign=sign)


SPANISH = _latin("es", "NÑ", "", "áéíóúü")
# English, French, Portuguese, Italian, Catalan, Dutch, Irish and Welsh give marked letters no keys.
LATIN = _latin("latin", "", "", "áàâãéèêëíìîïóòôõúùûüýÿŵŷçœæĳŀ")
GREEK = Alphabet("el", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΕΗΙΟΥΩ", Script.GREEK)
CYRILLIC = _cyrillic("cyrillic", "АБВГДЂЕЄЖЗИІЙЈКЛЉМНЊОПРСТЋУФХЦЧЏШЩЪЫЬЭЮЯ", "АЕЄИІОУЫЭЮЯ")

# Where several suit a list equally, the first is taken.
ALPHABETS = {
    alphabet.name: alphabet
    for alphabet in (
        SPANISH,
        LATIN,
        _latin("de", "ZÄÖÜß", "ÄÖÜ"),
        _latin("sv", "ZÅÄÖ", "YÅÄÖ", "é"),
        _latin("da", "ZÆØÅ", "YÆØÅ", "é"),
        _latin("pl", "AĄ CĆ EĘ LŁ NŃ OÓ SŚ ZŹŻ", "YĄĘÓ"),
        _latin("hr", "CČĆ DĐ SŠ ZŽ", ""),
        _latin("cs", "CČ DĎ EĚ NŇ RŘ SŠ TŤ ZŽ", "YĚ", "áéíóúůý"),
        _latin("sk", "AÄ CČ DĎ LĽ NŇ OÔ SŠ TŤ ZŽ", "YÄÔ", "áéíóúýĺŕ"),
        _latin("hu", "OÖ UÜ", "ÖÜ", "áéíóúőű", "őÖ ŐÖ űÜ ŰÜ"),
        _latin("ro", "AĂÂ IÎ SȘ TȚ", "ĂÂÎ", "şţ", "şȘ ŞȘ ţȚ ŢȚ"),
        _latin("tr", "CÇ GĞ Iİ OÖ SŞ UÜ", "İÖÜ", "ıâîû", "iİ"),
        _latin("et", "SŠ ZŽÕÄÖÜ", "ÕÄÖÜ"),
        _latin("lv", "AĀ CČ EĒ GĢ IĪ KĶ LĻ NŅ SŠ UŪ ZŽ", "ĀĒĪŪ"),
        _latin("lt", "AĄ CČ EĘĖ IĮ SŠ UŲŪ ZŽ", "YĄĘĖĮŲŪ"),
        _latin("is", "DÐ ZÞÆÖ", "YÆÖ", "áéíóúýø", "øÖ ØÖ"),
        _latin("mt", "CĊ GĠ HĦ ZŻ", "", "àèìòù"),
        GREEK,
        _cyrillic("bg", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ", "АЕИОУЪЮЯ", "ѝ", "ъ[бвгдж-фхцчшщ]"),
        _cyrillic("ru", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "АЕИОУЫЭЮЯ", "ё"),
        _cyrillic("uk", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", "АЕЄИІЇОУЮЯ"),
        _cyrillic("be", "АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ", "АЕЁІОУЫЭЮЯ"),
        _cyrillic("sr", "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ", "АЕИОУ"),
        _cyrillic("mk", "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ", "АЕИОУ", "ѐѝ"),
        CYRILLIC,
    )
}
_FOR_SCRIPT = {Script.LATIN: SPANISH, Script.GREEK: GREEK, Script.CYRILLIC: CYRILLIC}


@lru_cache(maxsize=4096)
def _script_of_letter(character: str) -> Script | None:
    return next((s for s, keys in _FOR_SCRIPT.items() if keys.keys_of(character)), None)


def script_of(text: str) -> Script | None:
    """The script of most of its letters, among those that can be played."""
    counts = Counter(filter(None, map(_script_of_letter, text)))
    return counts.most_common(1)[0][0] if counts else None


def can_be_played(text: str) -> bool:
    return any(map(_script_of_letter, text))


def for_secret(text: str) -> Alphabet:
    """A typed secret's alphabet. It follows from the script alone, so it gives nothing away."""
    return _FOR_SCRIPT[script_of(text) or Script.LATIN]


def for_language(language: str) -> Alphabet:
    return ALPHABETS.get(language, LATIN)


def for_list(words: Iterable[str], script: Script, language: str = "es") -> Alphabet:
    """The one alphabet for all of a list's words in that script.

    `language` decides for Latin words that have no letter to tell their own by.
    """
    listed = list(words)
    text = unicodedata.normalize("NFC", " ".join(listed).replace("İ", "ı").lower())
    counts = {c: n for c, n in Counter(text).items() if _script_of_letter(c) is script}

    def letters_known(alphabet: Alphabet) -> int:
        known = alphabet.letters.lower() + alphabet.written
        return sum(n for letter, n in counts.items() if letter in known)

    suited = [a for a in ALPHABETS.values() if a.script is script and re.search(a.sign, text)]
    best = max(suited, key=letters_known)
    if script is not Script.LATIN:
        return best
    marked = sum(n for letter, n in counts.items() if not letter.isascii())
    if not marked:
        return for_language(language)
    # A borrowed word or a name does not make a list Swedish.
    return best if marked * _RAREST_OWN_LETTER >= len(listed) else SPANISH
