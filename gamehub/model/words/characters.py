"""Text as a reader sees it, whatever way it was typed."""

import unicodedata


def tidy(text: str) -> str:
    """The text in NFC, trimmed, and with each run of white space as one space."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def clusters(text: str) -> list[str]:
    """The characters as a reader counts them: each with the marks that sit on it."""
    found: list[str] = []
    for character in text:
        if found and unicodedata.category(character).startswith("M"):
            found[-1] += character
        else:
            found.append(character)
    return found
