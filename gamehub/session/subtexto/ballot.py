"""How the voting stands, and in which order the laptop goes round."""

from functools import cached_property

from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import TakeBack
from gamehub.model.refusals import Illegal
from gamehub.model.subtexto.moves import CorrectVote
from gamehub.model.subtexto.view import SubtextoView


class Ballot:
    def __init__(self, match: Match, view: SubtextoView) -> None:
        assert view.latest is not None
        self._match, self._view, self._now = match, view, view.latest

    @cached_property
    def _from_the_dealer(self) -> list[str]:
        """The round's players in seating order, which says nothing of where the drawings lie."""
        names = [n for n in self._view.scores if n in self._view.players or n in self._now.gone]
        start = names.index(self._now.dealer) if self._now.dealer in names else 0  # Or a robot.
        return names[start:] + names[:start]

    @cached_property
    def due(self) -> list[str]:
        return [name for name in self._from_the_dealer if name in self._view.waiting]

    @cached_property
    def voted(self) -> tuple[str, ...]:
        """Those whose vote is cast, and can still be taken back."""
        without = (*self._view.waiting, *self._now.absent)
        done = tuple(name for name in self._view.players if name not in without)
        return done if done and self._match.allows(TakeBack(done[0])) else ()

    @cached_property
    def can_be_corrected(self) -> bool:
        votes = self._now.reveal.votes if self._now.reveal else {}
        return bool(votes) and self._match.allows(CorrectVote(*next(iter(votes.items()))))

    # Votes shown in the open are saved by seat, so that renaming somebody changes nothing.

    @cached_property
    def _letters(self) -> dict[str, str]:
        [letters] = self._match.draft(self._now.dealer, "votes").steps() or [[]]
        names = self._from_the_dealer
        return dict.fromkeys(names, "") | dict(zip(names, letters, strict=False))

    @property
    def entered(self) -> dict[str, str]:
        return {name: self._letters[name] for name in self.due}

    def enter(self, voter: str, letter: str) -> None:
        assert self._now.layout is not None
        if voter in self._now.absent:
            raise Illegal("refusal.went_on_without", name=voter)
        if voter not in self.due:
            raise Illegal("session.not_seated", name=voter)
        if letter and letter not in self._now.layout.lettered:
            raise Illegal("session.no_such_drawing")
        letters = self._letters | {voter: letter}
        self._match.draft(self._now.dealer, "votes").replace(list(letters.values()))
        self._letters[voter] = letter
