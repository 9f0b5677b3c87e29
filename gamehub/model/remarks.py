"""A few true things to say about a match, from the rounds that the table has seen."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from gamehub.model.ahorcado.round import PARTS
from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.model.ahorcado.view import RoundView as Word
from gamehub.model.subtexto.round import Reason
from gamehub.model.subtexto.view import Reveal, SubtextoView
from gamehub.model.view import View

_Key = TypeVar("_Key", bound=Hashable)


class Remark(NamedTuple):
    """`text` is a key in resources/text."""

    text: str
    details: dict[str, object]


def remarks(rounds: Iterable[View]) -> list[Remark]:
    words: list[Word] = []
    reveals: list[Reveal] = []
    for view in rounds:
        if isinstance(view, AhorcadoView) and view.latest:
            words.append(view.latest)
        elif isinstance(view, SubtextoView) and view.latest and view.latest.reveal:
            reveals.append(view.latest.reveal)
    return [*_on_words(words), *_on_drawings(reveals)]


def _sole_best(counts: Counter[_Key]) -> list[tuple[_Key, int]]:
    """Nothing where the first place is shared, since "the best" would not be true."""
    top = counts.most_common(2)
    return top[:1] if top and top[0][1] > 0 and (len(top) == 1 or top[0][1] > top[1][1]) else []


def _on_words(rounds: list[Word]) -> Iterator[Remark]:
    solved = [word for word in rounds if word.solver]
    lengths = Counter(
        {(word.solver, word.board): len(word.alphabet.cells(word.board)) for word in solved}
    )
    for (name, board), length in _sole_best(lengths):
        yield Remark("remark.longest", {"name": name, "word": board, "n": length})
    for word in [w for w in solved if not (w.parts or w.misses or w.attempts)][:1]:
        yield Remark("remark.flawless", {"name": word.solver, "word": word.board})
    for word in [w for w in solved if w.parts == PARTS - 1][:1]:
        yield Remark("remark.close_call", {"name": word.solver, "word": word.board})
    for word in [w for w in rounds if w.lost and w.moderator][:1]:
        yield Remark("remark.unsolved", {"name": word.moderator, "word": word.board})
    for name, times in _sole_best(Counter(name for word in rounds for name in word.hanged)):
        if times > 1:
            yield Remark("remark.most_hanged", {"name": name, "n": times})


def _on_drawings(reveals: list[Reveal]) -> Iterator[Remark]:
    pairs: Counter[tuple[str, ...]] = Counter()
    right: Counter[str] = Counter()
    decoys: Counter[str] = Counter()
    for reveal in reveals:
        pair = tuple(sorted(name for name, why in reveal.reasons.items() if why is Reason.PAIR))
        if pair:
            pairs[pair] += reveal.points[reveal.partner]
        right.update(name for name, at in reveal.votes.items() if at == reveal.partner_letter)
        for voter, letter in reveal.votes.items():
            if reveal.authors[letter] not in (reveal.partner, voter):
                decoys[reveal.authors[letter]] += 1
    for (one, other), points in _sole_best(pairs):
        yield Remark("remark.best_pair", {"one": one, "other": other, "n": points})
    for name, times in _sole_best(right):
        played = sum(name in reveal.votes for reveal in reveals)
        yield Remark("remark.best_eye", {"name": name, "n": times, "rounds": played})
    for name, votes in _sole_best(decoys):
        yield Remark("remark.decoy", {"name": name, "n": votes})
