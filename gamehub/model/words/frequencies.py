"""How common each word of a language is."""

import gzip
import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files


@cache
def frequencies(language: str) -> Mapping[str, int]:
    """Counts in film subtitles, from pyspellchecker. Empty for a language that it lacks."""
    # Its public interface takes twice as long to give the same counts.
    source = files("spellchecker") / "resources" / f"{language}.json.gz"
    return json.loads(gzip.decompress(source.read_bytes())) if source.is_file() else {}
