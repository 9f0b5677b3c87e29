import gzip
import json
import socket
import struct
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehub.model.refusals import Malformed
from gamehub.phones import messages
from gamehub.phones.http import limits, page, seal
from gamehub.phones.http.limits import Rate, RateLimiter
from tests.phones.client import Client, seated
from tests.phones.laptop import until
from tests.session.table import NAMES, Watch, dot

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
LIKELY = st.sampled_from([0, 1, -1, True, "", "A", "Ana", "phone", "undo", "\ud800", dot()])


@st.composite
def near_requests(draw):
    kind = draw(st.sampled_from(sorted(messages.all_requests(), key=repr)))
    optional = dict.fromkeys(kind.__struct_fields__, LIKELY | LIKELY | JSON)
    return draw(st.fixed_dictionaries({"type": st.just(kind.__name__)}, optional=optional))


def raw(client, sent):
    """All that comes back before the server hangs up."""
    with socket.create_connection((client.host, client.port), 30) as link:
        with suppress(ConnectionError):
            link.sendall(sent)
            return link.makefile("rb").read()
        return b""


def test_only_the_pages_files_are_served_each_with_a_policy(laptop):
    client = Client(laptop.address)
    for path in ("/", "/key", *page.files()):
        status, headers, _ = client.fetch(path)
        assert status == 200 and "default-src 'self'" in headers["Content-Security-Policy"]
    for path in ("/page/../text/es/phone.toml", "/page/%2e%2e/words", "/page/", "/a.db", "/a/b"):
        status, headers, _ = client.fetch(path)
        assert status == 404 and "default-src" in headers["Content-Security-Policy"]
    assert client.fetch("/page/main.js", b"", "PUT")[0] == client.fetch("/sealed")[0] == 405


def test_a_file_is_zipped_and_sent_once(laptop):
    client = Client(laptop.address)
    _, headers, body = client.fetch("/page/main.js", Accept_Encoding="gzip")
    assert gzip.decompress(body) == page.files()["/page/main.js"].content
    assert client.fetch("/page/main.js", If_None_Match=headers["ETag"])[0] == 304


def test_only_our_own_names_are_answered(laptop):
    client = Client(laptop.address)
    for host in ("evil.example", f"evil.example:{client.port}", "127.0.0.1.evil.example", ""):
        assert client.fetch("/", Host=host, Origin=f"http://{host}")[0] == 403
    assert client.fetch("/", Host=f"127.0.0.1:{client.port}")[0] == 200


def knock(address, code):
    return Client(address.partition("#")[0] + f"#{code}").call("view").status


def test_guessing_at_the_code_is_slowed_and_those_who_are_in_go_on(make_laptop, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", Rate(3, 0.001))
    laptop = make_laptop()
    ana, watcher = seated(laptop, NAMES[:4])["Ana"], Client(laptop.address)
    watcher.view()
    answers = [knock(laptop.address, code) for code in ("A", "B", "C", "D", ana.code, "A")]
    assert answers == [404, 404, 404, 429, 429, 404]
    assert ana.ask("HandIn") is None and watcher.scene()


def test_mistyped_codes_and_old_tabs_do_not_shut_a_class_out(laptop):
    mistyped, old_tabs = [f"A{n}" for n in range(15)], ["OLD"] * 60
    assert {knock(laptop.address, code) for code in mistyped + old_tabs} == {404}
    assert {Client(laptop.address).call("view").status for _ in range(40)} == {200}


def test_an_allowance_fills_up_again():
    watch = Watch()
    allowance = RateLimiter(Rate(2, 0.5), watch)
    assert [allowance.take("one") for _ in range(3)] == [True, True, False]
    assert allowance.take("other")
    watch.pass_by(2)
    assert [allowance.take("one") for _ in range(2)] == [True, False]


def test_a_flood_of_messages_is_refused_for_that_phone_alone(make_laptop, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_FROM_ONE_PHONE", Rate(5, 0.001))
    phones = seated(make_laptop(), NAMES[:4])
    answers = [phones["Ana"].call("send", body='{"type": "Withdraw"}').status for _ in range(6)]
    assert answers == [200] * 4 + [429] * 2
    assert phones["Beto"].ask("HandIn") is None


def test_made_up_keys_do_not_escape_the_limit(make_laptop, monkeypatch):
    monkeypatch.setattr(limits, "JOINS_FROM_ONE_ADDRESS", Rate(6, 0.001))
    laptop = make_laptop()
    ana = seated(laptop, NAMES[:4])["Ana"]
    join = '{"type": "Join", "name": "Ana"}'
    answers = [Client(laptop.address).call("send", body=join).status for _ in range(3)]
    assert answers == [200, 200, 429]
    assert ana.ask("HandIn") is None


def test_a_silent_connection_is_dropped(laptop, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_SPEAK", 0.05)
    assert raw(Client(laptop.address), b"") == b""


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_FROM_ONE_ADDRESS"])
def test_an_idle_connection_gives_way_and_a_poll_does_not(laptop, monkeypatch, limit):
    monkeypatch.setattr(limits, "SECONDS_UNTIL_MISSED", 0.01)
    laptop.gather()
    laptop.do(laptop.party.authority.pick_host, None)  # Or the view would follow her presence.
    ana = Client(laptop.address).join("Ana")
    ana.view()
    until(lambda: not laptop.guests["Ana"].connected)
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        poll = pool.submit(ana.call, "view", ana.tag)
        until(lambda: laptop.guests["Ana"].connected)
        monkeypatch.setattr(limits, limit, 1)
        assert raw(ana, b"GET / HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n") == b""
        monkeypatch.setattr(limits, limit, 3)
        for _ in range(2):
            idle = stack.enter_context(closing(HTTPConnection(ana.host, ana.port, timeout=30)))
            idle.request("GET", "/key")
            idle.getresponse().read()
        Client(laptop.address).join("Beto")
        assert b"Beto" in poll.result(30).body


def test_the_server_goes_on_after_connections_that_are_reset_at_once(laptop):
    client = Client(laptop.address)
    no_lingering = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(50):
        with socket.create_connection((client.host, client.port), 30) as link:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
    assert client.view()


def test_malformed_requests_are_refused_and_the_match_goes_on(laptop, caplog):
    ana = seated(laptop, NAMES[:4])["Ana"]
    start = f"POST /sealed HTTP/1.1\r\nHost: {ana.host}\r\n"
    too_many = limits.MESSAGE_BYTES + seal.REQUEST_OVERHEAD + 1
    for sent, status in {
        b"\x16\x03\x01\x02\x00\x01\r\n\r\n": b"400",
        b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n": b"400",
        f"{start}Content-Length: {too_many}\r\n\r\n".encode(): b"413",
        f"{start}Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n".encode(): b"411",
    }.items():
        assert raw(ana, sent).split()[1] == status
    for body in (b"", b"\xff", b"[" * 100_000, b"1" * 9_000, b'{"type": "Join", "name": 3}'):
        assert ana.call("send", body=body).status == 400
    assert ana.call("no such action").status == 400
    assert ana.ask("HandIn") is None and not caplog.records


@given(st.binary() | JSON.map(lambda value: json.dumps(value).encode()))
def test_the_parser_refuses_whatever_is_not_a_message(body):
    with pytest.raises(Malformed):
        messages.read(body)


@pytest.mark.parametrize("game", ["subtexto", "ahorcado"])
def test_no_request_however_odd_breaks_the_server(make_laptop, monkeypatch, game):
    monkeypatch.setattr(limits, "MESSAGES_FROM_ONE_PHONE", Rate(10_000, 1))
    laptop, seen = make_laptop(), set()
    phones = seated(laptop, NAMES[: 4 if game == "subtexto" else 2], game)
    upsets = ("FinishMatch", "LeaveTable", "StepOut", "MoveSeat")

    @settings(max_examples=250)
    @given(st.sampled_from(list(phones)), near_requests(), st.text(max_size=4))
    def send(name, request, id):
        if request["type"] not in upsets:
            message = {"type": "Ask", "id": f"{id}{request}"[:99], "request": request}
            message |= {"match": 1, "deal": laptop.scene().deal}
            seen.add(phones[name].call("send", body=json.dumps(message)).status)

    send()
    assert seen == {200, 400} and not laptop.errors
