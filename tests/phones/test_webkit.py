"""A match in the engine nearest to an iPhone's. There, touch arrives as a mouse."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from gamehub.model.ink.drawing import Fill
from tests.display import virtual_display
from tests.phones.browser import ring
from tests.phones.laptop import until
from tests.phones.window import InRoom
from tests.ui.playing import NAMES, start


@contextmanager
def webkit(home):
    programs = list(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    if not (programs and shutil.which("WebKitWebDriver")):
        pytest.skip("needs Debian's webkit2gtk-driver, which Windows and macOS lack")
    from selenium import webdriver
    from selenium.webdriver.common.utils import free_port
    from selenium.webdriver.remote.client_config import ClientConfig

    options, port = webdriver.WebKitGTKOptions(), free_port()
    options.binary_location = str(programs[0])
    options.add_argument("--automation")
    with virtual_display() as display:
        env = {name: value for name, value in display.items() if "proxy" not in name.lower()}
        env |= {"HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        call = ["dbus-run-session", "WebKitWebDriver", f"--port={port}"]
        with subprocess.Popen(call, env=env, start_new_session=True) as driver:
            try:
                until(lambda: _answers(port))
                direct = webdriver.Proxy({"proxyType": "DIRECT"})
                place = ClientConfig(f"http://127.0.0.1:{port}", proxy=direct)
                browser = webdriver.Remote(
                    place.remote_server_addr, options=options, client_config=place
                )
                yield browser
                browser.quit()
            finally:
                os.killpg(driver.pid, signal.SIGKILL)


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class WebKitPhone:
    def __init__(self, browser):
        self._browser = browser
        browser.implicitly_wait(30)

    def open(self, address):
        self._browser.set_window_size(450, 800)
        self._browser.get(address)

    def find(self, selector):
        return self._browser.find_element("css selector", selector)

    def text(self, selector):
        return self.find(selector).text

    def tap(self, *selectors):
        for selector in selectors:
            self.find(selector)
            time.sleep(0.6)  # The page ignores a tap on a control that has yet to come to rest.
            self.find(selector).click()

    def join(self, name):
        self.find("#name").send_keys(name)
        self.tap("#join")
        self.find("#start")

    def draw(self, stroke):
        from selenium.webdriver import ActionChains

        sheet, hand = self.find("#sheet"), ActionChains(self._browser, duration=0)
        width, height = sheet.rect["width"], sheet.rect["height"]
        for n, (x, y) in enumerate(stroke):
            hand.move_to_element_with_offset(sheet, int((x - 0.5) * width), int((y - 0.5) * height))
            if not n:
                hand.click_and_hold()
        hand.release().perform()
        time.sleep(0.3)


def test_a_match_in_webkit(app, room, tmp_path):
    app.listen = "127.0.0.1", 0
    app.reopen()
    app.store.settings.set("options:subtexto", {"rounds": 1})
    start(app, "subtexto", [], "way:phones")
    with webkit(tmp_path) as browser:
        phone = InRoom(room, WebKitPhone(browser))
        phone.open(app.address)
        phone.join("Ana")
        others = [room.client(app.address).join(name) for name in NAMES[1:4]]
        phone.tap("#start:enabled", "#word")
        assert phone.text("#word b") == app.session.scene("Ana").own.word
        phone.draw(ring(points=8))
        phone.tap("#colour-4", "#fill")
        phone.draw([(0.5, 0.5)])
        phone.open(app.address)
        phone.find("[data-strokes='2']")
        phone.tap("#HandIn")
        phone.find("[data-screen=wait]")
        for other in others:
            other.ask("HandIn")
        phone.tap("[data-letter=B] [data-painted]", "#Vote")
        line, fill = app.session.scene().layout.dealer.strokes
        assert len(line) > 6 and isinstance(fill, Fill)
        for other in others:
            other.ask("Vote", letter="A")
        app.watch_reveal()
        assert app.session.scene().votes["Ana"] == "B"
        phone.tap("#EndReveal")
        phone.find("[data-exhibit] [data-painted]")
    assert app.screen == "Ending"
