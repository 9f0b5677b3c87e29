"""What an evening leaves behind, for its ending and its keepsake. It takes replaying to find."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from gamehub.model.engine.match import Match
from gamehub.model.evening.awards import Award, awards
from gamehub.model.evening.points import Outcome, Standings
from gamehub.model.games import GAMES
from gamehub.model.storage.progress import Progress, counted
from gamehub.session import games
from gamehub.session.evening.session import EveningSession
from gamehub.session.game import Picture

_Thing = TypeVar("_Thing")
_MOST_SHOWN = 6


class BestWord(NamedTuple):
    """A word, the seat that solved it, and the look that stands for that seat."""

    word: str
    seat: str
    look: int


@dataclass(frozen=True)
class Memories:
    date: float
    looks: Mapping[str, int]
    standings: Standings
    outcomes: list[Outcome]
    awards: list[Award]
    drawings: list[Picture]
    words: list[BestWord]


def memories_of(session: EveningSession, progress: Progress) -> Memories:
    """The best drawings are the favourites and the most voted, and the best words the longest."""
    outcomes, standings, looks = session.outcomes(), session.standings(), session.looks()
    remarks, words = {}, []
    drawings: list[Picture] = []
    favourites: list[Picture] = []
    for outcome in counted(outcomes, progress):
        match, flow = Match(session.store, outcome.number), games.GAMES[outcome.game]
        remarks[outcome.number] = match.awards()
        drawings += flow.pictures(match) if flow.pictures else ()
        favourites += flow.favourites(match)
        for word, seat in GAMES[outcome.game].solved_words(match.state, [*match.rounds_seen()]):
            faces = [looks[name] for name in outcome.members_of(seat) if name in looks]
            words += [BestWord(word, seat, look) for look in faces[:1]]
    drawings = [one for one in drawings if one.author in looks]
    drawings.sort(key=lambda one: (one not in favourites, -one.votes))
    words.sort(key=lambda one: -len(one.word))
    earned = awards(outcomes, remarks, standings.leaders)
    return Memories(
        *(session.evening.date, looks, standings, outcomes),
        [award for award in earned if looks.keys() >= {*award.people}],
        _one_of_each(drawings, lambda one: one.author),
        _one_of_each(words, lambda one: one.seat),
    )


def _one_of_each(best_first: Iterable[_Thing], owner: Callable[[_Thing], str]) -> list[_Thing]:
    """The first few, with everybody's best before anybody's second best."""
    seen: Counter[str] = Counter()

    def turn(thing: _Thing) -> int:
        seen[owner(thing)] += 1
        return seen[owner(thing)]

    return sorted(best_first, key=turn)[:_MOST_SHOWN]
