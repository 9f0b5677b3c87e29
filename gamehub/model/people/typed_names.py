"""Several names that were typed on one line."""

import re

_COMMA = re.compile("[,;\t]")
_BETWEEN = re.compile(r"[,;\t]|\s(?:y|e|and|&)\s")


def names_in(line: str) -> list[str]:
    """`Ana, Beto y Carla` is three people. With no comma, as in `Sol y Mar`, it is one."""
    parts = _BETWEEN.split(line) if _COMMA.search(line) else [line]
    return [name.strip() for name in parts if name.strip()] or [""]
