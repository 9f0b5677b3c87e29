"""HTML and Markdown inside a line or a cell. Only where emphasis begins and ends is kept."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING

from gamehub.model.words.reading.document import BREAK, CLOSE, ESCAPED, OPEN

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

EMPHASIS = ("b", "strong", "i", "em", "code", "u", "mark")
_BLOCKS = ("br", "div", "p", "li", "ul", "ol", "hr", "tr", "td", "table", "details", "summary")
_OTHERS = ("span", "font", "a", "img", "sub", "sup", "small", "big", "center", "audio", "h[1-6]")
# Only tags that we know, since `Música <lenta>` is somebody's text.
_TAG = re.compile(rf"<(/?)({'|'.join(EMPHASIS + _BLOCKS + _OTHERS)})(?:\s[^<>]*+)?/?>", re.I)
# Sounds, comments, styles, and the codes of emoji.
_UNSEEN = re.compile(
    r"\[sound:[^\[\]]*+\]|<!--[^<>]*+>|<style[^<]*+</style>|(?<!\S):[a-z_]{2,30}:(?!\S)"
)
_ENTITY = re.compile(r"&#?\w{2,8};")
# Not a blank to fill in, as in `c_s_` or `El ____ gira`, nor a sum.
_MARKDOWN = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})[^\s*_]|\*\*|`|\]\(|\\[^\w\s]")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]")
_LONGEST_MARKDOWN = 2000


def without_html(text: str) -> str:
    if "<" in text or "[" in text or ":" in text:
        text = _TAG.sub(_in_place_of_tag, _UNSEEN.sub("", text))
    return _ENTITY.sub(_in_place_of_entity, text) if "&" in text else text


def _in_place_of_entity(entity: re.Match[str]) -> str:
    text = html.unescape(entity[0])
    return ESCAPED.get(text, text)


def _in_place_of_tag(tag: re.Match[str]) -> str:
    if tag[2].lower() in EMPHASIS:
        return CLOSE if tag[1] else OPEN
    return BREAK if tag[2].lower() in _BLOCKS else ""


def without_markup(text: str) -> str:
    text = _WIKI_LINK.sub(r"\1", without_html(text))
    if len(text) > _LONGEST_MARKDOWN or not _MARKDOWN.search(text):
        return text
    pieces, depth = [], 0
    for token in _markdown().parseInline(text)[0].children or ():
        if token.tag in EMPHASIS and token.nesting:
            depth += token.nesting
            pieces.append(OPEN * (depth == 1) if token.nesting > 0 else CLOSE * (depth == 0))
        elif token.type == "code_inline" and not depth:
            pieces.append(OPEN + token.content + CLOSE)
        elif token.type != "image":
            pieces.append(token.content)
    return "".join(pieces)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "backticks", "link", "image", "escape"])
