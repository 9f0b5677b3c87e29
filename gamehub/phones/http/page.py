"""The page's files and texts. They are all read beforehand, so no request ever names a path."""

import gzip
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any

import fontpkg_nunito

from gamehub import characters
from gamehub.locations import RESOURCES
from gamehub.model.refusals import Refusal
from gamehub.phones.encoding import encoded
from gamehub.phones.messages import Refused
from gamehub.text import LANGUAGES

INDEX = "/page/index.html"
JSON = "application/json"
# Texts go to a phone only if their keys begin in a way that a script spells out, or as these do.
_TEXTS_SENT = ("phone.", "remark.", "report.", "about_", "evening.title", "evening.tie_break")
_TEXT_KEY = re.compile(r"[\"`]([a-z_]+\.[\w-]*)")
# Not from `mimetypes`, which on Windows takes them from the registry.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
}
_COMMENT_OR_INDENT = re.compile(rb"^ *(?://[^\n]*|/\*\*.*?\*/)?", re.MULTILINE | re.DOTALL)
# Made at install by packaging/page_files.py, which needs the internet.
_BUILT = (RESOURCES / "built" / "nacl.js", RESOURCES / "built" / "common.woff2")


@dataclass(frozen=True)
class File:
    content: bytes
    kind: str

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    @cached_property
    def tag(self) -> str:
        return f'"{blake2b(self.content, digest_size=8).hexdigest()}"'


def is_built() -> bool:
    return all(path.is_file() for path in _BUILT)


@cache
def files() -> dict[str, File]:
    """Every file of the page, by the path that a phone asks for."""
    return {f"/page/{name}": file for name, file in _files()}


def _files() -> Iterator[tuple[str, File]]:
    folder = RESOURCES / "phone"
    for path in folder.rglob("*"):
        if path.suffix in _TYPES:
            yield path.relative_to(folder).as_posix(), _trimmed(path)
    scripts = (path.read_text(encoding="utf-8") for path in folder.rglob("*.js"))
    wanted = (*_TEXTS_SENT, *{key for script in scripts for key in _TEXT_KEY.findall(script)})
    for code in LANGUAGES:
        yield f"text/{code}.json", File(encoded(_texts(code, wanted)), JSON)
    yield "characters.json", File(encoded(_characters()), JSON)
    for path in _BUILT:
        yield path.name, _read(path)
    yield "icon.svg", _read(RESOURCES / "icons" / "gamehub.svg")
    yield "whole.ttf", _read(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf")


def _texts(code: str, beginnings: tuple[str, ...]) -> dict[str, Any]:
    topics = sorted(path.stem for path in (RESOURCES / "text" / code).glob("*.toml"))
    every = {f"{t}.{name}": entry for t in topics for name, entry in _topic(code, t).items()}
    return {key: entry for key, entry in every.items() if key.startswith(beginnings)}


def _characters() -> dict[str, object]:
    """All in one file, so that a recording of the Wi-Fi does not show who has which."""
    keys = characters.names()
    names = {code: [_topic(code, "character")[key] for key in keys] for code in LANGUAGES}
    return {"art": characters.all_in_one().decode(), "names": names}


def _trimmed(path: Path) -> File:
    """A script less its indents and whole-line comments. Its lines keep their numbers."""
    if path.suffix != ".js":
        return _read(path)
    bare = _COMMENT_OR_INDENT.sub(lambda found: b"\n" * found[0].count(b"\n"), path.read_bytes())
    return File(bare, _TYPES[path.suffix])


def _read(path: Path) -> File:
    return File(path.read_bytes(), _TYPES[path.suffix])


@cache
def _topic(code: str, name: str) -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "text" / code / f"{name}.toml").read_text(encoding="utf-8"))


def refused(why: Refusal) -> bytes:
    """A refusal as JSON, in every language, since a phone's may differ from the laptop's."""
    topic, name = why.reason.split(".", 1)
    texts = {code: _topic(code, topic)[name] for code in LANGUAGES}
    details = {key: n if isinstance(n, int) else str(n) for key, n in why.details.items()}
    return encoded(Refused(why.reason, texts, details))
