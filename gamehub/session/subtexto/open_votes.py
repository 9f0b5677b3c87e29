"""Votes shown in the open, while they are being entered."""

from collections.abc import Collection, Sequence

from gamehub.model.match import Match
from gamehub.model.refusals import Illegal


class OpenVotes:
    """They are saved by seat, so that renaming somebody meanwhile changes nothing."""

    def __init__(self, match: Match, from_the_dealer: Sequence[str], due: Collection[str]) -> None:
        self._draft = match.draft(from_the_dealer[0], "votes")
        [letters] = self._draft.steps() or [[]]
        noted = dict(zip(from_the_dealer, letters, strict=False))
        self._letters: dict[str, str] = dict.fromkeys(from_the_dealer, "") | noted
        self.entered = {name: letter for name, letter in self._letters.items() if name in due}

    def enter(self, voter: str, letter: str) -> None:
        if voter not in self.entered:
            raise Illegal("refusal.not_at_table", name=voter)
        self._draft.replace(list((self._letters | {voter: letter}).values()))
