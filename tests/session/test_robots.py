"""Matches with the robots, through the session: secrecy, resuming, the best result and files."""

from contextlib import suppress
from random import Random

import pytest

from gamehub.cli import main
from gamehub.model.engine.game_file import game_file_bytes, read_game_file
from gamehub.model.engine.match import Match
from gamehub.model.engine.renaming import renamed_record
from gamehub.model.ink import pictures
from gamehub.model.refusals import Refusal
from gamehub.session.requests import FinishMatch, LiftCurtain, NextRound, Rematch
from gamehub.session.session import Session
from gamehub.session.subtexto import requests, scenes
from gamehub.session.subtexto.robots.scenes import FinishedWithStars, PickingWord, PickWord
from tests.session.table import any_request, ask, dot, new_session, refusal, texts_in

ONE, TWO = ("Ana",), ("Ana", "Beto")


def begin(store, watch, players, **options):
    return new_session(store, "subtexto", players, {"robots": True, **options}, watch)


def secrets(store, session):
    return Match(store, session.number).state.open


def steps_of_a_round(store, session, *, right=True):
    """Plays one, and stops after each request."""
    now = secrets(store, session)
    letter = now.partner_letter if right else min({*now.lettered} - {now.partner_letter})
    if not now.alone:
        for request in (LiftCurtain(), requests.Mark(0, dot()), requests.HandIn()):
            yield ask(session, now.lead, request)
        yield ask(session, None, requests.Gather())
    for name in now.voters:
        yield ask(session, name, requests.Vote(letter))
    if now.alone:
        yield ask(session, now.lead, PickWord(now.deal.word))
    while not isinstance(scene := session.scene(), scenes.RevealingPoints):
        yield ask(session, None, requests.ShowStep(getattr(scene, "step", 0) + 1))
    yield ask(session, None, NextRound() if NextRound in scene.may else requests.EndReveal())


def play_round(store, session, **how):
    list(steps_of_a_round(store, session, **how))


def test_alone_the_words_come_after_the_vote_and_the_reveal_at_once(store, watch):
    session = begin(store, watch, ONE)
    deal, scene = secrets(store, session).deal, session.laptop_scene()
    assert (type(scene), scene.reader, scene.hand_over.private) == (scenes.Voting, "Ana", False)
    assert set(deal.words_dealt).isdisjoint(texts_in(scene))
    ask(session, "Ana", requests.Vote("A"))
    scene = session.laptop_scene()
    assert (type(scene), scene.letter, scene.choices) == (PickingWord, "A", deal.choices)
    assert refusal(session, "Ana", requests.WithdrawVote()) == "session.not_now"
    ask(session, "Ana", PickWord(deal.word))
    assert isinstance(session.laptop_scene(), scenes.RevealingVotes)


def test_of_two_only_the_dealer_has_the_word_and_votes_last(store, watch):
    session = begin(store, watch, TWO)
    word, steps = secrets(store, session).deal.word, steps_of_a_round(store, session)
    while not isinstance(session.scene(), scenes.RevealingWord):
        told = [name for name in (None, *TWO) if word in texts_in(session.scene(name))]
        assert told == ["Ana"]
        if session.scene().waiting == ("Beto",):
            assert requests.Vote not in session.scene("Ana").may
        next(steps)


@pytest.mark.parametrize("players", [ONE, TWO])
def test_a_clue_is_explained_only_once_its_author_is_told(store, watch, players):
    session = begin(store, watch, players, rounds=1)
    deal, explained = secrets(store, session).deal, []
    for _ in steps_of_a_round(store, session):
        if isinstance(scene := session.scene(), scenes.Revealing):
            explained.append(len(scene.robots.why) - (len(players) == 1 and scene.step > 1))
            assert scene.scores["Ana"] == 0 or scene.step == scene.steps
            last = scene
    assert explained == [0, 0, 0, 1, 1, 1, 2, 3, 3]
    assert last.robots.why == {clue.robot: clue.why for clue in deal.clues}


@pytest.mark.parametrize("players", [ONE, TWO])
def test_it_resumes_from_the_store_at_every_step(store, watch, players):
    session = begin(store, watch, players, rounds=1)
    for _ in steps_of_a_round(store, session):
        resumed = Session(Match(store, session.number), watch)
        for reader in (None, *players):
            was, now = (vars(one.scene(reader)) for one in (session, resumed))
            curtain = {"hand_over": None, "may": None}
            assert now | curtain == was | curtain
    assert isinstance(session.scene(), FinishedWithStars)


def test_a_dealer_who_does_not_know_the_word_gets_another_round(store, watch):
    session = begin(store, watch, TWO)
    ask(session, "Ana", LiftCurtain(), requests.Mark(0, dot()))
    word = session.laptop_scene().own.word
    ask(session, "Ana", requests.AskNewWord(word))
    scene = session.laptop_scene()
    assert (scene.round, scene.marks, scene.peeks) == (1, (), ()) and scene.own.word != word


def test_a_drawing_can_be_taken_back_until_the_robots_are_on_show(store, watch):
    session = begin(store, watch, TWO)
    ask(session, "Ana", requests.Mark(0, dot()), requests.HandIn(), requests.TakeBackDrawing())
    ask(session, "Ana", requests.Mark(1, dot(900)), requests.HandIn())
    ask(session, None, requests.Gather())
    assert len(session.scene().layout.dealer.strokes) == 2
    assert refusal(session, "Ana", requests.TakeBackDrawing()) == "session.not_now"


def test_the_best_is_of_the_same_people_and_level_and_nothing_counts_in_the_standings(store, watch):
    def ending(players, right, **options):
        session = begin(store, watch, players, rounds=1, **options)
        play_round(store, session, right=right)
        scene = session.scene()
        return scene.tally.points, scene.best, scene.is_record

    assert ending(ONE, right=False) == (1, None, False)
    assert ending(TWO, right=True) == (3, None, False)
    assert ending(ONE, right=True) == (2, 1, True)
    assert ending(ONE, right=False) == (1, 2, False)
    assert ending(ONE, right=False, level=2) == (1, None, False)
    assert [match.variant for match in store.history.newest(9)] == ["robots"] * 5
    assert not any(row.played for row in store.players.standings())


def test_only_the_peoples_drawings_are_in_the_gallery_and_a_rematch_has_robots(store, watch):
    session = begin(store, watch, TWO, rounds=2)
    for _ in range(2):
        play_round(store, session)
    assert [exhibit.author for exhibit in session.scene().gallery] == ["Ana", "Beto"]
    ask(session, None, Rematch())
    assert Match(store, session.number + 1).options == session.scene().options


def test_a_file_replays_with_no_pictures_and_keeps_its_secrets(
    store, watch, tmp_path, monkeypatch, capsys
):
    session = begin(store, watch, TWO)
    play_round(store, session)
    match, file = Match(store, session.number), tmp_path / "match.json"
    word = f'"{match.state.open.deal.word}"'
    monkeypatch.setattr(pictures, "FOLDER", tmp_path)
    pictures.marks.cache_clear()
    assert word not in game_file_bytes(match.shareable_record()).decode()
    file.write_bytes(game_file_bytes(match.record()))
    assert read_game_file(file).replay() == match.state
    for reader in TWO:
        assert main(["replay", "--as", reader, str(file)]) == 0
        assert (word in capsys.readouterr().out) == (reader == "Beto")


def test_a_person_can_be_renamed_even_to_a_robots_name(store, watch):
    session = begin(store, watch, ONE)
    play_round(store, session)
    record = Match(store, session.number).record()
    view = renamed_record(record, lambda name: "Zum").replay().view()
    assert view.scores == {"Zum": 2} and view.latest.dealer != "Zum"


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_allowed_leads_to_an_ending_that_replays(store, watch, seed):
    chance, session = Random(seed), begin(store, watch, TWO[: 1 + seed % 2], rounds=3)
    while not isinstance(session.scene(), FinishedWithStars):
        reader, request = any_request(session, chance, upsets=0.05)
        if not isinstance(request, FinishMatch):
            with suppress(Refusal):
                ask(session, reader, request)
    match = Match(store, session.number)
    assert match.shareable_record().replay().tally == session.scene().tally
