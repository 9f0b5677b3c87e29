"""What a typed word was probably meant to be. It says nothing rather than guess wildly.

The Spanish list lacks most plurals and conjugations, so being unknown proves little. A word is
questioned only if it sounds like a common one, or is one slip from a built-in word.
"""

import re
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

from gamehub.model.words import builtin
from gamehub.model.words.frequencies import frequencies

_WORD = re.compile(r"[^\W\d_]+")
_SHORTEST, _SHORTEST_FOR_A_SLIP, _LONGEST = 4, 6, 24
_COMMON = 200
# Accents cost nothing in play, so they are never questioned.
_ACCENTS = tuple(zip("áéíóúü", "aeiouu", strict=True))
# Spellings that are taken for each other. One that is alone may be left out.
_ALIKE = {
    "es": "b/v ge/je gi/ji h s/z se/ce/ze si/ci/zi ll/y r/rr ca/ka co/ko cu/ku que/ke qui/ki "
    "ge/gue gi/gui mb/nb/nv mp/np x/cs/s ni/ñ n/ñ",
    "en": "f/ph/ff c/k/ck/ch c/s/ss/z g/j ee/ea/ie/ei er/or/ar/ur/ir i/y ant/ent l/ll r/rr t/tt "
    "p/pp m/mm n/nn/kn w/wh oo/u",
}
_ENDING = re.compile(
    "(e?s|[aeo]s?|[ae]n|(ec|c)?it[ao]s?|ill[ao]s?|isim[ao]s?|[ai]d[ao]s?|ando|iendo|[aei]mos"
    "|(ab|i|[aei]ri?)a(s|n|mos)?|[aei]re(mos)?|[ai]ste|io?|aron|ieron|[aei]r[lmnst][aeo]s?)"
)
_BASE_ENDINGS = ("", "a", "e", "o", "ar", "er", "ir")


def _plain(text: str) -> str:
    for marked, bare in _ACCENTS:
        text = text.replace(marked, bare)
    return text


@cache
def _ours(language: str) -> dict[str, str]:
    entries = [entry.word for entry in builtin.topic_words(language)]
    entries += [entry.word for entry in builtin.deck_words(language)]
    words = _WORD.findall(" ".join(entries).lower())
    return {_plain(word): word for word in words}


@cache
def _known(language: str) -> dict[str, str]:
    """Each word by its spelling without accents. Of two that share one, the commoner."""
    counts = frequencies(language)
    words = sorted(counts, key=counts.__getitem__)
    return dict(zip(_plain("\n".join(words)).split("\n"), words, strict=True)) | _ours(language)


def respelt(text: str, language: str) -> str | None:
    """The text with its doubtful words corrected, or None if it has none."""
    if language not in _ALIKE:
        return None

    def corrected(found: re.Match[str]) -> str:
        typed = found.group()
        meant = _meant(_plain(typed.lower()), language)
        if meant is None:
            return typed
        return meant.upper() if typed.isupper() else meant.title() if typed.istitle() else meant

    better = _WORD.sub(corrected, text)
    return better if better != text else None


def _meant(word: str, language: str) -> str | None:
    if not _SHORTEST <= len(word) <= _LONGEST or word in _ours(language):
        return None
    known, ours, counts = _known(language), _ours(language), frequencies(language)

    def count(plain: str) -> int:
        return counts.get(known.get(plain, ""), 0) + _COMMON * (plain in ours)

    if word in known or (language == "es" and any(count(b) >= _COMMON for b in _bases(word))):
        return None
    near = {*_sounding_like(word, language)}
    further = {other for one in near for other in _sounding_like(one, language)}
    slips = ours.keys() & _slips(word) if len(word) >= _SHORTEST_FOR_A_SLIP else set()
    for candidates in (near, further, slips):
        if common := sorted(other for other in candidates if count(other) >= _COMMON):
            return known[max(common, key=count)]
    singular = language == "es" and word.endswith("s") and _meant(word[:-1], language)
    return f"{singular}s" if singular else None


def _bases(word: str) -> Iterator[str]:
    """The Spanish words that it could be a plural, a diminutive or a conjugation of."""
    for cut in range(2, len(word)):
        if _ENDING.fullmatch(word, cut):
            stem = word[:cut]
            unshifted = re.sub("ie(?=[^aeiou]+$)", "e", re.sub("ue(?=[^aeiou]+$)", "o", stem))
            hard = re.sub("qu$", "c", re.sub("gu$", "g", re.sub("c$", "z", stem)))
            yield from (one + end for one in (stem, unshifted, hard) for end in _BASE_ENDINGS)


def _sounding_like(word: str, language: str) -> Iterator[str]:
    for group in _ALIKE[language].split():
        spellings = group.split("/") if "/" in group else [group, ""]
        for old in spellings:
            for at in range(len(word)):
                if word.startswith(old, at):
                    yield from (word[:at] + new + word[at + len(old) :] for new in spellings)


def _slips(word: str) -> Iterator[str]:
    """With one letter more or less, or two that change places."""
    for at in range(1, len(word)):
        before, after = word[:at], word[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[0] + after[2:]
        yield from (before + letter + after for letter in ascii_lowercase)
