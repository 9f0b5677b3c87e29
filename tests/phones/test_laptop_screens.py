"""The room's screens on the laptop. With GAMEHUB_PHONE_SHOTS set to a folder, it saves pictures."""

import os
from pathlib import Path

import pytest

from tests.classroom import LONG_NAMES, PUPILS
from tests.phones.test_together import open_lobby
from tests.ui.playing import NAMES, start
from tests.ui.test_every_screen import check_fit, check_reach


def screens(app, room):
    def join(*names):
        return [room.client(app.address).join(name) for name in names]

    start(app, "subtexto", ["María de los Ángeles", "Ana", "Zoe"], "way:phones")
    beto, *_ = join("Beto", "Carla")
    yield "lobby"
    join("María de los Ángeles", "Ana")
    yield "consent"
    app.click("lobby.agree_all", "lobby.room")
    yield "room"
    app.click("more:Carla")
    yield "person"
    app.click("common.cancel", "common.ok", "remove:Zoe")
    join(
        *(
            f"{name} {surname}"
            for name in NAMES[:11]
            for surname in ("Gil", "Paz", "Ruiz", "Sanz", "Sol")
        )
    )
    yield "full lobby"
    app.click("lobby.start", "match.phones")
    yield "full room"
    app.click(*["common.next"] * 4, "lobby.lock")
    yield "last page"
    app.click("match.resume")
    beto.ask("LeaveTable", name="María de los Ángeles")
    yield "petition"
    app.click("lobby.agree")
    yield "notice"


def screens_with_teams(app, room):
    open_lobby(app, (*PUPILS[:5], *LONG_NAMES[:3]))
    first, second = (room.client(app.address).join(name) for name in ("Ana", LONG_NAMES[0]))
    app.click("lobby.let_in")
    first.send("Share", mates=["Beto"])
    second.send("Share", mates=LONG_NAMES[1:3])
    room.client(app.address).join(LONG_NAMES[1])
    yield "consent to a team"
    app.click("lobby.agree", "lobby.let_in")
    yield "lobby with teams"
    app.click("more:María+Juan+Maximilia")
    yield "team"
    app.click("common.cancel", "lobby.start", "lobby.start_without")
    yield "stage with teams"


@pytest.mark.parametrize("tour", [screens, screens_with_teams])
@pytest.mark.parametrize("language", ["es", "en"])
def test_each_fits_and_can_be_reached(app, room, language, tour):
    app.window.resize(1024, 600)
    app.prefer(language=language, less_motion=True)
    for name in tour(app, room):
        if folder := os.environ.get("GAMEHUB_PHONE_SHOTS"):
            app.window.grab().save(str(Path(folder, f"laptop {name} {language}.png")))
        check_fit(app, name)
        check_reach(app, name)
