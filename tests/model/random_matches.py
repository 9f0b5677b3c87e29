"""Seeded matches of every kind, made of any move at all, legal or not."""

from random import Random

from gamehub.model.ahorcado.moves import AskHint, Letter, Pardon, Pass, Ruling, Secret, Skip, Solve
from gamehub.model.engine.moves import Annul, Finish, Join, Leave, LeaveAfterRound, TakeBack, Void
from gamehub.model.engine.record import Record
from gamehub.model.subtexto.moves import (
    Change,
    CorrectVote,
    Deal,
    Draw,
    NoVote,
    Peek,
    SetTimed,
    Vote,
)
from tests.model.playing import NAMES, WORDS, scribble

SECRETS = ("sol", "año", "¿Qué tal?", "R2-D2", "pingüino", "cœur")
SETUPS = {
    "classic": ("ahorcado", 2, {}),
    "no-vowels": ("ahorcado", 2, {"variant": "no-vowels"}),
    "betting": ("ahorcado", 2, {"variant": "betting"}),
    "group": ("ahorcado", 4, {"variant": "group"}),
    "group of set rounds": ("ahorcado", 3, {"variant": "group", "rounds": 4}),
    "alone": ("ahorcado", 1, {"moderator": "app"}),
    "alone with no vowels": ("ahorcado", 1, {"variant": "no-vowels", "moderator": "app"}),
    "group with the app": ("ahorcado", 4, {"variant": "group", "moderator": "app"}),
    "subtexto": ("subtexto", 5, {"rounds": 3}),
    "subtexto on paper": ("subtexto", 4, {"rounds": 2, "mode": "paper"}),
    "hints on request": ("ahorcado", 2, {"hint_rule": "on-request", "computers": {"Beto": 2}}),
    "hints after misses": ("ahorcado", 3, {"variant": "group", "hint_rule": "after-misses"}),
    "subtexto for three": ("subtexto", 3, {"rounds": 3, "any_size": True}),
    "subtexto for ten": ("subtexto", 10, {"rounds": 4, "any_size": True, "mode": "open-vote"}),
}


def empty_record(setup):
    game, players, options = SETUPS[setup]
    return Record(game, NAMES[:players], options)


def random_deal(view, chance: Random):
    others = [name for name in view.players if name != view.lead]
    order = others * (2 if len(others) == 2 else 1)
    drawn = chance.sample(WORDS, len(order))
    words = dict(zip(others, drawn, strict=False)) | {view.lead: chance.choice(drawn or ["sol"])}
    second = dict(zip(others, drawn[len(others) :], strict=False))
    explanations = {word: f"Es {word}" for word in drawn}
    order = tuple(chance.sample(order, len(order)))
    return Deal(words, order, second=second, explanations=explanations)


def random_move(view, options, chance: Random):
    anybody = chance.choice(NAMES[: len(view.scores) + 3])
    by = chance.choice(view.waiting) if view.waiting and chance.random() < 0.9 else anybody
    by = f" {by.upper()}" if chance.random() < 0.1 else by
    if chance.random() < 0.12:
        return _house_move(view, options, anybody, chance)
    if view.players_needed or chance.random() < (0.06 if view.round_open else 0.4):
        hosting = [Join(anybody), Join(anybody, by), Leave(chance.choice(view.players)), Void()]
        hosting += [Join(anybody)] * (1 + 3 * view.players_needed)
        return Finish() if chance.random() < 0.04 else chance.choice(hosting)
    if chance.random() < 0.15:
        return TakeBack(chance.choice([view.lead, view.players[0], anybody]))
    if hasattr(options, "variant"):
        return _ahorcado_move(view, options, by, chance)
    if not view.round_open:
        return random_deal(view, chance)
    if (view.latest.layout is None) == (chance.random() < 0.95):
        return Draw(by, scribble(chance.randrange(99)))
    letter = chance.choice("AAABBCd-")
    return NoVote(by) if letter == "-" else Vote(by, letter)


def _house_move(view, options, anybody, chance: Random):
    name = chance.choice(view.players)
    if chance.random() < 0.08:
        return LeaveAfterRound(anybody)
    if hasattr(options, "variant"):
        moderator = None if options.app_moderates else view.lead
        return chance.choice([Pardon(moderator), Pardon(anybody), AskHint(name), Annul()])
    change = Change(level=chance.randint(1, 5), timer=chance.choice([None, 0, 30]))
    timed = SetTimed(anybody, chance.random() < 0.3)
    return chance.choice([*[CorrectVote(name, chance.choice("AB"))] * 3, Peek(name), timed, change])


def _ahorcado_move(view, options, by, chance: Random):
    moderator = None if options.app_moderates else by
    if view.round_open == (chance.random() < 0.03):
        hint, alphabet = chance.choice(["", "una pista"]), chance.choice(["", "es"])
        secret = chance.choice([*SECRETS, ""])
        return Secret(moderator, secret, hint, alphabet) if secret else Skip(by)
    if view.latest and view.latest.awaits_ruling:
        return Ruling(moderator, chance.random() < 0.6)
    if chance.random() < 0.7:
        stake = chance.randint(1, 4) if options.variant == "betting" else None
        return Letter(by, chance.choice("SOLAÑQUETRDPINGzxá1"), stake)
    return chance.choice([Pass(by), Skip(by), *[Solve(by, chance.choice(SECRETS))] * 2])
