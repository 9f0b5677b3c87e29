"""One round of the full game with three robots, in a store that is never saved."""

import time
from pathlib import Path

from gamehub.model.engine.match import Match
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.moves import Deal, Draw
from gamehub.model.subtexto.robots.cast import ROBOTS, robot_looks
from gamehub.model.subtexto.robots.deck import RobotDeck
from gamehub.model.words.supply import CHANCE
from gamehub.session.countdown import Clock
from gamehub.session.notes import Notes
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.session.subtexto.requests import ShowStep, Vote
from gamehub.session.subtexto.scenes import AllVoted

_DEALER, _SHARP, _FOOLED = ROBOTS[:3]
_LEVEL = 1


def practice_session(you: str, language: str, clock: Clock = time.monotonic) -> Session:
    """Begins a practice round, in which the newcomer is always the dealer's partner."""
    store = Store(Path())
    store.players.choose_looks(robot_looks([you]))
    match = Match.begin(store, "subtexto", (_DEALER, you, _SHARP, _FOOLED), {"rounds": 1})
    deck = match.word_supply(RobotDeck, language)
    plan = deck.plan(_LEVEL, alone=False)
    parts = zip(ROBOTS, [(plan.word, plan.pictures[0]), *plan.decoys], strict=False)
    clues = [deck.clue(robot, word, picture) for robot, (word, picture) in parts]
    order = CHANCE.sample([you, _SHARP, _FOOLED], 3)
    match.play(
        Deal({clue.robot: clue.word for clue in clues} | {you: plan.word}, tuple(order)),
        *(Draw(clue.robot, clue.drawing) for clue in clues),
    )
    notes = Notes(match)
    for clue in clues:
        notes.set_controller(clue.robot, Controller.COMPUTER)
    letters = dict(zip(order, "ABC", strict=True))
    # Set beforehand, to show each way of scoring: a robot never looks at a drawing.
    votes = {_DEALER: letters[you], _SHARP: letters[you], _FOOLED: letters[_SHARP]}
    session = Session(match, clock)
    session.listen(lambda event: _play_the_robots(session, votes))
    return session


def _play_the_robots(session: Session, votes: dict[str, str]) -> None:
    for name, letter in votes.items():
        if Vote in session.scene(name).may:
            session.request(name, Vote(letter), deal=session.scene().deal)
    if isinstance(session.scene(), AllVoted):
        session.request(None, ShowStep(1), deal=session.scene().deal)
