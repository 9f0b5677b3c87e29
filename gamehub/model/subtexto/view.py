"""What the table, or one player, sees of Subtexto."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gamehub.model.engine.view import IF_USED, UNPRINTED, View
from gamehub.model.ink.drawing import Drawing
from gamehub.model.subtexto import dealing
from gamehub.model.subtexto.round import Reason, Round


@dataclass(frozen=True)
class Layout:
    """The drawings, with no authors."""

    dealer: Drawing
    lettered: Mapping[str, Drawing]


@dataclass(frozen=True, kw_only=True)
class Reveal:
    """A round's secrets and points, which a view has only once the last vote is in."""

    partner: str
    partner_letter: str
    authors: Mapping[str, str]
    words: Mapping[str, str]
    votes: Mapping[str, str]
    wrong_votes: int
    points: Mapping[str, int]
    reasons: Mapping[str, Reason]
    second_words: Mapping[str, str] = field(default_factory=dict, metadata=IF_USED)

    def word_at(self, letter: str) -> str:
        """The word of that drawing, which at a table of three may be its author's second."""
        author = self.authors[letter]
        first = next(at for at, name in self.authors.items() if name == author)
        return (self.words if letter == first else self.second_words)[author]

    def voters_for(self, letter: str) -> tuple[str, ...]:
        """Those who voted for that drawing, other than its author."""
        author = self.authors[letter]
        return tuple(name for name, vote in self.votes.items() if vote == letter and name != author)


@dataclass(frozen=True)
class Card:
    """One of the reader's words. `letter` is its drawing's, once they may know it."""

    word: str
    explanation: str
    letter: str | None
    drawn: bool


@dataclass(frozen=True, kw_only=True)
class RoundView:
    """What a reader sees of a round. It holds no vote before the reveal.

    `cards` are the reader's, and `word` and `own_letter` are those of the first. The `askers` had
    another word dealt, and the round can go on without any one of `may_step_out`.
    """

    dealer: str
    word: str | None
    own_letter: str | None
    layout: Layout | None
    reveal: Reveal | None
    cards: tuple[Card, ...] = field(default=(), metadata=UNPRINTED)
    second_word: str = field(default="", metadata=IF_USED)
    word_is_new: bool = field(default=False, metadata=IF_USED)
    may_ask_new_word: bool = field(default=False, metadata=UNPRINTED)
    may_step_out: tuple[str, ...] = field(default=(), metadata=UNPRINTED)
    gone: tuple[str, ...] = field(default=(), metadata=IF_USED)
    absent: tuple[str, ...] = field(default=(), metadata=IF_USED)
    askers: tuple[str, ...] = field(default=(), metadata=IF_USED)
    peeks: tuple[str, ...] = field(default=(), metadata=IF_USED)
    # A shared record has no trace of a vote that was taken back, and is still the same round.
    votes_changed: tuple[str, ...] = field(default=(), compare=False, metadata=UNPRINTED)


@dataclass(frozen=True, kw_only=True)
class SubtextoView(View):
    """A reader's view. The scores and places `before` the last round are shown in its reveal."""

    latest: RoundView | None
    untimed: tuple[str, ...] = field(default=(), metadata=IF_USED)
    scores_before: Mapping[str, int] = field(default_factory=dict, metadata=UNPRINTED)
    places_before: Mapping[str, int] = field(
        default_factory=dict, compare=False, metadata=UNPRINTED
    )


def round_view(now: Round, *, on_paper: bool) -> RoundView:
    ended = now.ended
    may_step_out = (
        name for name in now.words if dealing.may_step_out(now, name, on_paper=on_paper)
    )
    return RoundView(
        dealer=now.dealer,
        word=None,
        own_letter=None,
        layout=_layout(now) if now.laid_out else None,
        reveal=_reveal(now) if ended else None,
        may_step_out=() if ended else tuple(may_step_out),
        gone=now.gone,
        absent=now.absent,
        askers=now.askers,
        peeks=now.peeks,
        votes_changed=now.votes_changed,
    )


def with_own_cards(public: RoundView, now: Round, reader: str, *, on_paper: bool) -> RoundView:
    """The table's view, and what only that reader knows."""
    if reader not in now.words:
        return public
    knows_letter = public.layout is not None or on_paper
    cards = tuple(
        Card(
            assignment.word,
            now.explanations.get(assignment.word, ""),
            assignment.letter if knows_letter else None,
            drawn=assignment.drawing is not None,
        )
        for assignment in now.assignments_of(reader)
    )
    return replace(
        public,
        word=cards[0].word,
        own_letter=cards[0].letter,
        cards=cards,
        second_word=cards[1].word if cards[1:] else "",
        word_is_new=reader in now.renewed,
        may_ask_new_word=dealing.may_ask_new_word(now, reader),
    )


def _layout(now: Round) -> Layout:
    assignments = (assignment for name in now.words for assignment in now.assignments_of(name))
    drawn = {
        assignment.letter: assignment.drawing
        for assignment in assignments
        if assignment.drawing is not None
    }
    return Layout(now.drawings[now.dealer], {letter: drawn[letter] for letter in now.letters})


def _reveal(now: Round) -> Reveal:
    return Reveal(
        partner=now.partner,
        partner_letter=now.partner_letter,
        authors=dict(zip(now.letters, now.order, strict=True)),
        words=now.words,
        votes={name: now.votes[name] for name in now.words if name in now.votes},
        wrong_votes=now.wrong_votes,
        points=now.points,
        reasons={name: now.reason(name) for name in now.words},
        second_words=now.second_words,
    )
