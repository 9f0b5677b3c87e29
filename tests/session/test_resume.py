"""Any phase comes back from the store alone, and a refused request changes nothing."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.refusals import Refusal
from gamehub.model.storage.store import Store
from gamehub.session import requests
from gamehub.session.ahorcado.requests import HandBack, KeepSecret, PlayHere, SetSecret
from gamehub.session.scenes import Finished, Scene
from gamehub.session.session import Session
from gamehub.session.subtexto.requests import EndPeek, HandIn, Mark
from gamehub.session.subtexto.scenes import Drawing
from tests.disk import full_disk
from tests.session.table import NAMES, any_request, ask, dot, new_session

SETUPS = [
    ("ahorcado", 2, {"variant": "classic"}),
    ("ahorcado", 2, {"variant": "no-vowels"}),
    ("ahorcado", 1, {"variant": "betting", "moderator": "app"}),
    ("ahorcado", 3, {"variant": "group", "rounds": 1}),
    ("ahorcado", 3, {"variant": "group", "moderator": "app"}),
    ("subtexto", 4, {"rounds": 2, "timer": 30}),
    ("subtexto", 4, {"rounds": 1}),
    ("subtexto", 5, {"rounds": 2, "mode": "open-vote"}),
    ("subtexto", 4, {"rounds": 2, "mode": "paper", "timer": 60}),
    ("ahorcado", 2, {"hint_rule": "on-request", "computers": {"Beto": 1}}),
    ("ahorcado", 1, {"moderator": "app", "hint_rule": "after-misses", "words": {"only": ["sol"]}}),
    ("subtexto", 3, {"rounds": 1, "timer": 30}),
    ("ahorcado", 3, {"together": True, "rounds": 1}),
    ("ahorcado", 2, {"together": True, "rounds": 2, "moderator": "app", "variant": "betting"}),
    ("subtexto", 1, {"robots": True, "rounds": 1}),
    ("subtexto", 2, {"robots": True, "rounds": 1}),
]
WITH_THE_LAPTOP = {requests.LiftCurtain, requests.DropCurtain, requests.GoFirst, EndPeek}
WITH_THE_LAPTOP |= {HandBack, PlayHere}


def lasting(scene):
    """Less whose hands the laptop is in, and whether a timer runs: both start afresh."""
    scene = replace(scene, hand_over=None, may=scene.may - WITH_THE_LAPTOP)
    if isinstance(scene, Drawing):
        scene = replace(scene, laptop_timer=None)
    timer = getattr(scene, "timer", None)
    return replace(scene, timer=replace(timer, running=False)) if timer else scene


def scenes(session):
    return [session.scene(reader) for reader in (None, *session.scene().players)]


def leaves(kind):
    ours = (sub for sub in kind.__subclasses__() if sub.__module__.startswith("gamehub."))
    inner = [leaf for sub in ours for leaf in leaves(sub)]
    return set(inner or [kind])


@pytest.mark.slow
def test_every_phase_resumes_as_it_was(store, watch):
    seen = set()
    for seed, (game, count, options) in enumerate(SETUPS + SETUPS[1:]):
        chance, heard = Random(seed), []
        session = new_session(store, game, NAMES[:count], options, watch)
        session.listen(heard.append)
        now = scenes(session)
        for _ in range(250):
            before, told = now, len(heard)
            seat, request = any_request(session, chance, upsets=0.02 * (seed % 2))
            try:
                ask(session, seat, request)
            except Refusal:
                session.tick()
                assert (scenes(session), len(heard)) == (before, told)
            if options.get("together"):  # The stage is told of a guess a moment later.
                watch.pass_by(1, session)
            if session.scene() != before[0]:
                assert len(heard) > told, f"{request} changed the table's scene in silence"
            watch.pass_by(chance.choice([0, 0, 0, 1]), session)
            if (now := scenes(session)) == before:
                continue
            resumed = Session(Match(store, session.number), watch)
            assert [*map(lasting, scenes(resumed))] == [*map(lasting, now)]
            hand_over = resumed.scene().hand_over
            assert not (hand_over and hand_over.lifted and hand_over.private)
            seen.add(type(session.scene()))
            if isinstance(session.scene(), Finished):
                break
    assert seen >= leaves(Scene)


def test_what_the_disk_refuses_is_neither_shown_nor_announced(tmp_path, watch):
    store, heard = Store.opened(tmp_path), []
    with closing(store.database):
        session = new_session(store, "subtexto", NAMES[:4], {}, watch)
        session.listen(heard.append, "Ana")
        for request in (Mark(0, dot()), HandIn()):
            before = session.scene("Ana")
            with full_disk(), pytest.raises(Refusal):
                ask(session, "Ana", request)
            session.tick()
            assert (session.scene("Ana"), heard) == (before, [])
            ask(session, "Ana", request)
            heard.clear()
        assert isinstance(session.scene(), Drawing)
        assert Match(store, session.number).view().waiting == NAMES[1:4]


def test_an_event_comes_after_its_commit(tmp_path, watch):
    store, other, waiting = Store.opened(tmp_path), Store.opened(tmp_path), []
    with closing(store.database), closing(other.database):
        session = new_session(store, "subtexto", NAMES[:4], {}, watch)
        session.listen(lambda event: waiting.append(Match(other, session.number).view().waiting))
        ask(session, "Carla", HandIn())
    assert waiting == [("Ana", "Beto", "Diego")]


def test_a_half_typed_secret_that_cannot_be_saved_troubles_nobody_until_it_is_set(tmp_path, watch):
    store = Store.opened(tmp_path)
    with closing(store.database):
        session = new_session(store, "ahorcado", NAMES[:2], {}, watch)
        with full_disk():
            ask(session, "Ana", KeepSecret("so"))
            with pytest.raises(Refusal):
                ask(session, "Ana", SetSecret("sol"))
