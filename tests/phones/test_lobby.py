"""The laptop's side, in the real window."""

import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from gamehub.phones.http import page
from gamehub.session.seats import Controller
from gamehub.text import tr
from gamehub.ui.kit.theme import Theme
from gamehub.ui.phones import host, link, lobby, networks
from gamehub.ui.phones.networks import Network, usable
from tests.phones.client import Client
from tests.session.table import dot
from tests.ui.driver import Key
from tests.ui.playing import NAMES, start


def begin(app, room, on_phones=NAMES[:4], here=()):
    start(app, "subtexto", here, "way:phones")
    phones = {name: room.client(app.address).join(name) for name in on_phones}
    app.click("lobby.start")
    return phones


def controllers(app):
    return [seat.controller for seat in app.session.scene().seats]


def is_closed(address):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(address).port)) != 0


def test_the_table_sees_guests_come_and_orders_them(app, room):
    start(app, "subtexto", ["Ana"], "way:phones")
    assert app.text("count") == "Faltan 2 personas" and not app.find("lobby.start").isEnabled()
    for name in ("<b>Beto</b>", "Carla", "Diego"):
        room.client(app.address).join(name)
        assert app.text(f"seat:{name}") == f"{name}, teléfono"
    app.click("lobby.add")
    app.type("Elena")
    app.press(Key.Key_Return)
    app.click("earlier:Elena", "remove:Carla", "lobby.start")
    assert app.session.scene().players == ("Ana", "<b>Beto</b>", "Elena", "Diego")
    assert controllers(app) == ["laptop", "phone", "laptop", "phone"]


@pytest.mark.parametrize("theme", [Theme.LIGHT, Theme.DARK])
def test_the_code_is_read_back_from_a_screenshot(app, room, tmp_path, theme):
    if not shutil.which("zbarimg"):
        pytest.skip("needs Debian's zbar-tools, which Windows and macOS lack")

    def scanned():
        app.window.grab().save(str(tmp_path / "window.png"))
        call = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "window.png"]
        return subprocess.check_output(call, text=True).strip()

    app.prefer(theme=theme)
    start(app, "subtexto", NAMES[:3], "way:phones")
    assert scanned() == app.address == "http://" + app.text("address")
    app.click("lobby.start", "match.phones")
    assert scanned() == app.address


def test_the_lobby_says_what_to_try_until_somebody_joins(app, room, monkeypatch):
    monkeypatch.setattr(lobby, "SECONDS_UNTIL_HELP", 0.01)
    start(app, "ahorcado", [], "way:phones")
    app.until(lambda: app.has("tips"))
    app.click("lobby.help")
    assert app.address in app.text("tip:http")
    app.click("common.ok")
    room.client(app.address).join("Ana")
    assert not app.has("tips")


def test_turning_phones_off_at_set_up_closes_the_port(app):
    start(app, "ahorcado", [], "way:phones")
    address = app.address
    app.click("common.back")
    assert not is_closed(address)
    app.click("way:phones")
    assert is_closed(address)


def test_a_seat_moves_to_the_laptop_and_back_with_its_strokes(app, room):
    beto = begin(app, room)["Beto"]
    beto.ask("Mark", number=0, step=dot())
    app.click("match.phones", "move:Beto", "lift")
    app.drag("canvas", (0.2, 0.2), (0.6, 0.6))
    app.click("match.phones", "move:Beto")
    assert beto.scene()["marks"] == 2 and app.session.scene().hand_over is None


def test_consent_waits_until_no_secret_is_on_show(app, room):
    begin(app, room, here=["Fito"])
    app.click("lift")
    new = room.client(app.address).join("Beto")
    assert not app.dialogs
    app.click("match.phones")
    app.until(lambda: app.screen == "Consent")
    assert app.text("number") == str(new.view()["claim"]["number"])
    app.press(Key.Key_Return)
    assert "you" not in new.view()
    app.click("lobby.agree")
    assert new.scene()["own"]["word"] == app.session.scene("Beto").own.word


def test_a_claim_made_in_the_lobby_outlasts_the_start(app, room):
    start(app, "subtexto", NAMES[:2], "way:phones")
    old, new = (room.client(app.address).join("Carla") for _ in range(2))
    app.click("lobby.turn_down")
    new.join("Carla")
    old.send("Start")
    app.until(lambda: app.screen == "Consent")
    app.click("lobby.agree")
    assert new.scene()["reader"] == "Carla"


def test_a_phone_taken_out_at_set_up_stays_out_of_the_lobby(app, room):
    phones = begin(app, room)
    app.click("match.menu", "match.go_home", "game:subtexto", "remove:Diego")
    late = room.client(app.address).join("Fito")
    app.click("setup.start")
    assert not app.has("seat:Diego") and phones["Diego"].view()["told"] == "phone.removed"
    assert [phone.view()["you"] for phone in (phones["Ana"], late)] == ["Ana", "Fito"]


def test_a_claim_that_is_withdrawn_takes_its_dialog_away(app, room):
    begin(app, room)
    late = room.client(app.address).join("Fito")
    assert app.text("title") == "¿Un puesto para Fito?"
    late.send("Withdraw")
    assert not app.dialogs


@pytest.mark.parametrize("language", ["es", "en"])
def test_with_no_library_the_lobby_says_so_and_the_laptop_is_passed(app, monkeypatch, language):
    monkeypatch.setattr(page, "_BUILT", [app.folder / "nacl.js"])
    app.prefer(language=language)
    start(app, "subtexto", NAMES[:4], "way:phones")
    assert app.address is None and "tweetnacl" in app.text("code")
    app.click("lobby.start")
    assert set(controllers(app)) == {Controller.LAPTOP} and app.has("lift")


def test_phones_come_back_on_with_their_match(app, room):
    ana, address = begin(app, room)["Ana"], app.address
    ana.ask("Mark", number=0, step=dot())
    app.reopen()
    assert is_closed(address)
    app.click("home.continue")
    assert app.address == address and ana.scene()["marks"] == 1


def test_the_table_can_go_on_without_phones(app, room):
    begin(app, room)["Ana"].ask("Mark", number=0, step=dot())
    address = app.address
    app.click("match.phones", "lobby.turn_off", "lobby.turn_off")
    assert is_closed(address) and set(controllers(app)) == {Controller.LAPTOP}
    app.reopen()
    app.click("home.continue")
    assert not app.window.phones.on and len(app.session.scene("Ana").marks) == 1


def test_the_code_waits_for_a_network_and_can_move_to_another(app, monkeypatch):
    found = []
    monkeypatch.setattr(link, "networks", lambda: list(found))
    monkeypatch.setattr(host, "_FIREWALL_ASKS", False)
    app.listen = None
    app.reopen()
    start(app, "ahorcado", [], "way:phones")
    assert app.text("code") == tr("lobby.no_network")
    found += [Network("wlan0", "127.0.0.1", True), Network("eth0", "127.0.0.2", False)]
    app.until(lambda: app.text("address").startswith("127.0.0.1:"))
    first = app.address
    if sys.platform != "darwin":  # It has only one loopback address.
        app.click("lobby.help", "address:127.0.0.2", "common.ok")
        assert app.text("address").startswith("127.0.0.2:") and is_closed(first)


def test_the_table_is_told_of_the_firewalls_question_once_and_before_it(app, monkeypatch):
    monkeypatch.setattr(link, "networks", lambda: [Network("wlan0", "127.0.0.1", True)])
    monkeypatch.setattr(host, "_FIREWALL_ASKS", True)
    app.listen = None
    app.reopen()
    start(app, "ahorcado", [], "way:phones")
    assert (app.text("title"), app.window.phones.on) == (tr("lobby.firewall"), False)
    app.click("common.ok")
    assert app.has("code") and app.window.phones.on
    app.reopen()
    start(app, "subtexto", [], "way:phones")
    assert app.has("code")


def test_wifi_comes_first_and_a_containers_bridge_not_at_all():
    found = [
        Network("docker0", "172.17.0.1", False),
        Network("eth1", "169.254.3.4", False),
        Network("eth0", "10.0.0.7", False),
        Network("wlan0", "fe80::1%wlan0", True),
        Network("wlan0", "192.168.1.20", True),
    ]
    assert [n.host for n in usable(found)] == ["192.168.1.20", "10.0.0.7", "169.254.3.4"]


def test_a_windows_on_which_qt_sees_no_link_is_asked_for_its_own_addresses(monkeypatch):
    answer = "aula", [], ["127.0.0.1", "169.254.3.4", "192.168.1.20"]
    monkeypatch.setattr(networks, "QNetworkInterface", SimpleNamespace(allInterfaces=list))
    monkeypatch.setattr(socket, "gethostbyname_ex", lambda _: answer)
    monkeypatch.setattr(networks, "sys", SimpleNamespace(platform="linux"))
    assert networks.networks() == []
    monkeypatch.setattr(networks, "sys", SimpleNamespace(platform="win32"))
    assert [n.host for n in networks.networks()] == ["192.168.1.20", "169.254.3.4"]


def test_the_flag_prints_the_address_and_a_restart_needs_no_click(tmp_path):
    call = [sys.executable, "-m", "gamehub", "--phones", "--listen", "127.0.0.1:0"]
    addresses = []
    for restarted in (False, True):
        with subprocess.Popen(call, stdout=subprocess.PIPE, text=True) as app:
            try:
                addresses.append(app.stdout.readline().strip())
                if not restarted:
                    phones = [Client(addresses[0]).join(name) for name in NAMES[:4]]
                    assert phones[3].send("Start") is None
                    assert phones[0].ask("Mark", number=0, step=dot()) is None
                assert phones[0].scene()["marks"] == 1
            finally:
                app.kill()
    assert addresses[0] == addresses[1]


_A_MATCH_ON_THE_LAPTOP = """
import sys
from pathlib import Path
harmless = "socket.gethostname"  # On Windows, platform.system() asks for it.
sys.addaudithook(lambda call, _: call.startswith("socket.") and call != harmless and print(call))
from PySide6.QtWidgets import QApplication
from tests.ui import playing
from tests.ui.driver import Driver
qt, app = QApplication([]), Driver(Path(sys.argv[1]))
playing.start(app, "ahorcado", ["Ana", "Beto"])
playing.set_secret(app, "sol")
app.type("sol")
playing.finish(app)
print(app.screen)
servers = "aiohttp", "segno", "PySide6.QtNetwork", "gamehub.phones", "gamehub.ui.phones"
print(*(name for name in sys.modules if name.startswith(servers)))
app.close()
"""


def test_a_match_on_the_laptop_opens_no_socket_and_imports_no_server(tmp_path):
    call = [sys.executable, "-c", _A_MATCH_ON_THE_LAPTOP, tmp_path]
    assert subprocess.check_output(call, text=True).split() == ["Ending"]
