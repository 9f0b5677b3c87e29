"""Several names that were typed on one line."""

import re

_BETWEEN = re.compile("[,;\t]")
_AND = re.compile(r"(?:^|\s)(?:y|e|and|&)\s")


def names_in(line: str) -> list[str]:
    """`Ana, Beto y Carla` is three people. With no comma, as in `Sol y Mar`, it is one."""
    *first, last = _BETWEEN.split(line)
    if not first:
        return [line]
    return [name.strip() for name in (*first, *_AND.split(last)) if name.strip()] or [""]
