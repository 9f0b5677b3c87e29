"""How a list's entries play: what is guessed, what stands beside it, and what else solves it."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from gamehub.model.refusals import Illegal
from gamehub.model.words.alphabets import can_be_played
from gamehub.model.words.characters import tidy
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.letters import (
    HINT_LIMIT,
    MOST_ACCEPTED,
    TOPIC_LIMIT,
    checked_accepted,
    checked_aside,
    checked_hint,
    checked_secret,
    checked_topic,
    entry_key,
    fold,
)
from gamehub.model.words.notation.articles import Articles, Term, joined
from gamehub.model.words.notation.forms import alternatives, forms
from gamehub.model.words.notation.gaps import resembles, spells, with_gaps
from gamehub.model.words.notation.marks import plainly_written
from gamehub.model.words.notation.notes import without_notes
from gamehub.model.words.notation.plurals import with_plurals_spelt


class Notation:
    """Reads the entries of one list, whose first words tell its language."""

    def __init__(self, listed: Iterable[str] = (), *, articles_guessed: bool = False) -> None:
        self._articles = Articles(listed)
        self.articles_guessed = articles_guessed

    @cached_property
    def has_articles(self) -> bool:
        """Whether any of the list's first entries has an article to show or to guess."""
        texts = (without_notes(word).text for word in self._articles.sample)
        return any(self._articles.term(self._articles.in_front(text)).written for text in texts)

    def puzzle(self, entry: Entry) -> Puzzle:
        if entry.correction:
            return _completed(entry.correction)
        return Puzzle(entry.word) if entry.word.isalpha() else self._read(entry.word)

    def clues(self, entry: Entry) -> tuple[str, str]:
        """The entry's hint and topic, each with a gap where it holds an answer."""
        puzzle = self.puzzle(entry)
        hint, topic = (with_gaps(text, puzzle) for text in (entry.hint, entry.topic))
        # A gap can be longer than the word that it hides.
        return hint[:HINT_LIMIT].rstrip(), topic[:TOPIC_LIMIT].rstrip() if fold(topic) else ""

    def _read(self, typed: str) -> Puzzle:
        text, before, behind_article, after = without_notes(
            with_plurals_spelt(plainly_written(typed))
        )
        terms = self._terms(self._articles.in_front(text)) if can_be_played(text) else []
        answers = [answer for term in terms for answer in self._answers(term)]
        if not (answers and can_be_played(answers[0])):
            return Puzzle(typed)
        secret, article = answers[0], "" if self.articles_guessed else terms[0].written
        if spells(article, answers):
            return Puzzle(typed)

        def shown(notes: list[str]) -> list[str]:
            return [
                note for note in notes if not (spells(note, answers) or resembles(note, secret))
            ]

        if (before or behind_article or after) and "/" not in text:
            answers.append(typed)
        if behind_article and article:
            answers.append(" ".join([*(note[1:-1] for note in behind_article), secret]))
        beside = (
            " ".join(filter(None, [*shown(before), article, *shown(behind_article)])),
            " ".join(shown(after)),
        )
        return _completed(Puzzle(secret, *beside, tuple(answers)))

    def _terms(self, text: str) -> list[Term]:
        """The alternatives. One with no article of its own takes that of the first."""
        articles = self._articles
        shared = articles.leading(text)
        if not shared.articles[1:]:
            terms = [articles.term(part) for part in alternatives(text, articles.starts)]
        else:  # The slash of "el/la estudiante" parts nothing.
            first, *others = alternatives(shared.text, articles.starts) or [shared.text]
            terms = [shared._replace(text=first), *map(articles.term, others)]
        return [
            term if term.written or articles.starts(term.text) else self._like(terms[0], term.text)
            for term in terms
        ]

    def _like(self, first: Term, text: str) -> Term:
        """A term that was written with no article, with those of the `first`."""
        fitting = self._articles.agreeing(first.articles, forms(text)[0], forms(first.text)[0])
        return Term(text, first.written, fitting)

    def _answers(self, term: Term) -> Iterator[str]:
        found = forms(term.text)
        for at, form in enumerate(found):
            if not (self.articles_guessed and term.articles):
                yield form
            articles = term.articles
            if len(articles) == len(found):
                articles = (articles[at],)
            else:
                articles = self._articles.agreeing(articles, form, found[0])
            yield from (joined(article, form) for article in articles)


def implied(puzzle: Puzzle) -> tuple[str, ...]:
    """The answers that only add to the secret what stands beside it."""
    secret, before, after, _ = puzzle
    start = joined(before, secret)
    return start, f"{secret} {after}", f"{start} {after}"


def _completed(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its implied answers, and with each answer once."""
    # Accents count, since an alphabet may tell `Äpfel` from `Apfel`.
    answers: dict[str, str] = {}
    for answer in (puzzle.secret, *filter(fold, (*puzzle.accept, *implied(puzzle)))):
        answers.setdefault("".join(filter(str.isalpha, entry_key(answer))), tidy(answer))
    return puzzle._replace(accept=tuple(answers.values())[1:][:MOST_ACCEPTED])


def checked_entry(typed: Entry) -> Entry:
    """Tidies an entry that somebody typed, and refuses one that could not be played."""
    entry = Entry(checked_secret(typed.word), checked_hint(typed.hint), checked_topic(typed.topic))
    if typed.correction is None:
        return entry
    secret, before, after, accept = typed.correction
    puzzle = Puzzle(
        checked_secret(secret),
        checked_aside(before),
        checked_aside(after),
        checked_accepted(accept),
    )
    if any(spells(aside, (puzzle.secret, *puzzle.accept)) for aside in (before, after)):
        raise Illegal("lists.aside_gives_away")
    return entry._replace(correction=puzzle)
