"""The QR code and its address, and what to try when phones cannot get in."""

from functools import lru_cache, partial

import segno
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QImage, QPainter

from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, panel, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.phones import firewall
from gamehub.ui.phones.link import Link
from gamehub.ui.phones.networks import Network
from gamehub.ui.show.lights import INK, WHITE

_QUIET_MODULES = 4
_CHECK_MILLISECONDS = 2000
_TIPS = ("wifi", "data", "http", "firewall", "guest", "pass")


@lru_cache(maxsize=1)
def _modules(address: str) -> QImage:
    """The address as a QR code: dark on light in both themes, as many readers need."""
    rows = segno.make_qr(address, error="m").matrix
    image = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            image.setPixelColor(x, y, QColor(INK if dark else WHITE))
    return image


def place_code(stage: Stage, box: Box, link: Link, ink: str) -> None:
    """Places the QR code with the address under it, and keeps checking the network."""

    def paint(painter: QPainter, card: Box) -> None:
        panel(painter, card, WHITE, None, 26)
        if link.address:
            image = _modules(link.address)
            margin = card.w * _QUIET_MODULES / (image.width() + 2 * _QUIET_MODULES)
            painter.drawImage(card.inset(margin).rect, image)
        else:
            write(painter, card.inset(36), spoken(), 26, INK)

    def spoken() -> str:
        return explain(link.problem) if link.problem else tr("lobby.code") if link.address else ""

    def shows() -> object:
        return link.address, spoken()

    stage.picture(box.band(0, box.w), paint, spoken, "code", shows=shows, keep_shape=True)
    under = box.band(box.w + 6, box.h - box.w - 6).inset(-30, 0)
    stage.label(under, lambda: link.address.removeprefix("http://"), 34, ink, HEAVY, name="address")
    if stage.app.is_second_screen:
        return
    with stage.when(lambda: link.offered):
        stage.button(
            box.band(box.w - 90, 58).inset(36, 0),
            "lobby.use_network",
            lambda: link.choose(link.offered) if link.offered else None,
            says("lobby.use_network", host=lambda: link.offered and link.offered.host),
            kind="right",
        )
    timer = QTimer(stage, interval=_CHECK_MILLISECONDS)
    timer.timeout.connect(link.check)
    timer.start()


class Help(Dialog):
    def __init__(self, app: Shell, link: Link) -> None:
        super().__init__(app)
        self._link = link

    def build(self) -> None:
        others = self._link.choices[:4] if len(self._link.choices) > 1 else []
        height = 56 * len(_TIPS) + 112 * bool(others)
        body = self.frame(tr("lobby.help"), 940, height, Answer("common.ok", kind="main"))
        for number, (box, tip) in enumerate(zip(body.stack(6, 54, 2), _TIPS, strict=True), 1):
            self.label(box.part(0, 40), str(number), 26, "action", HEAVY)
            key = firewall.help_key() if tip == "firewall" else f"lobby.try_{tip}"
            text = says(key, address=lambda: self._link.address or "http://…")
            self.label(box.part(48), text, 20, weight=PLAIN, align=LEFT, name=f"tip:{tip}")
        if others:
            self.note(body.band(body.h - 108, 34), tr("lobby.other_addresses"))
            boxes = body.band(body.h - 68, 64).row(len(others), 260)
            for box, network in zip(boxes, others, strict=True):
                self._offer(box, network)
        self.answers()

    def _offer(self, box: Box, network: Network) -> None:
        self.button(
            box,
            f"address:{network.host}",
            partial(self._link.choose, network),
            network.host,
            detail=tr("lobby.wifi") if network.wireless else network.name,
            chosen=lambda: network.host == self._link.host,
            radius=16,
        )
