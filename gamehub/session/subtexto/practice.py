"""One round against scripted seats, by the real flow, in a store that is never saved."""

import time
from pathlib import Path
from typing import NamedTuple

from gamehub.model.engine.match import Match
from gamehub.model.ink.inked_doodles import doodle
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.moves import Deal
from gamehub.session.countdown import Clock
from gamehub.session.notes import Notes
from gamehub.session.requests import Request
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.session.subtexto.requests import HandIn, Mark, ShowStep, Vote
from gamehub.session.subtexto.scenes import AllVoted, Drawing


class RobotScript(NamedTuple):
    """What a practice robot does. `word` is a text key, for the window to translate."""

    word: str
    doodle: str
    vote: str


# The first deals, and the newcomer is its partner, at B.
ROBOTS = {
    "Bip": RobotScript("plane", "suitcase", "B"),
    "Tic": RobotScript("beach", "waves", "B"),
    "Zum": RobotScript("bee", "flower", "A"),
}


def practice_session(you: str, words: dict[str, str], clock: Clock = time.monotonic) -> Session:
    """Begins a practice round. `words` has the text for each script's word."""
    dealer, one, other = ROBOTS
    match = Match.begin(Store(Path()), "subtexto", (dealer, you, one, other), {"rounds": 1})
    dealt = {name: words[script.word] for name, script in ROBOTS.items()}
    match.play(Deal(dealt | {you: dealt[dealer]}, (one, you, other)))
    notes = Notes(match)
    for name in ROBOTS:
        notes.set_controller(name, Controller.COMPUTER)
    session = Session(match, clock)
    session.listen(lambda event: _play_the_robots(session))
    _play_the_robots(session)
    return session


def _play_the_robots(session: Session) -> None:
    for name in ROBOTS:
        while request := _next_request(session, name):
            session.request(name, request, deal=session.scene().deal)


def _next_request(session: Session, name: str) -> Request | None:
    scene, script = session.scene(name), ROBOTS[name]
    if isinstance(scene, Drawing) and Mark in scene.may:
        left = doodle(script.doodle).strokes[len(scene.marks) :]
        return Mark(len(scene.marks), left[0].to_json()) if left else HandIn()
    if Vote in scene.may:
        return Vote(script.vote)
    return ShowStep(1) if isinstance(scene, AllVoted) else None
