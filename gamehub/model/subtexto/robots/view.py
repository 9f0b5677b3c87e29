"""What the table, or one person, sees of a match with the robots."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Self

from gamehub.model.engine.view import IF_USED
from gamehub.model.subtexto.robots.round import RobotRound
from gamehub.model.subtexto.round import Reason
from gamehub.model.subtexto.view import Card, Layout, Reveal, RoundView, SubtextoView

_SHARES_FOR_STARS = ((1, 2), (5, 6))  # Of the points at stake: for the second and third.


@dataclass(frozen=True)
class Tally:
    """The points that the people have made together, of the `most` that the whole match offers.

    `goals` are the points that each star takes. The first is for playing a round.
    """

    points: int
    most: int
    goals: tuple[int, ...]
    stars: int

    @classmethod
    def of(cls, points: int, most: int, *, played: bool) -> Self:
        goals = (0, *(ceil(most * part / whole) for part, whole in _SHARES_FOR_STARS))
        return cls(points, most, goals, sum(points >= goal for goal in goals) if played else 0)


@dataclass(frozen=True, kw_only=True)
class RobotReveal(Reveal):
    """`why` explains each robot's clue, by its name. Somebody alone has `picked` a word."""

    why: Mapping[str, str]
    picked: str = field(default="", metadata=IF_USED)


@dataclass(frozen=True, kw_only=True)
class RobotRoundView(RoundView):
    """Somebody alone sees the `choices` only once they have `voted_for` a drawing."""

    choices: tuple[str, ...] = field(default=(), metadata=IF_USED)
    voted_for: str = field(default="", metadata=IF_USED)


@dataclass(frozen=True, kw_only=True)
class RobotsView(SubtextoView):
    tally: Tally


def round_view(now: RobotRound, names: Mapping[str, str], reader: str | None) -> RobotRoundView:
    """`names` has what each robot is called."""
    deal = now.deal
    dealer = names[deal.dealer.robot] if deal.dealer else now.lead
    drawings = {letter: clue.drawing for letter, clue in now.lettered.items()}
    public = RobotRoundView(
        dealer=dealer,
        word=None,
        own_letter=None,
        layout=None if now.drawing is None else Layout(now.drawing, drawings),
        reveal=None if now.waiting else _reveal(now, names, dealer),
        choices=deal.choices if now.votes else (),
        voted_for=now.votes[now.lead] if now.awaits_word else "",
        absent=now.absent,
        peeks=now.peeks,
        votes_changed=now.votes_changed,
    )
    if reader != dealer or now.alone:
        return public
    card = Card(deal.word, deal.explanation, None, drawn=now.drawing is not None)
    return replace(public, word=card.word, cards=(card,), may_ask_new_word=not card.drawn)


def _reveal(now: RobotRound, names: Mapping[str, str], dealer: str) -> RobotReveal:
    right, clues = now.partner_letter, now.deal.clues
    verdicts = {n: Reason.RIGHT if at == right else Reason.WRONG for n, at in now.votes.items()}
    return RobotReveal(
        partner=names[now.lettered[right].robot],
        partner_letter=right,
        authors={letter: names[clue.robot] for letter, clue in now.lettered.items()},
        words={dealer: now.deal.word} | {names[clue.robot]: clue.word for clue in clues},
        votes={name: now.votes[name] for name in now.voters if name in now.votes},
        wrong_votes=sum(letter != right for letter in now.votes.values()),
        points=dict.fromkeys(now.voters, now.points),
        reasons={name: verdicts.get(name, Reason.ABSENT) for name in now.voters},
        why={names[clue.robot]: clue.why for clue in clues},
        picked=now.picked,
    )
