"""The host sets the pace, and only the laptop changes a result."""

import tomllib

import pytest

from gamehub.locations import RESOURCES
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import SHARED_MOVES, Decision
from gamehub.model.games import GAMES as RULES
from gamehub.model.people import name_changes
from gamehub.phones.http import limits
from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.games import GAMES
from gamehub.session.permissions import Needs
from gamehub.session.subtexto import requests as subtexto
from tests.phones.client import Client, seated
from tests.phones.laptop import until
from tests.session.table import NAMES, ask, up_to_votes

FOUR = NAMES[:4]


def last_move(laptop):
    return laptop.do(lambda: Match(laptop.store, laptop.session.number).record().moves[-1])


@pytest.fixture
def lost_round(laptop):
    """Beto has lost it."""
    phones = seated(laptop, NAMES[:2], "ahorcado")
    laptop.ask("Ana", ahorcado.SetSecret("sol"))
    for letter in "BCDFGH":
        laptop.ask("Beto", ahorcado.AskLetter(letter))
    return phones


@pytest.mark.parametrize(
    ("kind", "fields", "move"),
    [
        ("AnnulRound", {}, "annul"),
        ("FinishMatch", {}, "finish"),
        ("LeaveTable", {"name": "Ana"}, "leave"),
    ],
)
def test_a_result_changes_only_with_consent_and_everybody_is_told(
    laptop, lost_round, kind, fields, move
):
    ana, beto = lost_round.values()
    before = last_move(laptop)
    assert beto.ask(kind, **fields) is None and last_move(laptop) == before
    assert beto.view()["asked"] == {"request": kind, "refused": False}
    laptop.decide(agreed=True)
    assert last_move(laptop) == {"move": move, "asked_by": "Beto", **fields}
    told = {"number": 1, "move": move, "about": fields.get("name"), "asked_by": "Beto"}
    assert ana.scene()["notice"] == Client(laptop.address).scene()["notice"] == told


def test_a_removal_that_is_granted_keeps_the_round_if_it_can(laptop):
    seated(laptop, NAMES[:5])["Beto"].ask("LeaveTable", name="Elena")
    laptop.decide(agreed=True)
    assert (last_move(laptop)["move"], last_move(laptop)["asked_by"]) == ("step-out", "Beto")


def test_no_means_no_until_the_next_deal(laptop, lost_round):
    ana, beto = lost_round.values()
    for phone in (beto, ana, beto):
        phone.ask("FinishMatch")
    first, _ = laptop.do(lambda: laptop.party.authority.petitions)
    laptop.do(lambda: laptop.party.authority.answer(first, agreed=False))
    assert ana.view()["asked"]["refused"] and beto.ask("FinishMatch") == "phone.table_said_no"
    ana.ask("NextRound")
    beto.ask("SetSecret", text="mar")
    assert "asked" not in beto.view() and beto.ask("FinishMatch") is None


def test_a_petition_lapses_with_its_deal(laptop, lost_round):
    lost_round["Beto"].ask("AnnulRound")
    [petition] = laptop.do(lambda: laptop.party.authority.petitions)
    laptop.ask(None, shared.NextRound())
    laptop.ask("Beto", ahorcado.SetSecret("mar"))
    laptop.ask("Ana", ahorcado.SolveWord("mar"))
    laptop.do(lambda: laptop.party.authority.answer(petition, agreed=True))
    assert laptop.scene().scores == {"Ana": 2, "Beto": 0}


def test_who_asked_follows_a_rename(laptop, lost_round):
    lost_round["Beto"].ask("FinishMatch")
    laptop.decide(agreed=True)
    laptop.do(name_changes.rename, laptop.store, "Beto", "Berto")
    assert last_move(laptop) == {"move": "finish", "asked_by": "Berto"}


def test_in_an_open_vote_a_phone_enters_its_own_and_corrects_none(laptop):
    beto = seated(laptop, FOUR, options={"mode": "open-vote"})["Beto"]
    laptop.do(up_to_votes, laptop.session)
    assert beto.ask("EnterVote", voter="Ana", letter="B") == "phone.own_seat_only"
    assert beto.ask("EnterVote", voter="Beto", letter="A") is None
    votes = [subtexto.EnterVote(name, "A") for name in FOUR]
    laptop.do(ask, laptop.session, None, *votes, subtexto.ConfirmVotes())
    assert beto.ask("ShowStep", step=laptop.scene().steps) == "phone.host_only"
    assert beto.ask("CorrectVote", voter="Ana", letter="B") is None
    assert laptop.scene().votes["Ana"] == "A"
    laptop.decide(agreed=True)
    assert last_move(laptop) == {
        "move": "correct-vote",
        "by": "Ana",
        "for": "B",
        "asked_by": "Beto",
    }


def test_the_first_phone_is_the_host_until_the_laptop_picks(laptop, lost_round):
    ana, beto = lost_round.values()
    assert beto.ask("NextRound") == "phone.host_only" and "NextRound" not in beto.scene()["may"]
    laptop.do(laptop.party.authority.pick_host, None)
    assert ana.ask("NextRound") == "phone.host_only" and "host" not in ana.view()
    laptop.do(laptop.party.authority.pick_host, "Beto")
    assert beto.ask("NextRound") is None and ana.ask("NextRound") == "session.not_now"


def test_the_host_passes_on_while_that_phone_is_away(laptop, monkeypatch):
    laptop.gather()
    with monkeypatch.context() as quick:
        quick.setattr(limits, "SECONDS_UNTIL_MISSED", 0.01)
        ana = Client(laptop.address).join("Ana")
        until(lambda: not laptop.guests["Ana"].connected)
    beto, carla = (Client(laptop.address).join(name) for name in NAMES[1:3])
    assert carla.send("Start") == Client(laptop.address).send("Start") == "phone.host_only"
    assert beto.send("Start") is None
    ana.view()
    until(lambda: carla.view()["host"] == "Ana")


def test_in_a_lesson_or_a_crowd_the_pace_is_the_laptops(laptop):
    lesson = {"moderator": "app", "words": {"only": ["sol", "mar"]}}
    ana = seated(laptop, ["Ana"], "ahorcado", lesson)["Ana"]
    for word in ("sol", "mar"):
        ana.ask("SolveWord", text=word, anyway=True)
    assert ana.ask("NextRound") == "phone.host_only"
    laptop.ask(None, shared.FinishMatch())
    assert ana.ask("Rematch") == "phone.host_only"
    laptop.gather()
    for number in range(11):
        Client(laptop.address).join(f"Pupil {number}")
    ana.view()
    until(lambda: ana.view().get("host") == "Ana")
    Client(laptop.address).join("Thirteenth")
    assert ana.send("Start") == "phone.host_only"


def keys(topic):
    return tomllib.loads((RESOURCES / f"text/es/{topic}.toml").read_text(encoding="utf-8")).keys()


def test_every_petition_and_decision_has_its_texts():
    rules = (
        item for game in GAMES.records() for p in game.phases for item in p.permissions.items()
    )
    asked = {kind.__name__ for kind, rule in rules if rule.needs is Needs.CONSENT}
    assert {*asked, *(f"{name}_note" for name in asked), "title"} == keys("petition")
    moves = {move for game in RULES.records() for move in game.state.own_moves} | {*SHARED_MOVES}
    assert {move.kind for move in moves if issubclass(move, Decision)} | {"asked_by"} == keys(
        "notice"
    )
