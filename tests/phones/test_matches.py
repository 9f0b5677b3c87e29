"""Whole matches in real Chromium, by touch at an insecure address, against the real window."""

import pytest
from PySide6.QtGui import QImage

from gamehub.entry import rival_turns
from gamehub.session.scenes import Finished
from gamehub.session.subtexto.flow import LAST_CALL_SECONDS
from gamehub.text import tr
from tests.phones.browser import ring
from tests.ui.playing import NAMES, seat, set_secret


def gather(app, room, game, on_phones, *choices, here=(), **options):
    app.store.settings.set("practised", True)
    app.store.settings.set(f"options:{game}", options)
    seat(app, game, here, "way:phones", *choices)
    app.click("setup.start")
    return {name: room.phone(app.address).join(name).shows("lobby") for name in on_phones}


def partners_letter(app):
    """From the secrets that no player has."""
    dealer, players = app.session.scene().dealer, app.session.scene().players
    cards = {name: app.session.scene(name).own.cards for name in players}
    word = cards.pop(dealer)[0].word
    return next(card.letter for held in cards.values() for card in held if card.word == word)


def test_six_phones_play_subtexto_with_no_hand_on_the_laptop(app, room):
    phones = gather(app, room, "subtexto", NAMES[:6], rounds=1)
    assert phones["Ana"].run("isSecureContext") is False
    phones["Ana"].tap("#start")
    for n, (name, phone) in enumerate(phones.items()):
        word = app.session.scene(name).own.word
        assert word not in phone.text("#word")
        phone.tap("#word")
        assert word in phone.text("#word")
        phone.draw(ring(radius=0.1 + n / 20, points=5))
    assert app.session.scene().hand_over is None
    for phone in phones.values():
        phone.hand_in()
    app.until(lambda: app.screen == "CallToLook")
    app.wait(LAST_CALL_SECONDS)
    for name, phone in phones.items():
        phone.vote(partners_letter(app) if name != "Fito" else "A")
    app.until(lambda: not app.session.scene().waiting)
    while not hasattr(app.session.scene(), "partner"):
        app.wait(10)
    assert app.session.scene().word not in phones["Beto"].shows("reveal").text()
    app.watch_reveal()
    assert phones["Ana"].text("#gain").lstrip("+") == str(app.session.scene().points["Ana"])
    assert "teléfono de Ana" in phones["Elena"].shows("points").text("footer")
    phones["Ana"].tap("#EndReveal")
    phones["Elena"].shows("ending")
    assert app.screen == "Ending" and len(app.session.scene().gallery) == 6
    name, picture = phones["Diego"].save("#save-all")
    assert name == "Subtexto.png" and QImage.fromData(picture).width() > 2000
    phones["Ana"].tap("#Rematch")
    phones["Fito"].shows("draw").tap("#menu", "#own-drawings")
    phones["Fito"].sees(".dialog [data-painted]")
    assert phones["Fito"].save("#save-own")[0].startswith("GameHub ")


def test_a_mixed_table_of_three_with_a_watcher(app, room):
    phones = gather(app, room, "subtexto", ["Beto", "Carla"], here=["Ana"], rounds=1)
    app.click("lobby.start")
    watcher = room.phone(app.address, locale="en-US")
    watcher.tap("#watch")
    assert "Everybody is drawing" in watcher.shows("wait").text()
    app.click("lift")
    app.drag("canvas", (0.2, 0.2), (0.7, 0.6))
    for number in "12":
        for phone in phones.values():
            phone.sees(f"#word:has-text('{number} de 2')")
            phone.draw(ring(points=4))
            phone.hand_in()
    assert app.top.private and app.session.scene().waiting[0] == "Ana"
    app.until(lambda: app.session.scene().waiting == ("Ana",))
    app.click("common.done", "lift")
    watcher.sees("[data-letter=D] [data-painted]")
    letter = partners_letter(app)
    for phone in phones.values():
        phone.vote(letter)
    app.click("lift", f"sheet:{letter}", "vote")
    phones["Beto"].tap("#ShowStep")
    app.until(lambda: hasattr(app.session.scene(), "step"))
    app.watch_reveal()
    assert app.session.scene().word in watcher.shows("points").text()
    phones["Beto"].tap("#EndReveal")
    app.until(lambda: isinstance(app.session.scene(), Finished))
    assert len(app.session.scene().gallery) == 5


def test_two_phones_play_each_variant_for_two(app, room):
    ana, beto = gather(app, room, "ahorcado", NAMES[:2]).values()
    ana.tap("#start")
    ana.set_secret("Ñandú", "<i>un ñandú</i>")
    ana.tap("#yes")
    assert beto.text("#clue") == "Pista: <i>un ñandú</i>"
    beto.ask("Z")
    ana.tap("#PardonMiss")
    beto.sees("#status:has-text('Se perdona')")
    beto.ask("ÑANDU")
    ana.tap("#NextRound")
    beto.tap("#SuggestSecret")
    app.until(lambda: beto.run("secret.value") == app.session.scene("Beto").draft.typed.word != "")
    beto.tap("#menu", "#FinishMatch", "#yes")
    beto.sees("#asked")
    app.click("lobby.agree")
    assert ana.text("#toast") == "La mesa terminó la partida. A petición de Beto."
    assert "Victoria para Beto" in ana.shows("ending").text()

    def again(variant):
        app.window.go_home()
        seat(app, "ahorcado", NAMES[:2], f"variant:{variant}")
        app.click("setup.start")
        app.until(lambda: all(guest.has_phone for guest in app.window.phones.host.party.guests))
        ana.tap("#start")
        ana.set_secret("sol")

    again("no-vowels")
    beto.ask("O")
    ana.tap("#penalise", "#WithdrawRuling", "#pardon")
    beto.solve("luna")
    assert beto.text("#problem") == tr("session.attempt_wrong_length")
    beto.tap("#close")
    beto.solve("SOL")
    ana.sees("#NextRound")
    assert (app.session.scene().board.parts, app.session.scene().scores["Beto"]) == (0, 1)

    again("betting")
    beto.tap("[data-choice='3']")
    beto.ask("ZX")
    assert app.session.scene().board.points == 15 - 3 - (3 + 1)  # The stake is kept.
    beto.ask("SOL")
    assert app.session.scene().board.solver == "Beto"


def test_a_mixed_table_plays_group_ahorcado(app, room):
    phones = gather(app, room, "ahorcado", NAMES[1:3], here=["Ana"], variant="group", rounds=1)
    app.click("lobby.start")
    set_secret(app, "mar")
    phones["Beto"].ask("M")
    phones["Beto"].tap("#PassTurn")
    phones["Carla"].ask("A")
    phones["Carla"].solve("mar")
    phones["Beto"].tap("#ShowPodium")
    assert "Carla" in phones["Beto"].shows("ending").text("h1") and app.screen == "Ending"


def test_twelve_play_a_round_and_a_late_guest_finds_no_room(app, room):
    ana = gather(app, room, "subtexto", ["Ana"])["Ana"]
    others = [room.client(app.address).join(name) for name in NAMES[1:]]
    ana.tap("#start:enabled")
    ana.draw(ring(points=4))
    ana.hand_in()
    ana.shows("wait")
    for other in others:
        other.ask("HandIn")
    ana.vote("K")
    for other in others:
        other.ask("Vote", letter="A")
    app.watch_reveal()
    assert app.session.scene().votes["Ana"] == "K" and "Lola" in ana.shows("points").text()
    room.client(app.address).join("Mateo")
    assert app.text("body") == tr("lobby.no_seat_note")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_one_phone_against_the_computer(app, room, monkeypatch, level):
    monkeypatch.setattr(rival_turns, "PAUSE_SECONDS", 0)
    app.store.settings.set("options:ahorcado", {"hint_rule": "on-request"})
    seat(app, "ahorcado", ["Ana"], "way:phones")
    app.click("setup.add_rival", f"rival:{level}", "setup.start")
    ana = room.phone(app.address)
    ana.tap("[data-name=Ana]")
    ana.shows("claim")
    app.click("lobby.agree")
    ana.tap("#start")
    ana.set_secret("casa")
    ana.tap("#NextRound", "#AskHint")
    assert ana.text("#clue").endswith(app.session.scene().board.hint)
    ana.ask("E")
    assert app.session.scene().board.asked == ("E",)
