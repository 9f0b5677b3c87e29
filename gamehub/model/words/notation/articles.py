"""The article at the start of a term, unless the term is a name or a saying."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gamehub.model.words.letters import fold
from gamehub.model.words.notation import languages
from gamehub.model.words.notation.languages import words

# How many of a list's first entries tell its language.
SAMPLE = 200
_ONE = r"[^\W\d_]{1,4}"
_LEADING = re.compile(rf"({_ONE}(?:(?: ?/ ?|, ?)-?{_ONE}){{0,3}}) (?![/,-])|({_ONE}['’]) ?")
_TRAILING = re.compile(rf", ({_ONE}(?:/{_ONE})?)$")
_MOST_WORDS = 5


class Term(NamedTuple):
    """A term's `text`, with the `articles` that it takes and how they were `written`."""

    text: str
    written: str = ""
    articles: tuple[str, ...] = ()


def joined(article: str, text: str) -> str:
    return article + text if article.endswith(("'", "’")) or not article else f"{article} {text}"


class Articles:
    """The articles of one list. `a` is one in English, but not in `a veces`."""

    def __init__(self, listed: Iterable[str]) -> None:
        self.sample = list(islice(listed, SAMPLE))

    @cached_property
    def _own(self) -> frozenset[str]:
        return languages.own_articles(self.sample)

    def _is_one(self, word: str) -> bool:
        word = word.lower().replace("’", "'")
        return word in words("articles") or (word in words("own") and word in self._own)

    def _listed(self, written: str) -> tuple[str, ...]:
        """Each article of `el/la` or `un/a`. None if anything else is among them."""
        first, *others = (part.strip(" -") for part in re.split("[/,]", written))
        found = (first, *(first + o if self._is_one(first + o) else o for o in others))
        return found if all(map(self._is_one, found)) else ()

    def leading(self, text: str) -> Term:
        """The text apart from any article that starts it, be it a name's or a saying's."""
        found = _LEADING.match(text)
        written = (found[1] or found[2]) if found else ""
        if found and fold(text[found.end() :]) and (articles := self._listed(written)):
            return Term(text[found.end() :], written, articles)
        return Term(text)

    def starts(self, text: str) -> bool:
        return bool(self.leading(text).written)

    def in_front(self, text: str) -> str:
        """Turns an index's `mano, la` into `la mano`."""
        found = _TRAILING.search(text)
        sure = found and all(word in words("articles") for word in found[1].split("/"))
        if found and sure and not self._listed(text[: found.start()]):
            return joined(found[1], text[: found.start()])
        return text

    def term(self, text: str) -> Term:
        """The text apart from its article. A name or a saying keeps it."""
        term = self.leading(text)
        return term if term.written and not _stays_whole(text, term) else Term(text)


def _stays_whole(text: str, term: Term) -> bool:
    if term.articles[1:]:
        return False
    if languages.is_set_phrase(text) or any(sign in text for sign in ",;:?!"):
        return True
    rest, article = term.text.lower().split(" "), term.written.lower()
    long = len(rest) > _MOST_WORDS and term.written != "to"
    if long or (rest[1:] and not words("clauses").isdisjoint(rest)):
        return True
    if not term.written[0].isupper() or text.isupper():
        return False
    if text.endswith(".") and rest[1:]:
        return True
    # A capital letter may only be how the list was typed, as in "El fin de semana".
    if article in languages.before_capital_nouns():
        return len(rest) > 1
    if any(word[:1].isupper() for word in term.text.split(" ")):
        return True
    return len(rest) > 2 and article != "to" and rest[1] not in words("links")
