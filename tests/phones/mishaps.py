"""Playing on a phone while it is reloaded, its link is cut and the laptop is restarted."""

import socket
import struct
import subprocess
import sys
import threading
from base64 import b64decode
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import cycle
from json import loads
from pathlib import Path
from urllib.parse import urlsplit

from tests.display import running
from tests.phones.laptop import until

MISHAPS_A_ROUND = 5


class Relay:
    """The Wi-Fi. While it is `deaf`, requests arrive but their answers are lost.

    `recorded` has all that was sent: for each connection, one way and then the other.
    """

    def __init__(self, address):
        self._target = "127.0.0.1", urlsplit(address).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        port = self._listener.getsockname()[1]
        self.address = address.replace(f":{self._target[1]}/", f":{port}/")
        self._links, self._up, self.deaf = [], True, False
        self.recorded = []
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                threading.Thread(target=self._serve, args=(near,), daemon=True).start()

    def _serve(self, near):
        with near, suppress(OSError), socket.create_connection(self._target) as far:
            self._links.append(near)
            asked, answered = bytearray(), bytearray()
            self.recorded += asked, answered
            back = far, near, answered, True
            threading.Thread(target=self._pass, args=back, daemon=True).start()
            self._pass(near, far, asked, False)

    def _pass(self, source, sink, record, answers):
        with suppress(OSError):
            while (data := source.recv(65536)) and self._up:
                record += data
                if not (answers and self.deaf):
                    sink.sendall(data)
        _hang_up(source, sink)

    def cut(self):
        self._up = False
        links, self._links = self._links, []
        _hang_up(*links)

    def mend(self):
        self._up, self.deaf = True, False

    def close(self):
        self.cut()
        _hang_up(self._listener)
        self._listener.close()


def _hang_up(*links):
    for link in links:
        with suppress(OSError):
            link.shutdown(socket.SHUT_RDWR)


class Program:
    """The app in a process of its own, which is killed with no warning."""

    def __init__(self, folder):
        self._call = [sys.executable, "-m", "gamehub", "--data-dir", folder, "--phones"]
        self._running = ExitStack()
        self.stop = self.close = self._running.close
        self.restart()

    def restart(self):
        call = [*self._call, "--listen", "127.0.0.1:0"]
        process = running(call, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2])
        self.address = self._running.enter_context(process).stdout.readline().strip()


class Mishaps:
    """`laptop` can `stop` and `restart`. The phone is Ana's, and the `others` have no page."""

    def __init__(self, laptop, relay, phone, others):
        self._laptop, self._relay, self._phone, self._others = laptop, relay, phone, others
        self._ana = phone.as_client(laptop.address)
        self._mishaps = cycle((self._reload, self._cut, self._restart))
        self.lost = 0

    # Each does `first` as the trouble comes, and `then` in the thick of it.

    def _reload(self, first, then):
        first()
        self._relay.cut()
        then()
        self._relay.mend()
        self._phone.page.reload()
        self._phone.sees("header .token")
        until(lambda: not self._phone.has("#fetching"))

    def _cut(self, first, then):
        self._relay.deaf = True
        first()
        self._relay.cut()
        then()
        self._relay.mend()

    def _restart(self, first, then):
        self._relay.deaf = True
        first()
        self._laptop.stop()
        self._relay.cut()
        then()
        self._laptop.restart()
        self._relay.mend()

    def _through_a_mishap(self, first, then, turn=0):
        next(self._mishaps)(*((then, first) if turn % 2 else (first, then)))


class AllAtOnce(Mishaps):
    """Ana guesses a secret that has every letter, and is the host."""

    SECRET = "abcdefghi jklmnñopq rstuvwxyz"
    letters = 0

    def play_word(self, mishaps):
        phone, tapped = self._phone.shows("board"), []

        def tap():
            tapped.append("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[len(tapped)])
            phone.tap(f"[data-key={tapped[-1]}]")

        def asked():
            return self._ana.scene()["board"]["asked"]

        for _ in range(mishaps):
            self._through_a_mishap(tap, tap)
        with suppress(AssertionError):
            until(lambda: len(asked()) >= len(tapped))
        kept = Counter(asked())
        self.lost += (kept - Counter(tapped)).total() + (Counter(tapped) - kept).total()
        self.letters += len(tapped)
        assert self._ana.ask("EndWord") is None
        phone.tap("#NextRound")


class Evening(Mishaps):
    """Of Subtexto."""

    strokes = votes = 0

    def play_round(self, number):
        phone, drawn = self._phone, []

        def stroke():
            drawn.append(len(drawn) + 1)
            phone.draw([(drawn[-1] / 10, 0.2), (drawn[-1] / 10, 0.8)])

        for _ in range(MISHAPS_A_ROUND - 2):
            self._through_a_mishap(stroke, stroke)
        self._through_a_mishap(phone.hand_in, tuple, number)
        phone.shows("wait")
        for other in self._others:
            assert other.ask("HandIn") is None
        phone.shows("vote")
        scene = self._ana.scene()
        lettered = dict(scene["layout"]["lettered"])
        name = lettered.get(scene["own"]["letter"], scene["layout"]["dealer"])
        kept = Counter(map(_tenths, loads(self._ana.ink(name))["strokes"]))
        self.lost += (kept - Counter(drawn)).total() + (Counter(drawn) - kept).total()

        letter = "ABC"[number % 3]
        self._through_a_mishap(lambda: phone.vote(letter), tuple, number)
        with suppress(AssertionError):
            until(lambda: "Ana" not in self._ana.scene()["waiting"])
        counted = self._ana.ask("Vote", letter="ABC"[number % 3 - 1]) is not None
        for other in self._others:
            assert other.ask("Vote", letter="A") is None
        self._ana.ask("ShowStep", step=1)
        self._ana.ask("ShowStep", step=self._ana.scene()["steps"])
        self.lost += not counted or dict(self._ana.scene()["votes"])["Ana"] != letter
        self.strokes, self.votes = self.strokes + len(drawn), self.votes + 1
        phone.tap("#NextRound")
        phone.shows("draw")


def _tenths(stroke):
    return round(struct.unpack_from("<h", b64decode(stroke["points"]))[0] / 400)
