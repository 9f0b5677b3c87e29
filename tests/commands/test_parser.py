import pytest

from gamehub.commands.parser import parse


def test_phones_are_off_unless_asked_for():
    call = parse(["--lang", "es"])
    assert (call.phones, call.listen) == (False, None)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("127.0.0.1:0", ("127.0.0.1", 0)),
        ("localhost:65535", ("localhost", 65535)),
        ("[::1]:8000", ("::1", 8000)),
    ],
)
def test_listen_takes_a_host_and_a_port(typed, address):
    call = parse(["--phones", "--listen", typed])
    assert (call.phones, call.listen) == (True, address)


@pytest.mark.parametrize("typed", ["", "8000", ":80", "a:", "a:65536", "a:-1", "a b:1", "a:٣"])
def test_a_bad_address_is_a_wrong_call(gamehub, typed):
    result = gamehub("--phones", "--listen", typed)
    assert (result.status, len(result.errors)) == (2, 1)
    assert "HOST:PORT" in result.error


def test_phones_do_not_go_with_a_command(gamehub):
    assert gamehub("--phones", "scores").status == 2
