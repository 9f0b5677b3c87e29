"""The article at the start of a term, unless the term is a name or a saying."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gamehub.model.words.letters import fold
from gamehub.model.words.notation import languages
from gamehub.model.words.notation.gaps import letters_shared
from gamehub.model.words.notation.languages import words

# How many of a list's first entries tell its language.
SAMPLE = 200
_ONE = r"[^\W\d_]{1,4}"
_LEADING = re.compile(
    rf"((?i:de la)|{_ONE}(?:(?: ?/ ?|, ?)-?{_ONE}){{0,3}}(?! l['’])) (?![/,-])"
    rf"|((?:[Dd]e )?{_ONE}['’]) ?"
)
_TRAILING = re.compile(rf", ({_ONE}(?:/{_ONE})?)$")
_MOST_WORDS = 5


class Term(NamedTuple):
    """A term's `text`, with the `articles` that it takes and how they were `written`."""

    text: str
    written: str = ""
    articles: tuple[str, ...] = ()


def joined(article: str, text: str) -> str:
    return article + text if article.endswith(("'", "’")) or not article else f"{article} {text}"


def _plain(article: str) -> str:
    return article.lower().replace("’", "'")


def _any() -> frozenset[str]:
    return words("articles") | words("own")


class Articles:
    """The articles of one list. `a` is one in English, but not in `a veces`."""

    def __init__(self, listed: Iterable[str]) -> None:
        self.sample = list(islice(listed, SAMPLE))

    @cached_property
    def _languages(self) -> list[str]:
        return languages.likeliest(self.sample)

    @cached_property
    def _own(self) -> frozenset[str]:
        return frozenset(word for code in self._languages for word in words("own", code))

    def agreeing(self, articles: tuple[str, ...], form: str, first: str) -> tuple[str, ...]:
        """The articles that were written before the `first` form, as another `form` needs them."""
        noun, model = form.split(" ")[0].lower(), first.split(" ")[0].lower()
        if noun in first.lower().split(" "):
            return articles
        akin = 2 * letters_shared([noun, model]) >= len(model)
        for kind in ("feminine", "plural"):
            if akin or (kind == "feminine" and noun.endswith(("a", "as"))):
                articles = tuple(self._turned(one, kind, noun, model) for one in articles)
        return articles

    def _turned(self, article: str, kind: str, noun: str, model: str) -> str:
        for code in (*self._languages, *languages.codes()):
            marked = [languages.ends_like(word, f"{kind}_endings", code) for word in (noun, model)]
            turned = languages.articles_for(kind, code).get(_plain(article))
            if turned and marked[0] and (not marked[1] or noun == f"{model}e"):
                return turned
        return article

    def _listed(self, written: str, text: str = "") -> tuple[str, ...]:
        """Each article of `el/la` or `un/a`, which starts `text`. None if one is no article."""
        first, *others = (part.strip(" -") for part in re.split("[/,]", written))
        found = (first, *(first + o if _plain(first + o) in _any() else o for o in others))
        doubtful = set(map(_plain, found)) - words("articles")
        if not doubtful <= words("own"):
            return ()
        sure = not doubtful or others or doubtful <= self._own or languages.shows_its_article(text)
        return found if sure else ()

    def leading(self, text: str) -> Term:
        """The text apart from any article that starts it, be it a name's or a saying's."""
        found = _LEADING.match(text)
        written = (found[1] or found[2]) if found else ""
        if found and fold(text[found.end() :]) and (articles := self._listed(written, text)):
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
