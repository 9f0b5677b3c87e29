"""What an evening leaves behind, for its ending and its keepsake. It takes replaying to find."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from gamehub.model.engine.awards import Remark, greatest
from gamehub.model.engine.match import Match
from gamehub.model.evening.awards import Award, awards
from gamehub.model.evening.points import Outcome, Standings
from gamehub.model.games import GAMES
from gamehub.model.storage.progress import Progress, counted
from gamehub.session import games
from gamehub.session.evening.session import EveningSession
from gamehub.session.game import Picture

_Thing = TypeVar("_Thing")
_MOST_SHOWN = 3


class BestWord(NamedTuple):
    """A word, the seat that solved it, and the look that stands for that seat."""

    word: str
    seat: str
    look: int

    @property
    def letters(self) -> int:
        return sum(map(str.isalpha, self.word))


class BestDrawing(NamedTuple):
    picture: Picture
    favourite: bool


@dataclass(frozen=True)
class Memories:
    """`deciding_word` is that of the tie-break that gave the crown, if one did."""

    date: float
    looks: Mapping[str, int]
    standings: Standings
    outcomes: list[Outcome]
    awards: list[Award]
    drawings: list[BestDrawing]
    words: list[BestWord]
    deciding_word: str


def memories_of(session: EveningSession, progress: Progress) -> Memories:
    """The best drawings are the favourites and the most voted, and the best words the longest."""
    outcomes, standings, looks = session.outcomes(), session.standings(), session.looks()
    remarks: dict[int, list[Remark]] = {}
    drawings: list[BestDrawing] = []
    words, deciding_word = [], ""
    for outcome in counted(outcomes, progress):
        match, flow = Match(session.store, outcome.number), games.GAMES[outcome.game]
        solved = GAMES[outcome.game].solved_words(match.state, [*match.rounds_seen()])
        if not outcome.weight:
            deciding_word = solved[-1].word if solved and not standings.leaders[1:] else ""
            continue
        pictures, favourites = flow.pictures(match) if flow.pictures else (), flow.favourites(match)
        own = [BestDrawing(one, one in favourites) for one in pictures if one.author in looks]
        drawings += own
        remarks[outcome.number] = [*match.awards(), *_for_drawings(own)]
        for word, seat in solved:
            faces = [looks[name] for name in outcome.members_of(seat) if name in looks]
            words += [BestWord(word, seat, look) for look in faces[:1]]
            remarks[outcome.number].append(Remark("remark.solved", {"name": seat, "word": word}))
    liked = [one for one in drawings if one.favourite or one.picture.votes]
    liked.sort(key=lambda one: (not one.favourite, -one.picture.votes))
    words = sorted({one.word: one for one in words}.values(), key=lambda one: -one.letters)
    earned = awards(outcomes, remarks, standings)
    return Memories(
        *(session.evening.date, looks, standings, outcomes),
        [award for award in earned if looks.keys() >= {*award.people}],
        _chosen(liked, len(drawings), lambda one: one.picture.author),
        _chosen(words, len(words), lambda one: one.seat),
        deciding_word,
    )


def _for_drawings(drawings: Sequence[BestDrawing]) -> Iterator[Remark]:
    def remark(kind: str, one: Picture) -> Remark:
        details: dict[str, str | int] = {"name": one.author, "word": one.word, "n": one.votes}
        return Remark(f"evening_awards.{kind}", details)

    yield from (remark("favourite", one.picture) for one in drawings if one.favourite)
    votes = Counter({at: one.picture.votes for at, one in enumerate(drawings)})
    yield from (remark("most_voted", drawings[at].picture) for at, _ in greatest(votes, 2))
    yield from (remark("voted", one.picture) for one in drawings if one.picture.votes)


def _chosen(best_first: Sequence[_Thing], of: int, owner: Callable[[_Thing], str]) -> list[_Thing]:
    """A few, and no more than half `of` all, with everybody's best before anybody's second best."""
    seen: Counter[str] = Counter()

    def turn(thing: _Thing) -> int:
        seen[owner(thing)] += 1
        return seen[owner(thing)]

    return sorted(best_first, key=turn)[: min(_MOST_SHOWN, max(1, of // 2))]
