"""True things to say in somebody's favour, from the rounds that the table has seen."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.view import AhorcadoView, CellState
from gamehub.model.ahorcado.view import RoundView as Word
from gamehub.model.engine.view import View
from gamehub.model.subtexto.round import Reason
from gamehub.model.subtexto.view import Reveal, SubtextoView

_Key = TypeVar("_Key", bound=Hashable)


class Remark(NamedTuple):
    """`text` is a key in resources/text."""

    text: str
    details: dict[str, object]

    @property
    def names(self) -> tuple[str, ...]:
        """Whose award it is."""
        return tuple(str(self.details[k]) for k in ("name", "one", "other") if k in self.details)


def remarks(rounds: Iterable[View], winners: Collection[str] = ()) -> list[Remark]:
    """In the order to give them: first to whoever has won nothing, and as varied as can be."""
    words: list[Word] = []
    reveals: list[Reveal] = []
    for view in rounds:
        if isinstance(view, AhorcadoView) and view.latest:
            words.append(view.latest)
        elif isinstance(view, SubtextoView) and view.latest and view.latest.reveal:
            reveals.append(view.latest.reveal)
    notable = [*_on_words(words), *_on_drawings(reveals)]
    return _in_order(notable, [*_small_things(words, reveals)], winners)


def _in_order(notable: list[Remark], small: list[Remark], winners: Collection[str]) -> list[Remark]:
    """A small thing, or a kind's second use, is only for somebody who has no award yet."""
    given: list[Remark] = []
    named: set[str] = set()
    kinds: set[str] = set()

    def urgency(remark: Remark) -> tuple[bool, bool, bool]:
        first_for = set(remark.names) - named
        return bool(first_for.difference(winners)), bool(first_for), remark.text not in kinds

    while True:
        left = [r for r in notable if r.text not in kinds or not named.issuperset(r.names)]
        left += [r for r in small if not named.issuperset(r.names)]
        if not left:
            return given
        given.append(max(left, key=urgency))
        named.update(given[-1].names)
        kinds.add(given[-1].text)


def _sole_best(counts: Counter[_Key]) -> list[tuple[_Key, int]]:
    """Nothing where the first place is shared, since "the best" would not be true."""
    top = counts.most_common(2)
    return top[:1] if top and top[0][1] > 0 and (len(top) == 1 or top[0][1] > top[1][1]) else []


def _on_words(rounds: list[Word]) -> Iterator[Remark]:
    solved = [word for word in rounds if word.solver]
    lengths = Counter({(w.solver, w.board): len(w.alphabet.cells(w.board)) for w in solved})
    for (name, board), length in _sole_best(lengths):
        yield Remark("remark.longest", {"name": name, "word": board, "n": length})
    for word in solved:
        details: dict[str, object] = {"name": word.solver, "word": word.board}
        if not word.faults:
            yield Remark("remark.flawless", details)
        elif word.solver in word.hanged:
            yield Remark("remark.comeback", details)
        elif word.parts == PARTS - 1:
            yield Remark("remark.close_call", details)
        elif word.marks.count(CellState.MISSING) > word.marks.count(CellState.FOUND):
            yield Remark("remark.hunch", details)
    for word in rounds:
        if word.lost and word.moderator:
            yield Remark("remark.unsolved", {"name": word.moderator, "word": word.board})
    costs = Counter({(w.moderator, w.board): w.faults for w in rounds})
    for (name, board), faults in _sole_best(costs):
        if name and faults >= PARTS and any(word.board == board for word in solved):
            yield Remark("remark.hardest", {"name": name, "word": board, "n": faults})


def _lured(reveal: Reveal) -> Counter[str]:
    """For each decoy that fooled somebody, by its letter: how many."""
    decoys = (letter for letter in reveal.authors if letter != reveal.partner_letter)
    return Counter(letter for letter in decoys for _ in reveal.voters_for(letter))


def _right(reveal: Reveal) -> list[str]:
    return [name for name, letter in reveal.votes.items() if letter == reveal.partner_letter]


def _pair(reveal: Reveal) -> tuple[str, ...]:
    """Empty unless they found each other."""
    return tuple(sorted(name for name, why in reveal.reasons.items() if why is Reason.PAIR))


def _on_drawings(reveals: list[Reveal]) -> Iterator[Remark]:
    pairs: Counter[tuple[str, ...]] = Counter()
    decoys: Counter[str] = Counter()
    for reveal in reveals:
        if pair := _pair(reveal):
            pairs[pair] += reveal.points[reveal.partner]
        decoys.update(reveal.authors[letter] for letter in _lured(reveal).elements())
    for (one, other), points in _sole_best(pairs):
        yield Remark("remark.best_pair", {"one": one, "other": other, "n": points})
    for name, times in _sole_best(Counter(name for reveal in reveals for name in _right(reveal))):
        played = sum(name in reveal.votes for reveal in reveals)
        yield Remark("remark.best_eye", {"name": name, "n": times, "rounds": played})
    for name, votes in _sole_best(decoys):
        yield Remark("remark.decoy", {"name": name, "n": votes})
    for reveal in reveals:
        word, right = reveal.word_at(reveal.partner_letter), _right(reveal)
        if len(right) == 1:
            yield Remark("remark.lone_eye", {"name": right[0], "word": word})
        elif not reveal.wrong_votes:
            yield Remark("remark.clear_clue", {"name": reveal.partner, "word": word})


def _small_things(words: list[Word], reveals: list[Reveal]) -> Iterator[Remark]:
    for word in words:
        if word.solver:
            yield Remark("remark.solved", {"name": word.solver, "word": word.board})
    for reveal in reveals:
        shared = reveal.word_at(reveal.partner_letter)
        if pair := _pair(reveal):
            yield Remark("remark.in_tune", {"one": pair[0], "other": pair[1], "word": shared})
        for letter, votes in _lured(reveal).most_common():
            drawn = {"name": reveal.authors[letter], "word": reveal.word_at(letter), "n": votes}
            yield Remark("remark.lured", drawn)
        for name in _right(reveal):
            yield Remark("remark.spotted", {"name": name, "word": shared})
