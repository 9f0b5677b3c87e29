"""A phone in real Chromium sleeps through a timed round, beside the real window."""

from contextlib import closing

from gamehub.phones.http import limits
from gamehub.session.subtexto.requests import HandIn, Vote
from gamehub.session.subtexto.turn_timers import PHONE_GRACE_SECONDS
from gamehub.text import tr
from tests.phones.browser import ring
from tests.phones.mishaps import Relay
from tests.session.table import ask
from tests.ui.playing import NAMES, start


def test_the_table_plays_on_and_the_phone_is_told_what_it_missed(app, room, monkeypatch):
    def others(request):
        for name in NAMES[1:4]:
            ask(app.session, name, request)

    def sleep():
        wifi.cut()
        app.until(lambda: app.has("match.without"))

    monkeypatch.setattr(limits, "SECONDS_UNTIL_MISSED", 0.5)
    start(app, "subtexto", [], "way:phones", "timer:30")
    with closing(Relay(app.address)) as wifi:
        ana = room.phone(wifi.address).join("Ana").shows("lobby")
        for name in NAMES[1:4]:
            room.client(app.address).join(name)
        app.click("lobby.start")
        ana.shows("draw").draw(ring(points=4))
        app.until(lambda: app.session.scene("Ana").marks)
        others(HandIn())
        sleep()
        assert "Sin conexión: Ana" in app.text("status")
        ana.draw(ring(radius=0.1, points=4))
        app.wait(30)
        app.wait(PHONE_GRACE_SECONDS)
        wifi.mend()
        ana.sees(f"text={tr('session.already_handed_in')}")
        assert tr("phone.cut_short_clock") in ana.shows("vote").text()
        assert len(app.session.scene().layout.dealer.strokes) == 1

        others(Vote("A"))
        app.until(lambda: not app.has("match.without"))
        sleep()
        app.click("match.without", "match.without_now")
        wifi.mend()
        assert tr("phone.without_you") in ana.shows("voted").text()
        app.wait(3)
        assert "Sin voto: Ana" in ana.shows("reveal").text()
        app.watch_reveal()
        assert "Sin voto: Ana" in ana.shows("points").text()
        app.click("next")
        ana.shows("draw").draw(ring(points=4))
        app.until(lambda: app.session.scene("Ana").marks)
