"""HTML, Markdown and Anki's media tags, taken out of the text that they dress."""

import html
import re
from html.entities import html5

from gamehub.model.words.reading import limits, vocabulary

_LITTLE_WORDS = frozenset(vocabulary.LITTLE_WORDS.split())
_BLOCKS = "br|div|p|li|ul|ol|dl|dt|dd|hr|h[1-6]|table|tbody|thead|tr|td|th|blockquote|pre|center"
_INLINE = """a|abbr|audio|b|big|cite|code|del|details|em|font|i|img|ins|kbd|label|mark|nobr|o:p|q|rb
    |rp|rt|ruby|s|small|source|span|strike|strong|sub|summary|sup|tt|u|video|wbr"""
# Only HTML's own names, so that `a < b` and `<nombre>` stay.
_TAG = rf"</?(?:{_BLOCKS}|{_INLINE})(?:[ ][^<>\t\n]*+|/)?>|\[sound:[^\[\]\t\n]*+\]"
_TAGS = re.compile(rf"(?:{_TAG})++", re.I | re.VERBOSE)
_BLOCK = re.compile(rf"</?(?:{_BLOCKS})\b", re.I)
_LEADING_BOLD = re.compile(r"^<(b|strong)>([^<>*\t\n]{1,100})</\1>(?= +\w)", re.I | re.M)
# A cell of single words, each on its own line, as several translations are given.
_ONE_UNDER_ANOTHER = re.compile(r"(?<=[\t;|])\w++(?:<br ?/?>\w++)++(?=[\t;|\n]|\Z)", re.I)
_HIDDEN = re.compile(
    r"<!--(?:(?!<!--|-->).)*+-->|<(style|script)\b[^<>]*+>(?:(?!</?\1).)*+</\1>", re.I | re.S
)
_ENTITY = re.compile(r"&(?:#\d{1,7};|#[xX][0-9a-fA-F]{1,6};|[a-zA-Z]\w{1,30};|nbsp)")
# What an entity stood for must not split a row or open a tag. Until the row is in cells, such a
# character is held as one of Unicode's noncharacters, which are set aside for this use.
_DELICATE = ' ,;|"<>&:#'
_HOLD = {ord(character): 0xFDD0 + place for place, character in enumerate(_DELICATE)}
_RELEASE = {held: character for character, held in _HOLD.items()}
_HELD = re.compile("[\ufdd0-\ufdd9]")
HELD_BAR = "|".translate(_HOLD)

_MAY_BE_STYLED = re.compile("[<&*_`~\\[\\\\\ufdd0-\ufdd9]")
_LINK = re.compile(r"(!?)\[([^\[\]]*+)\]\((?:[^()\s]*[/.#][^()]*+)\)")
_EMPHASIS = re.compile(
    r"""(\*{2,3}|~~|`)(?![\s*])((?:(?!\1).)++)(?<![\s*])\1
      | (?<![\w*])(\*)(?!\s)([^*]++)(?<!\s)\*(?![\w*])
      | (?<!\w)(_{1,2})(?!\s)([^_]{3,}+)(?<!\s)\5(?!\w)
      | \[\[([^\[\]]++)\]\]""",
    re.VERBOSE,
)
_ESCAPED = re.compile(r"\\([*_|`\[\]#])")


def without_hidden(text: str) -> str:
    """Without HTML's comments, styles and scripts. Every line keeps its number."""
    if text.count("<") + text.count("&") > 2 * limits.MAX_XML_ELEMENTS:
        raise limits.too_complex()
    return _HIDDEN.sub(lambda found: "\n" * found[0].count("\n"), text)


def without_html(text: str) -> str:
    """Doing it twice changes nothing more. Pass each cell of the result through `released`."""
    if "<" in text or "[sound:" in text:
        text = _ONE_UNDER_ANOTHER.sub(_enumerated, without_hidden(text))
        text = _TAGS.sub(_gap, _LEADING_BOLD.sub(r"**\2**", text))
    return _ENTITY.sub(_character, without_hidden(text)) if "&" in text else text


def _enumerated(cell: re.Match[str]) -> str:
    words = re.split("<[^>]*>", cell[0])
    alike = len({word[0].isupper() for word in words}) == 1
    phrase = not _LITTLE_WORDS.isdisjoint(words)
    return ", ".translate(_HOLD).join(words) if alike and not phrase else cell[0]


def _gap(tags: re.Match[str]) -> str:
    before = tags.string[max(0, tags.start() - 1) : tags.start()]
    after = tags.string[tags.end() : tags.end() + 1]
    if not _BLOCK.search(tags[0]) or before in "\t\n" or after in ",;|\t\n":
        return ""
    return " ".translate(_HOLD) if before in ",;" else " "


def _character(entity: re.Match[str]) -> str:
    name = entity[0][1:]
    if name.startswith("#") or name in html5:
        character = html.unescape(entity[0])
    elif name.isupper() and len(name) > 4 and name.lower() in html5:
        character = html5[name.lower()].upper()
    else:
        return entity[0]
    return " " if character.isspace() else character.translate(_HOLD)


def released(text: str) -> str:
    return text.translate(_RELEASE) if _HELD.search(text) else text


def unstyled(cell: str) -> str:
    """The cell as its reader would see it. Blanks such as `c_s_` and `____` stay."""
    if not _MAY_BE_STYLED.search(cell):
        return cell
    cell = without_html(cell).strip()[: 4 * limits.MAX_CELL_LENGTH]
    cell = _LINK.sub(lambda link: "" if link[1] else link[2], cell)
    for _ in range(2):
        cell = _EMPHASIS.sub(lambda found: found[2] or found[4] or found[6] or found[7], cell)
    return released(_ESCAPED.sub(r"\1", cell))
