"""The awards of Subtexto."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gamehub.model.engine.awards import Candidates, Remark, greatest, sole_best
from gamehub.model.engine.view import View
from gamehub.model.subtexto.robots.view import RobotReveal
from gamehub.model.subtexto.round import Reason
from gamehub.model.subtexto.view import Reveal, SubtextoView


def awards(views: Sequence[View], discarded: Sequence[View]) -> Candidates:
    rounds = (view.latest for view in views if isinstance(view, SubtextoView))
    reveals = [now.reveal for now in rounds if now and now.reveal]
    if any(isinstance(reveal, RobotReveal) for reveal in reveals):
        return Candidates()  # The people play on one side, for stars.
    return Candidates([*_notable(reveals)], [*_small(reveals)])


def _votes_by_decoy(reveal: Reveal) -> Counter[str]:
    """How many voters each decoy fooled, by its letter."""
    decoys = (letter for letter in reveal.authors if letter != reveal.partner_letter)
    return Counter(letter for letter in decoys for _ in reveal.voters_for(letter))


def _right_voters(reveal: Reveal) -> list[str]:
    return [name for name, letter in reveal.votes.items() if letter == reveal.partner_letter]


def _pair(reveal: Reveal) -> tuple[str, ...]:
    """The dealer and the partner, if they found each other. Else empty."""
    return tuple(sorted(name for name, why in reveal.reasons.items() if why is Reason.PAIR))


def _notable(reveals: list[Reveal]) -> Iterator[Remark]:
    pairs: Counter[tuple[str, ...]] = Counter()
    decoys: Counter[str] = Counter()
    for reveal in reveals:
        if pair := _pair(reveal):
            pairs[pair] += reveal.points[reveal.partner]
        decoys.update(reveal.authors[letter] for letter in _votes_by_decoy(reveal).elements())
    for (one, other), points in greatest(pairs, 1):
        yield Remark("remark.best_pair", {"one": one, "other": other, "n": points})
    right_votes = Counter(name for reveal in reveals for name in _right_voters(reveal))
    for name, times in sole_best(right_votes):
        played = sum(name in reveal.votes for reveal in reveals)
        yield Remark("remark.best_eye", {"name": name, "n": times, "rounds": played})
    for name, votes in sole_best(decoys):
        yield Remark("remark.decoy", {"name": name, "n": votes})
    for reveal in reveals:
        word, right = reveal.word_at(reveal.partner_letter), _right_voters(reveal)
        if len(right) == 1 and reveal.wrong_votes > 1:
            yield Remark("remark.lone_eye", {"name": right[0], "word": word})
        elif len(right) > 2 and not reveal.wrong_votes:
            yield Remark("remark.clear_clue", {"name": reveal.partner, "word": word})


def _small(reveals: list[Reveal]) -> Iterator[Remark]:
    for reveal in reveals:
        shared = reveal.word_at(reveal.partner_letter)
        if pair := _pair(reveal):
            yield Remark("remark.in_tune", {"one": pair[0], "other": pair[1], "word": shared})
        for letter, _ in _votes_by_decoy(reveal).most_common():
            name, word = reveal.authors[letter], reveal.word_at(letter)
            yield Remark("remark.lured", {"name": name, "word": word})
        for name in _right_voters(reveal) if reveal.wrong_votes else ():
            yield Remark("remark.spotted", {"name": name, "word": shared})
