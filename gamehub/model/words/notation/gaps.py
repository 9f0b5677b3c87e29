"""Keeps a word out of the texts that are shown with it."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from gamehub.model.words.characters import clusters
from gamehub.model.words.entry import Puzzle
from gamehub.model.words.letters import fold

GAP = "___"
# From this many letters on, a word is recognised inside a longer one too.
_LONG = 5


def barest(puzzle: Puzzle) -> list[str]:
    """The secret and the other answers, less those that only put an article before one."""
    answers = (puzzle.secret, *puzzle.accept)
    others = (answer for answer in puzzle.accept if answer.partition(" ")[2] not in answers)
    return [puzzle.secret, *others]


def with_gaps(text: str, puzzle: Puzzle) -> str:
    """The text with a gap wherever it spells an answer."""
    cells = clusters(text)
    hidden = {at for span in _spans(cells, barest(puzzle)) for at in span}
    return "".join(
        cell if at not in hidden else "" if at - 1 in hidden else GAP
        for at, cell in enumerate(cells)
    )


def spells(text: str, answers: Iterable[str]) -> bool:
    return any(_spans(clusters(text), answers))


def resembles(note: str, secret: str) -> bool:
    """Whether a note has most of one of the secret's words, as `(tengo)` has of `tener`."""
    longest = max(_words(secret), key=len, default="")
    shared = (letters_shared([word, longest]) for word in _words(note))
    return any(length >= 2 and 2 * length > len(longest) for length in shared)


def letters_shared(texts: Iterable[str]) -> int:
    """How many letters all of them start with."""
    columns = zip(*map(fold, texts), strict=False)
    return len(list(takewhile(lambda column: len(set(column)) == 1, columns)))


def _words(text: str) -> list[str]:
    return "".join(fold(cell) or " " for cell in clusters(text)).split()


def _spans(cells: list[str], answers: Iterable[str]) -> Iterator[range]:
    """The cells that spell an answer: as whole words or their plural, or in any word if long."""
    folded = list(map(fold, cells))
    letters = "".join(folded)
    cell_of = [at for at, spelt in enumerate(folded) for _ in spelt]
    # The places in `letters` at which a word starts or ends.
    edges = {0, len(letters)} | {
        at for at in range(1, len(letters)) if cell_of[at] - cell_of[at - 1] > 1
    }
    for answer in set(filter(None, map(fold, answers))):
        start = letters.find(answer)
        while start >= 0:
            end = start + len(answer)
            ends = (end + len(more) for more in ("", "s", "es") if letters.startswith(more, end))
            whole = start in edges and not edges.isdisjoint(ends)
            if whole or (len(answer) >= _LONG and edges.isdisjoint(range(start + 1, end))):
                yield range(cell_of[start], cell_of[end - 1] + 1)
            start = letters.find(answer, start + 1)
