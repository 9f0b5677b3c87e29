"""The laptop's side, in the real window."""

import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from PySide6.QtWidgets import QWidget

from gamehub.model.people.room import IDLE_SECONDS, ROOM_FILE
from gamehub.phones.http import page
from gamehub.session.requests import LeaveTable, NextRound, VoidRound
from gamehub.session.seats import Controller
from gamehub.text import tr
from gamehub.ui.kit.theme import Theme
from gamehub.ui.phones import host, link, lobby, networks
from gamehub.ui.phones.networks import Network, usable
from tests.phones.client import Client
from tests.session.table import ask, dot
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
    assert app.text("count") == tr("lobby.ready_here")  # One can play with the robots.
    for name in ("<b>Beto</b>", "Carla", "Diego"):
        room.client(app.address).join(name)
        assert app.text(f"seat:{name}") in (f"{name}, teléfono", "<b>Beto</b>, dirige")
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
    app.click("way:laptop")
    assert is_closed(address)


def test_set_up_asks_before_it_ends_a_room_that_has_phones(app, room):
    begin(app, room)
    address = app.address
    app.click("match.menu", "match.go_home", "game:subtexto", "mode:paper", "common.cancel")
    assert app.top.with_phones and not is_closed(address)
    app.click("mode:paper", "lobby.disconnect")
    assert app.top.options.on_paper and not app.top.with_phones and is_closed(address)


def test_the_room_ends_with_its_circle_and_a_change_of_circle_asks(app, room):
    for name in ("Primos", "Vecinos"):
        app.store.circles.create(name)
    begin(app, room)
    address = app.address
    app.click("match.menu", "match.go_home", "home.circle", "delete:Vecinos", "circles.delete_now")
    app.click("circle:Primos", "common.cancel")
    assert not is_closed(address) and app.store.circles.current.name == ""
    app.click("circle:Primos", "lobby.disconnect")
    assert is_closed(address) and app.store.circles.current.name == "Primos"
    begin(app, room)
    app.click("match.menu", "match.go_home", "home.circle", "delete:Primos", "circles.delete_now")
    assert not app.window.phones.on and not (app.folder / ROOM_FILE).exists()


def test_a_game_alone_leaves_the_room_as_it_was(app, room):
    beto = begin(app, room, NAMES[1:3], here=["Ana"])["Beto"]
    app.click("match.menu", "match.go_home", "home.alone", "setup.start")
    assert app.screen == "Board" and "lobby" in beto.view()
    app.click("match.phones", "match.resume")
    app.click("match.menu", "match.go_home", "game:subtexto")
    assert app.top.seats.names == ["Beto", "Carla", "Ana"]


def test_everybody_keeps_their_look_all_evening(app, room):
    phones = begin(app, room)
    phones["Fito"] = room.client(app.address).join("Fito")
    app.click("lobby.agree")
    looks = {name: phone.view()["look"] for name, phone in phones.items()}
    app.click("match.menu", "match.go_home", "game:subtexto", "remove:Ana", "setup.start")
    phones["Zoe"] = room.client(app.address).join("Zoe")
    looks["Zoe"] = phones["Zoe"].view()["look"]
    app.click("remove:Zoe")
    app.click("earlier:Fito", "earlier:Fito", "lobby.start")
    assert {name: phone.view()["look"] for name, phone in phones.items()} == looks
    assert len({*looks.values()}) == 6


def test_the_code_stays_while_a_match_on_the_laptop_moves_to_phones(app, room):
    start(app, "subtexto", NAMES[:4])
    app.click("match.menu", "match.phones")
    ana = room.client(app.address).join("Ana")
    app.click("lobby.agree")
    assert ana.scene()["own"] and app.has("code")
    app.press(Key.Key_Escape)
    assert app.has("lift")


def test_the_stage_names_the_next_moderator_when_one_is_skipped(app, room):
    start(app, "ahorcado", [], "way:phones", "variant:group")
    for name in NAMES[:3]:
        room.client(app.address).join(name)
    app.click("lobby.start", "match.menu", "match.go_on", "match.without_now")
    assert app.text("large") == "Beto"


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
    assert app.has("remove:Fito")
    app.click("setup.start")
    assert not app.has("seat:Diego") and app.has("seat:Fito")
    assert [phone.view()["you"] for phone in (phones["Diego"], late)] == ["Diego", "Fito"]
    app.click("lobby.room", "move:Diego", "common.ok")
    assert app.has("seat:Diego")


def test_set_up_lists_the_room_but_not_whoever_has_left(app, room):
    begin(app, room, NAMES[:5])
    ask(app.session, None, LeaveTable("Carla"))
    app.click("match.menu", "match.go_home", "game:subtexto")
    assert app.top.seats.names == ["Beto", "Diego", "Elena", "Ana"]


def test_a_lobby_is_as_it_was_after_a_restart(app, room):
    start(app, "subtexto", ["Ana"], "way:phones")
    beto, address = room.client(app.address).join("Beto"), app.address
    app.click("earlier:Beto")
    app.reopen()
    assert is_closed(address)
    app.click("game:subtexto", "setup.start")
    assert app.address == address
    assert [seat["name"] for seat in beto.view()["lobby"]["seats"]] == ["Beto", "Ana"]


def test_a_class_is_let_in_at_once_but_not_two_phones_for_one_name(app, room):
    start(app, "subtexto", NAMES[:4], "way:phones")
    phones = [room.client(app.address).join(name) for name in (*NAMES[:4], "Diego")]
    app.click("lobby.agree_all")
    assert [phone.view().get("you") for phone in phones] == [*NAMES[:3], None, None]


def test_a_late_guest_is_shown_told_the_truth_and_can_be_sent_away(app, room):
    app.store.settings.set("options:subtexto", {"rounds": 1})
    begin(app, room)
    late = room.client(app.address).join("Fito")
    assert app.text("body") == tr("lobby.next_match_note")
    app.click("lobby.agree")
    assert (
        app.text("title").endswith("Para la próxima: Fito") and not late.scene()["rounds_to_come"]
    )
    app.click("match.phones", "more:Fito", "lobby.send_away", "lobby.send_away")
    assert app.session.scene().guests == () and late.view()["told"] == "phone.removed"


def test_the_laptop_renames_locks_and_picks_the_host(app, room):
    start(app, "subtexto", [], "way:phones")
    phones = [room.client(app.address).join(name) for name in ("Ana", "Caca", "Pis")]

    def rename(old, new):
        app.click(f"more:{old}", "lobby.rename")
        app.type(new)
        app.click("common.save")

    app.click("lobby.room")
    rename("Caca", "Beto")
    app.click("common.ok", "lobby.start", "match.phones")
    rename("Pis", "Carla")
    assert [phone.scene()["reader"] for phone in phones] == list(NAMES[:3])
    app.click("more:Carla", "lobby.make_host", "lobby.lock")
    assert phones[2].view()["host"] == "Carla"
    assert room.client(app.address).view() == {"shut": "phone.locked"}


def test_the_table_decides_what_a_phone_asks_and_is_told_who_asked(app, room):
    beto = begin(app, room)["Beto"]
    beto.ask("VoidRound")
    assert app.text("title") == "Una petición de Beto"
    app.press(Key.Key_Return)
    app.press(Key.Key_Escape)
    assert app.session.scene().waiting and not app.dialogs
    beto.ask("FinishMatch")
    app.click("lobby.agree")
    banner = app.window.findChild(QWidget, "notice")
    assert banner.isVisible() and banner.text().endswith("A petición de Beto.")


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
    room.client(address).join("Fito")
    app.click("lobby.agree", "match.phones", "lobby.turn_off", "lobby.disconnect")
    assert is_closed(address) and not (app.folder / ROOM_FILE).exists()
    app.reopen()
    app.click("home.continue")
    assert not app.window.phones.on and len(app.session.scene("Ana").marks) == 1
    ask(app.session, None, VoidRound(), NextRound())
    assert controllers(app) == [Controller.LAPTOP] * 5


def test_an_idle_room_ends_while_the_window_is_open(app, room):
    ana, address, host = begin(app, room)["Ana"], app.address, app.window.phones.host
    host.party.room.record.last_used -= IDLE_SECONDS
    assert ana.ask("HandIn") == "phone.ended"
    host._idle_check.setInterval(0)
    app.until(lambda: not app.window.phones.on)
    assert is_closed(address) and set(controllers(app)) == {Controller.LAPTOP}


@pytest.mark.parametrize("change", ["next week", "another network"])
def test_continuing_asks_before_it_opens_a_new_room_or_network(app, room, monkeypatch, change):
    found = [Network("wlan0", "127.0.0.1", True, 8)]
    monkeypatch.setattr(link, "networks", lambda: found)
    monkeypatch.setattr(host, "_FIREWALL_ASKS", False)
    app.listen = None
    app.reopen()
    begin(app, room)["Ana"].ask("Mark", number=0, step=dot())
    address, live = app.address, app.window.phones.host.party.room
    if change == "next week":
        live.record.last_used -= 14 * IDLE_SECONDS
        live.changed()
    else:
        found[0] = found[0]._replace(prefix=24)
    app.reopen()
    app.click("home.continue")
    assert app.text("title") == tr("lobby.resume_ask") and is_closed(address)
    app.click("lobby.turn_on")
    assert (app.address == address) is (change == "another network") and app.has("code")
    found[0] = found[0]._replace(name="eth0")
    app.window.phones.host.link.check()
    assert app.text("code") == tr("lobby.other_network")
    app.click("lobby.use_network")
    assert app.text("code") == tr("lobby.code")


def test_replacing_the_data_ends_the_room(app, room):
    begin(app, room)
    address = app.address
    app.reopen()
    app.window.start_over()
    start(app, "subtexto", [], "way:phones")
    assert app.address != address and app.has("code")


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
    start(app, "subtexto", [])
    assert app.has("code")


def test_private_wifi_comes_first_and_a_containers_bridge_not_at_all():
    found = [
        Network("docker0", "172.17.0.1", False),
        Network("eth1", "169.254.3.4", False),
        Network("eth0", "10.0.0.7", False),
        Network("wlan0", "fe80::1%wlan0", True),
        Network("wlan0", "192.168.1.20", True),
        Network("wlan1", "130.206.1.9", True),
        Network("veth12ab", "172.18.0.1", False),
        Network("vEthernet (Default Switch)", "172.20.0.1", False),
        Network("vEthernet (WSL)", "172.21.0.1", False),
        Network("vEthernet (External)", "10.1.0.7", False),
    ]
    hosts = ["192.168.1.20", "10.0.0.7", "10.1.0.7", "130.206.1.9", "169.254.3.4"]
    assert [n.host for n in usable(found)] == hosts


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
                    assert phones[0].send("Start") is None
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
