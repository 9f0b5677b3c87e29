"""What the table, or one player, sees of Subtexto."""

from collections.abc import Mapping
from dataclasses import dataclass

from gamehub.model.subtexto.drawing import Drawing
from gamehub.model.subtexto.round import Reason, Round
from gamehub.model.view import View


@dataclass(frozen=True)
class Layout:
    """The drawings, with no authors."""

    dealer: Drawing
    lettered: Mapping[str, Drawing]


@dataclass(frozen=True, kw_only=True)
class Reveal:
    """Exists only once the last vote is in."""

    partner: str
    partner_letter: str
    authors: Mapping[str, str]
    words: Mapping[str, str]
    votes: Mapping[str, str]
    wrong_votes: int
    points: Mapping[str, int]
    reasons: Mapping[str, Reason]


@dataclass(frozen=True, kw_only=True)
class RoundView:
    """`word` and `own_letter` are the reader's. No view holds a vote before the reveal."""

    dealer: str
    word: str | None
    own_letter: str | None
    layout: Layout | None
    reveal: Reveal | None


@dataclass(frozen=True, kw_only=True)
class SubtextoView(View):
    latest: RoundView | None


def round_view(now: Round, reader: str | None = None, *, on_paper: bool = False) -> RoundView:
    knows_letter = now.laid_out or on_paper
    return RoundView(
        dealer=now.dealer,
        word=now.words.get(reader) if reader else None,
        own_letter=now.letter_of(reader) if reader and knows_letter else None,
        layout=_layout(now) if now.laid_out else None,
        reveal=_reveal(now) if now.ended else None,
    )


def _layout(now: Round) -> Layout:
    lettered = zip(now.letters, now.order, strict=True)
    return Layout(now.drawings[now.dealer], {key: now.drawings[name] for key, name in lettered})


def _reveal(now: Round) -> Reveal:
    return Reveal(
        partner=now.partner,
        partner_letter=now.letters[now.order.index(now.partner)],
        authors=dict(zip(now.letters, now.order, strict=True)),
        words=now.words,
        votes={name: now.votes[name] for name in now.words},
        wrong_votes=now.wrong_votes,
        points=now.points,
        reasons={name: now.reason(name) for name in now.words},
    )
