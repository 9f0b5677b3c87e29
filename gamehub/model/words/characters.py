"""Text as a reader sees it, whatever way it was typed."""

import unicodedata

from gamehub.model.refusals import Illegal


def tidy(text: str) -> str:
    """The text in NFC, trimmed, and with each run of white space as one space."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def cut_at_word(text: str, length: int) -> str:
    """At most `length` characters: whole words, unless that would lose over half of them."""
    if len(text) <= length:
        return text
    whole_words = text[: length + 1].rpartition(" ")[0]
    return (whole_words if 2 * len(whole_words) > length else text[:length]).rstrip(" ,;:.–—-")


def clusters(text: str) -> list[str]:
    """The characters as a reader counts them: each with the marks that sit on it."""
    found: list[str] = []
    for character in text:
        if found and unicodedata.category(character).startswith("M"):
            found[-1] += character
        else:
            found.append(character)
    return found


def checked_text(text: str, limit: int, too_long: str) -> str:
    text = tidy(text)
    if len(text) > limit:
        raise Illegal(too_long, limit=limit, length=len(text))
    if not text.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise Illegal("refusal.control_character")
    return text
