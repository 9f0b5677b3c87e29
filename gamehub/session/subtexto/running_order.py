"""The running order of a reveal, and what each of its steps tells."""

from random import Random
from typing import Any, NamedTuple

from gamehub.model.subtexto.robots.view import RobotReveal
from gamehub.model.subtexto.view import Reveal
from gamehub.session.subtexto.scenes import (
    Decoy,
    Revealing,
    RevealingDecoy,
    RevealingDrawing,
    RevealingFinalists,
    RevealingPair,
    RevealingPoints,
    RevealingVotes,
    RevealingWord,
)

# How much likelier each vote makes a decoy to come late.
_PULL_OF_A_VOTE = 4
# With more decoys than this, each gets less time, so that a big table's reveal does not drag.
_UNHURRIED_DECOYS = 5
# For a child to read what a robot says of its clue.
_EXPLANATION_SECONDS = 2


class Step(NamedTuple):
    """One step of a reveal. `exposed` counts the decoys whose author has been told by then."""

    scene_type: type[Revealing]
    seconds: float
    exposed: int = 0


def decoys_in_order(reveal: Reveal, seed: str) -> list[Decoy]:
    """The decoys in a random order, in which those that fooled most tend to come last.

    Only tend: in a strict order, a drawing that was passed over would be known for the partner's.
    This way any drawing not yet shown may be.
    """
    chance, votes = Random(seed), list(reveal.votes.values())
    turns = {
        letter: chance.random() ** (1 / (1 + _PULL_OF_A_VOTE * votes.count(letter)))
        for letter in reveal.authors
    }
    decoys = [
        Decoy(at, author, reveal.word_at(at), reveal.voters_for(at))
        for at, author in reveal.authors.items()
        if at != reveal.partner_letter
    ]
    return sorted(decoys, key=lambda decoy: turns[decoy.letter])


class RunningOrder:
    """The steps of one reveal. Their number and lengths depend on nothing secret.

    `pinned` are the decoys' letters, where a corrected vote must not reorder them.
    """

    def __init__(
        self, reveal: Reveal, dealer: str, seed: str, *, on_paper: bool, pinned: str = ""
    ) -> None:
        self._reveal, self._word = reveal, reveal.words[dealer]
        self._decoys = decoys_in_order(reveal, seed)
        self._decoys.sort(key=lambda decoy: pinned.find(decoy.letter))
        self.letters = "".join(decoy.letter for decoy in self._decoys)
        count = len(self._decoys)
        pace = min(1, _UNHURRIED_DECOYS / count) ** 0.5
        reading = _EXPLANATION_SECONDS * isinstance(reveal, RobotReveal)
        self.steps = [Step(RevealingVotes, 4.5), Step(RevealingWord, 5 + reading)]
        for done in range(count):
            if done == count - 1:
                self.steps.append(Step(RevealingFinalists, 3.5, done))
            self.steps.append(Step(RevealingDrawing, (1.8 if on_paper else 3) * pace, done))
            self.steps.append(Step(RevealingDecoy, 3.6 * pace + reading, done + 1))
        self.steps += [Step(RevealingPair, 6.5 + reading, count), Step(RevealingPoints, 0, count)]

    def fields(self, number: int) -> dict[str, Any]:
        """The fields of that step's scene that come from the round."""
        reveal, (scene_type, seconds, done) = self._reveal, self.steps[number - 1]
        fields = {
            "step": number,
            "steps": len(self.steps),
            "seconds": seconds,
            "votes": reveal.votes,
        }
        if scene_type is RevealingVotes:
            return fields
        fields["word"] = self._word
        if scene_type is RevealingWord:
            return fields
        fields["exposed"] = tuple(self._decoys[:done])
        if scene_type is RevealingDrawing:
            fields["letter"] = self._decoys[done].letter
        elif scene_type is RevealingFinalists:
            fields["letters"] = tuple(sorted((self._decoys[done].letter, reveal.partner_letter)))
        elif scene_type is not RevealingDecoy:
            fields |= {"partner": reveal.partner, "letter": reveal.partner_letter}
        if scene_type is RevealingPoints:
            fields |= {"points": reveal.points, "reasons": reveal.reasons}
            fields["wrong_votes"] = reveal.wrong_votes
        return fields
