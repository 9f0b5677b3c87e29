"""Folding, the limits on typed text, and the printed rules' 27 letters."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from gamehub.model.refusals import Illegal
from gamehub.model.words.alphabets import Alphabet, can_be_played
from gamehub.model.words.characters import checked_text, clusters, tidy

ALPHABET = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"
SECRET_LIMIT = 80
HINT_LIMIT = 300
ATTEMPT_LIMIT = 200
ASIDE_LIMIT = 120
TOPIC_LIMIT = 80
MOST_ACCEPTED = 20

_TILDE = "\u0303"
_TILDE_AMONG_MARKS = re.compile(f"[^a-z]{_TILDE}")


@lru_cache(maxsize=1024)
def letter_of(cluster: str) -> str | None:
    """The letter of ALPHABET that uncovers this cluster, if any does."""
    decomposed = unicodedata.normalize("NFD", cluster)
    base, marks = decomposed[:1], decomposed[1:]
    if not (base.isascii() and base.isalpha()):
        return None
    return "Ñ" if base in "nN" and _TILDE in marks else base.upper()


def fold(text: str) -> str:
    """What attempts are compared by: letters of any script, without case or marks, Ñ kept."""
    decomposed = unicodedata.normalize("NFD", text.casefold()).replace(f"n{_TILDE}", "ñ")
    if _TILDE_AMONG_MARKS.search(decomposed):
        decomposed = "".join("ñ" if letter_of(c) == "Ñ" else c for c in clusters(decomposed))
    return "".join(filter(str.isalpha, decomposed))


class _Printed(Alphabet):
    def keys_of(self, cluster: str) -> str:
        return letter_of(cluster) or ""

    def fold(self, text: str) -> str:
        return fold(text).translate(_AS_KEYS)


_AS_KEYS = str.maketrans(ALPHABET.lower(), ALPHABET)
# For a secret that names no alphabet: ø, ß and other scripts show from the start.
PRINTED: Alphabet = _Printed("", ALPHABET, "AEIOU")


def entry_key(word: str) -> str:
    """A key that is equal for words that differ only in case, spaces or punctuation."""
    lower = unicodedata.normalize("NFC", word.lower()).replace("ς", "σ")
    if lower.isalnum():
        return lower
    return "".join(c for c in lower if c.isalnum() or unicodedata.combining(c))


def checked_secret(text: str, alphabet: Alphabet | None = None) -> str:
    """Tidies a secret, and refuses it unless `alphabet`, or with None any of ours, can play it."""
    secret = checked_text(text, SECRET_LIMIT, "refusal.secret_too_long")
    if any(map(alphabet.keys_of, secret)) if alphabet else can_be_played(secret):
        return secret
    if alphabet is PRINTED or not fold(secret):
        raise Illegal("refusal.secret_without_letters")
    if can_be_played(secret):
        raise Illegal("refusal.secret_not_in_alphabet")
    raise Illegal("refusal.script_not_playable")


def checked_hint(text: str) -> str:
    return checked_text(text, HINT_LIMIT, "refusal.hint_too_long")


def checked_topic(text: str) -> str:
    return checked_text(text, TOPIC_LIMIT, "refusal.topic_too_long")


def checked_aside(text: str) -> str:
    """Tidies a text that stands beside the tiles."""
    return checked_text(text, ASIDE_LIMIT, "refusal.aside_too_long")


def checked_accepted(answers: Sequence[str]) -> tuple[str, ...]:
    if len(answers) > MOST_ACCEPTED:
        raise Illegal("refusal.too_many_accepted", limit=MOST_ACCEPTED)
    return tuple(map(checked_attempt, answers))


def checked_attempt(text: str, limit: int = ATTEMPT_LIMIT) -> str:
    attempt = checked_text(text, limit, "refusal.attempt_too_long")
    if not fold(attempt):
        raise Illegal("refusal.attempt_without_letters")
    return attempt


def gives_away(hint: str, secret: str) -> bool:
    """Whether the hint spells the secret: as whole words or their plural, or anywhere if long."""
    wanted = fold(secret)
    words = [fold(word) for word in "".join(c if fold(c) else " " for c in tidy(hint)).split()]
    if len(wanted) >= 5:
        return wanted in "".join(words)
    forms = (wanted, wanted + "s", wanted + "es")
    return any(
        "".join(words[start : start + count]) in forms
        for start in range(len(words))
        for count in range(1, len(wanted) + 1)
    )
