"""JSON, one value to a line, and the lists that people copy out of JavaScript or Python.

The json module tells no line numbers, keeps only the last of two equal keys, has no limit on what
it builds, and refuses single quotes, comments and a comma after the last item.
"""

import json
import re
from dataclasses import dataclass

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import LOADED, Job
from gamehub.model.words.reading.rows import visible

_COMMENTS = r"(?:[\s\ufeff]++|(?://|\#|```)[^\n]*+|/\*(?:(?!\*/).)*+\*/)*+"
_ASSIGNED = (
    r"(?:(?:export|default|const|let|var|final)\s++)*+(?:[\w.$]++(?::[^=\n]{1,60})?\s*+=\s*+)?"
)
_OPENING = re.compile(
    rf"""{_COMMENTS}{_ASSIGNED}(?=
        \{{{_COMMENTS}(?:["'}}]|\w++\s*+:)
      | \[{_COMMENTS}(?:[\[{{]\s*+[\[{{"'\w/]|["']|\]\s*+\Z|\d++\s*+,)
      | \[\s*+\(\s*+["'])""",
    re.VERBOSE | re.S,
)
_WIKI_LINK = re.compile(r"[\s\ufeff]*+\[\[[^\W\d]")
_TOKEN = re.compile(
    rf"""{_COMMENTS}(?: (?P<open>[\[{{(]) | (?P<close>[\]}})]) | (?P<colon>:) | (?P<comma>[,;])
      | "(?P<double>(?:[^"\\\n]++|\\.)*+)" | '(?P<single>(?:[^'\\\n]++|\\.)*+)'
      | (?P<bare>[\w.+$-]++) | (?P<end>\Z))""",
    re.VERBOSE | re.S,
)
_ESCAPE = re.compile(r'\\(u[0-9a-fA-F]{4}|.)|"', re.S)
_NOTHING = ("null", "None", "undefined")
_BARE = re.compile(r"[-+.\d][\d.eE+-]*|true|false|True|False|NaN")
_CLOSING = {"[": "]", "(": ")", "{": "}"}
_STEP = 5000


@dataclass(slots=True)
class Node:
    """A scalar has `text`. A list has `items`, and an object `keys` for them too."""

    line: int
    text: str = ""
    items: "list[Node] | None" = None
    keys: list[str] | None = None

    @property
    def fields(self) -> "list[tuple[str, Node]]":
        return list(zip(self.keys or (), self.items or (), strict=False))


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text)) and not _WIKI_LINK.match(text)


def parsed(text: str, job: Job) -> Node:
    """Several values in a row are taken for a list."""
    parser = _Parser(text, job)
    values = []
    while parser.kind != "end":
        values.append(parser.value(0))
        parser.take("comma")
        if parser.kind == "bare":
            parser.open()
    return values[0] if len(values) == 1 else Node(1, items=values)


class _Parser:
    def __init__(self, text: str, job: Job) -> None:
        self._text, self._job = text, job
        self._start = self._at = self._counted = self._values = 0
        self._line = 1
        self.kind = self._token = ""
        self.open()

    def open(self) -> None:
        """Passes over `const words =`."""
        opening = _OPENING.match(self._text, self._start)
        if not opening:
            raise self._broken()
        self._at = opening.end()
        self._advance()

    def take(self, kind: str) -> bool:
        if taken := self.kind == kind:
            self._advance()
        return taken

    def value(self, depth: int) -> Node:
        self._values += 1
        if self._values % _STEP == 0:
            self._job.report(LOADED / 2 * self._at / len(self._text))
        if depth > limits.MAX_DEPTH or self._values > limits.MAX_CELLS:
            raise limits.too_complex()
        line, kind, token = self._line, self.kind, self._token
        if kind != "open":
            if kind == "bare" and token not in _NOTHING and not _BARE.fullmatch(token):
                raise self._broken()
            text = self._scalar()
            return Node(line, "" if kind == "bare" and text in _NOTHING else text)
        self._advance()
        items: list[Node] = []
        keys: list[str] | None = [] if token == "{" else None
        while self.kind != "close":
            if keys is not None:
                keys.append(self._scalar())
                if not self.take("colon"):
                    raise self._broken()
            items.append(self.value(depth + 1))
            if not self.take("comma") and self.kind != "close":
                raise self._broken()
        if self._token != _CLOSING[token]:
            raise self._broken()
        self._advance()
        return Node(line, "", items, keys)

    def _scalar(self) -> str:
        if self.kind not in ("double", "single", "bare"):
            raise self._broken()
        text = self._token[: 24 * limits.MAX_CELL_LENGTH]
        if "\\" in text:
            text = json.loads(f'"{_ESCAPE.sub(_as_json, text + " ")}"', strict=False)
            text = visible(text).strip()
        self._advance()
        return text

    def _advance(self) -> None:
        self._start = self._at
        found = _TOKEN.match(self._text, self._at)
        if not found or not found.lastgroup:
            rest = self._text[self._at : self._at + 2000]
            self._line += rest.count("\n", 0, len(rest) - len(rest.lstrip()))
            raise self._broken()
        self.kind, self._token, self._at = found.lastgroup, found[found.lastgroup], found.end()
        self._line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at

    def _broken(self) -> Malformed:
        return Malformed("reading.broken_at", row=self._line)


def _as_json(escape: re.Match[str]) -> str:
    escaped = escape[1] or '"'
    return f"\\{escaped}" if len(escaped) > 1 or escaped in '"\\/bfnrt' else escaped
