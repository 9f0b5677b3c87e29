"""Plays a session with no window: by name, or at random from what each scene allows."""

import time
from dataclasses import fields, is_dataclass

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.ink.drawing import Stroke
from gamehub.model.refusals import Refusal
from gamehub.model.subtexto.options import Mode
from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.session.subtexto import requests as subtexto

NAMES = ("Ana", "Beto", "Carla", "Diego", "Elena", "Fito", "Gabi", "Hugo", "Inés", "Juan")
# Each of these cuts a round or a match short, so they are seldom picked.
UPSETS = (shared.VoidRound, shared.FinishMatch, shared.LeaveTable, shared.Rematch)
UPSETS += (ahorcado.PlayMissedWords, shared.LeaveAfterRound, subtexto.StepOut, subtexto.AskNewWord)
UPSETS += (shared.QueueGuest, ahorcado.JoinTeamLater)
# Nor do these take a round any further.
ASIDES = (shared.MoveSeat, shared.ExpectGuest, shared.DropGuest, shared.SeatGuest)
ASIDES += (subtexto.HoldTimer, subtexto.PeekAtWord, subtexto.WithdrawVote, subtexto.PauseReveal)
ASIDES += (subtexto.SetTimed, subtexto.ChangeOptions, subtexto.CorrectVote, ahorcado.AnnulRound)
ASIDES += (subtexto.TakeBackDrawing, subtexto.TurnTimerOff)
ASIDES += (shared.GoOnWithout, ahorcado.PauseWord, ahorcado.EndWord, ahorcado.PlayHere)


class Watch:
    """A clock that moves only when it is told to."""

    def __init__(self):
        self.now = 100.0

    def __call__(self):
        return self.now

    def pass_by(self, seconds, *sessions):
        self.now += seconds
        for session in sessions:
            session.tick()


def new_session(store, game, players, options, clock=time.monotonic):
    session = Session(Match.begin(store, game, players, options), clock)
    session.open_first_round()
    return session


def ask(session, seat, *requests):
    for request in requests:
        session.request(seat, request, deal=session.scene().deal)


def refusal(session, seat, request, deal=None):
    with pytest.raises(Refusal) as caught:
        session.request(seat, request, deal=session.scene().deal if deal is None else deal)
    return caught.value.reason


def dot(x=100):
    return Stroke.through([(x, 200, 58)]).to_json()


def all_hand_in(session):
    for name in session.scene().waiting:
        while subtexto.HandIn in session.scene(name).may:
            ask(session, name, subtexto.HandIn())


def up_to_votes(session):
    all_hand_in(session)
    for request in (subtexto.Gather, subtexto.OpenVoting):
        if request in session.scene().may:
            ask(session, None, request())


def all_vote(session, choose=lambda name: "A"):
    for name in session.scene().waiting:
        ask(session, name, subtexto.Vote(choose(name)))


def made(kind, scene, chance):
    """A request of that kind that a player might well make, from nothing but their scene."""
    pick, letters = chance.choice, "ABCDEFGHIJK"[: len(scene.players) - 1]
    board = getattr(scene, "board", None)
    step, steps = getattr(scene, "step", 0), getattr(scene, "steps", 1)
    details = {
        shared.SeatGuest: lambda: [pick(NAMES)],
        shared.QueueGuest: lambda: [pick(NAMES)],
        ahorcado.JoinTeamLater: lambda: [pick(NAMES)],
        shared.UnqueueGuest: lambda: [pick(scene.guests)],
        shared.LeaveTable: lambda: [pick(scene.players)],
        shared.LeaveAfterRound: lambda: [pick(scene.players)],
        shared.StayAfterAll: lambda: [pick(scene.players)],
        shared.GoOnWithout: lambda: [(pick(scene.waiting), pick(scene.players))],
        ahorcado.PardonMiss: lambda: [board.misses[-1]],
        subtexto.StepOut: lambda: [pick(scene.may_step_out)],
        subtexto.HoldTimer: lambda: [pick([True, False])],
        subtexto.SetTimed: lambda: [pick(scene.players), pick([True, False])],
        subtexto.ChangeOptions: lambda: [pick([1, 2]), pick([None, *Mode]), pick([None, 0, 30])],
        subtexto.CorrectVote: lambda: [pick([*scene.votes]), pick(letters)],
        shared.MoveSeat: lambda: [pick(scene.players), pick([Controller.LAPTOP, Controller.PHONE])],
        subtexto.PickFavourite: lambda: [chance.randrange(len(scene.gallery))],
        ahorcado.PauseWord: lambda: [not scene.paused],
        ahorcado.PlayHere: lambda: [pick(scene.players)],
        ahorcado.KeepSecret: lambda: ["medi", "a medias"],
        ahorcado.SetSecret: lambda: [pick(["casa", "sol y mar"]), "Una pista"],
        ahorcado.AskLetter: lambda: [pick("ACEILMORSTY"), board.points and pick([1, 2, 3])],
        ahorcado.SolveWord: lambda: [pick(["casa", "cosa", "sol y mar"]), pick([True, False])],
        ahorcado.RuleOnVowel: lambda: [board.asked[-1], pick([True, False])],
        subtexto.Mark: lambda: [len(scene.marks), pick([dot(chance.randrange(999)), "undo"])],
        subtexto.Vote: lambda: [pick(letters)],
        subtexto.EnterVote: lambda: [min(scene.entered, key=scene.entered.get), pick(letters)],
        subtexto.ShowStep: lambda: [pick([step + 1] * 9 + [step - 1, steps])],
    }
    return kind(*details.get(kind, list)())


def any_request(session, chance, *, upsets=0.02):
    """A reader, and something that their scene allows."""
    while True:
        reader = chance.choice([None, *session.scene().players])
        scene = session.scene(reader)
        kind = chance.choice(sorted(scene.may, key=lambda kind: kind.__name__))
        if chance.random() < (upsets if kind in UPSETS else 0.1 if kind in ASIDES else 1):
            return reader, made(kind, scene, chance)


def texts_in(value):
    """Every string that can be reached from a scene or an event."""
    if isinstance(value, str):
        yield value
    elif is_dataclass(value) and not isinstance(value, type):
        for field in fields(value):
            yield from texts_in(getattr(value, field.name))
    elif isinstance(value, dict):
        yield from texts_in(tuple(value.items()))
    elif isinstance(value, tuple | list):
        for item in value:
            yield from texts_in(item)
