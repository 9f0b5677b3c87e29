"""Signs within an entry that stand for other notation: `amig@`, `étudiant·e`, `an|rufen`."""

import re

from gamehub.model.words.notation.endings import is_ending
from gamehub.model.words.notation.languages import words

# How a verb's stem changes: `poder o>ue`.
STEM_CHANGE = re.compile(r"(?<=\w),? ([eiou] ?(?:-?>|[→:–-]) ?(?:ie|ue|[iíuúy]))(?![\w)])")
_BOTH_GENDERS = re.compile(r"(?<=[^\W\d_]{2})@(s?)(?![\w.])")
_MARKED_ENDING = re.compile(r"\b([^\W\d_]{3,})[·*:_]([^\W\d_]+)")
_SEPARABLE = re.compile(r"\b(\w+)[|/·]([a-zäöüß]{2,}(?:en|ln|rn))\b")
_PRINCIPAL_PARTS = re.compile(r"(?:to )?\w+(?: [-–] \w+(?:[ /]\w+)?){2,3}")


def plainly_written(text: str) -> str:
    """The text with a slash before each other form, none inside a verb, and changes as notes."""
    text = STEM_CHANGE.sub(r" (\1)", text)
    text = _BOTH_GENDERS.sub(r"o\1/a\1", text)
    text = _MARKED_ENDING.sub(
        lambda at: f"{at[1]}/{at[2]}" if is_ending(at[2], at[1]) else at[0], text
    )
    text = _SEPARABLE.sub(lambda at: at[1] + at[2] if at[1] in words("prefixes") else at[0], text)
    return re.sub(" [-–] ", " / ", text) if _PRINCIPAL_PARTS.fullmatch(text) else text
