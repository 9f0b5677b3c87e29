"""On Windows, the lobby says what to ask an administrator for."""

import pytest

from gamehub.ui.phones import firewall, host, link, lobby
from gamehub.ui.phones.networks import Network
from tests.ui.driver import watching_text
from tests.ui.playing import start


def shown_in_full_size(app, name):
    with watching_text() as painted:
        app.window.grab()
    text = app.text(name)
    [(asked, fitted)] = {tuple(sizes) for whole, *sizes in painted if whole == text}
    assert fitted >= asked - 1
    return text


@pytest.mark.parametrize(("language", "windows"), [("es", True), ("en", True), ("es", False)])
def test_the_warning_the_tips_and_the_help_name_an_administrator_on_windows_alone(
    app, monkeypatch, language, windows
):
    monkeypatch.setattr(link, "networks", lambda: [Network("wlan0", "127.0.0.1", True)])
    monkeypatch.setattr(host, "_FIREWALL_ASKS", True)
    monkeypatch.setattr(firewall, "ON_WINDOWS", windows)
    monkeypatch.setattr(lobby, "SECONDS_UNTIL_HELP", 0.01)
    app.listen = None
    app.reopen()
    app.prefer(language=language)
    start(app, "ahorcado", [], "way:phones")
    texts = [shown_in_full_size(app, "body")]
    app.click("common.ok")
    app.until(lambda: app.has("tips"))
    texts.append(shown_in_full_size(app, "tips"))
    app.click("lobby.help")
    texts.append(shown_in_full_size(app, "tip:firewall"))
    assert [("administra" in text, "Windows" in text) for text in texts] == [(windows, windows)] * 3
