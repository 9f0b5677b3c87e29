"""Two worlds differ only in other people's secrets. Inside the seal, a seat gets the same bytes."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.subtexto.moves import Deal
from gamehub.phones.http import limits
from gamehub.session.session import Session
from tests.phones.client import Client
from tests.session.table import dot

TABLE = ("Ana", "Beto", "Carla", "Diego", "Elena")


class Recorder(Client):
    """After each step it polls as the page does, and fetches all the ink that it is told of."""

    def __init__(self, address):
        super().__init__(address)
        self.received = []

    def _keep(self, action, about):
        self.received.append(self.call(action, about))
        return self.received[-1]

    def listen(self):
        _, tag, body = self._keep("view", self.tag)
        if body:
            self.tag = tag
            for name in ("marks", *re.findall(r'"([0-9a-f]{20})"', body.decode())):
                self._keep("ink", name)


def begin(laptop, game, names, options, *moves):
    """Starts the lobby's match with these moves made."""

    def job():
        match = Match.begin(laptop.store, game, names, options)
        match.play(*moves)
        laptop.session = Session(match, laptop.watch)
        laptop.room.begin(laptop.session)

    laptop.do(job)


def seat(laptop, game, names, options, *moves):
    laptop.gather(game)
    phones = {name: Recorder(laptop.address).join(name) for name in names}
    begin(laptop, game, names, options, *moves)
    return phones


@pytest.fixture
def short_polls(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_HOLD_A_POLL", 0.001)


def subtexto(laptop, reader, words, order, votes, scribbles):
    """Whoever has a letter draws that letter's picture, so that the lay-out looks the same."""
    deal = Deal(words=dict(zip(TABLE, words.split(), strict=True)), order=order)
    phones = seat(laptop, "subtexto", TABLE, {}, deal)
    spy = phones.get(reader) or Recorder(laptop.address)
    for name in TABLE:
        steps = [dot(7), "undo"] * scribbles * (name != reader)
        for number, step in enumerate([*steps, dot(100 * ("Ana", *order).index(name))]):
            assert phones[name].ask("Mark", number=number, step=step) is None
        spy.listen()
        assert phones[name].ask("HandIn") is None
        spy.listen()
    for name, letter in zip(TABLE, votes, strict=True):
        assert phones[name].ask("Vote", letter=letter) is None
        spy.listen()
    hidden = list(spy.received)
    laptop.pass_time(3)
    spy.listen()
    return hidden, spy.received


@pytest.mark.parametrize("reader", ["Beto", None])
def test_subtexto_tells_no_word_author_vote_or_partner(make_laptop, short_polls, reader):
    one = "sol mar sol pan luz", ("Beto", "Carla", "Diego", "Elena"), "BAAAB", 0
    other = "murciélago mar tren casa murciélago", ("Beto", "Elena", "Carla", "Diego"), "CADCA", 2
    hidden, revealed = zip(
        *(subtexto(make_laptop(), reader, *w) for w in (one, other)), strict=True
    )
    assert hidden[0] == hidden[1] and any(b'"AllVoted"' in got.body for got in hidden[0])
    assert revealed[0] != revealed[1]


def test_ahorcado_tells_nothing_of_the_secret_or_a_lessons_words(make_laptop, short_polls):
    def world(secret, typing):
        phones = seat(make_laptop(), "ahorcado", TABLE[:2], {})
        for length in range(typing):
            phones["Ana"].ask("KeepSecret", text=secret[:length])
        phones["Beto"].listen()
        assert phones["Ana"].ask("SetSecret", text=secret) is None
        for letter in "AZ":
            assert phones["Beto"].ask("AskLetter", letter=letter) is None
            phones["Beto"].listen()
        return phones["Beto"].received

    assert world("casa", 0) == world("rana", 4) != world("aula", 0)
    laptop = make_laptop()
    options = {"moderator": "app", "words": {"only": ["zorro", "nutria"]}}
    body = seat(laptop, "ahorcado", TABLE[:1], options)["Ana"].call("view").body
    assert b"Guessing" in body and b"zorro" not in body and b"nutria" not in body


def test_anothers_strokes_do_not_wake_a_poll(laptop):
    deal = Deal(words=dict(zip(TABLE, ("a", "b", "a", "c", "d"), strict=True)), order=TABLE[1:])
    phones = seat(laptop, "subtexto", TABLE, {"timer": 30}, deal)
    spy = phones["Beto"]
    spy.view()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(spy.call, "view", spy.tag)
        for number in range(5):
            assert phones["Ana"].ask("Mark", number=number, step=dot()) is None
            laptop.pass_time(1)
        assert not poll.done()
        phones["Ana"].ask("HandIn")
        assert b'"waiting":["Beto"' in poll.result(30)[2]
