"""Places, and who stands where on the podium. Every screen, file and command shows these."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from gamehub.model.engine.view import View

_LAST_STEP = 3


def places_by(merit: Mapping[str, tuple[int, ...]]) -> dict[str, int]:
    """Each name's place, from 1 for the most merit. Those who tie share a place."""
    rising = sorted(merit.values())
    return {name: 1 + len(rising) - bisect_right(rising, own) for name, own in merit.items()}


def ranking(places: Mapping[str, int]) -> list[str]:
    """The names from first place to last. Those who tie stay in seating order."""
    return sorted(places, key=places.__getitem__)


@dataclass(frozen=True)
class Result:
    """How a match ended, or stands. `ranking` has only those with a place.

    `steps` has the step of each player who is on one. With `tie_broken`, somebody has the winner's
    score and did not win. `drawn_at` is everybody's score, if they all share the win.
    """

    ranking: tuple[str, ...]
    scores: Mapping[str, int]
    winners: tuple[str, ...]
    steps: Mapping[str, int]
    tie_broken: bool
    drawn_at: int | None


def result_of(view: View, *, discreet: bool = False) -> Result:
    """If `discreet`, at least half stay off the steps, so that being off them says nothing."""
    ranked = ranking(view.places)
    scores = {name: view.scores[name] for name in ranked}
    leaders = [name for name in ranked if scores[name] == scores[ranked[0]]]
    tie_broken = 0 < len(view.winners) < len(leaders)
    steps = _steps(view.places, scores)
    if discreet:
        down_to = Counter(step for step in {*steps.values()} for s in steps.values() if s <= step)
        most = max(len(scores) / 2, min(down_to[1], _LAST_STEP))  # A few winners are named anyway.
        steps = {name: step for name, step in steps.items() if down_to[step] <= most}
    drawn_at = scores[ranked[0]] if len(view.winners) == len(ranked) > 1 else None
    return Result(tuple(ranked), scores, view.winners, steps, tie_broken, drawn_at)


def _steps(places: Mapping[str, int], scores: Mapping[str, int]) -> dict[str, int]:
    """The steps of the first three places with points. The fourth of four gets one too."""
    scored = [name for name, score in scores.items() if score > 0]
    steps = {name: places[name] for name in scored if places[name] <= _LAST_STEP}
    if len(scored) == len(scores) == len(steps) + 1 == _LAST_STEP + 1:
        steps[scored[-1]] = _LAST_STEP + 1
    return steps
