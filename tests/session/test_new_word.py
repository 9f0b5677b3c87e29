"""What asking for another word tells, and to whom."""

from collections import Counter, defaultdict

import pytest

from gamehub.model.engine.match import Match
from gamehub.session.requests import GoFirst, LiftCurtain, NextRound, VoidRound
from gamehub.session.session import Session
from gamehub.session.subtexto.requests import AskNewWord, HandIn
from tests.session.table import NAMES, ask, new_session


def told(session):
    return tuple(name for name in session.scene().players if session.scene(name).own.is_new)


def partner(session):
    dealers = session.scene("Ana").own.word
    holds = {n: [card.word for card in session.scene(n).own.cards] for n in session.scene().players}
    [name] = [name for name, words in holds.items() if dealers in words and name != "Ana"]
    return name


def test_only_those_who_had_seen_a_word_are_told_of_a_new_one(store, watch):
    session = new_session(store, "subtexto", NAMES[:6], {}, watch)
    asker = next(name for name in NAMES[2:6] if name != partner(session))
    ask(session, "Ana", LiftCurtain(), HandIn())
    ask(session, asker, GoFirst(), LiftCurtain(), AskNewWord())
    assert told(session) == told(Session(Match(store, session.number), watch)) == ("Ana", asker)
    ask(session, asker, HandIn())
    while (hand_over := session.scene().hand_over) and session.scene().waiting[1:]:
        ask(session, hand_over.name, LiftCurtain())
        assert session.laptop_scene().own.is_new == (hand_over.name == "Ana")
        ask(session, hand_over.name, HandIn())


@pytest.mark.slow
@pytest.mark.parametrize("count", [3, 4])
def test_given_who_was_told_and_who_draws_again_any_partner_is_as_likely(store, watch, count):
    session = new_session(store, "subtexto", NAMES[:count], {}, watch)
    partners = defaultdict(Counter)
    for _ in range(150):
        for name in ("Ana", "Beto"):
            ask(session, name, LiftCurtain())
            while HandIn in session.scene(name).may:
                ask(session, name, HandIn())
        ask(session, "Carla", LiftCurtain(), AskNewWord())
        partners[told(session), session.scene().waiting][partner(session)] += 1
        ask(session, None, VoidRound(), NextRound())
    assert len(partners) == 2  # Beto was the partner, or was not.
    for counts in partners.values():
        even = counts.total() / (count - 1)
        chi_squared = sum((counts[name] - even) ** 2 / even for name in NAMES[1:count])
        assert chi_squared < 10.8  # Chance passes it less than once in 200 times.
