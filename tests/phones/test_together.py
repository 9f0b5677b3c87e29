"""A lesson in which everybody guesses at once, in the real window and a real browser."""

from contextlib import closing

from gamehub.model.words.entry import Entry
from gamehub.phones.http.seal import padded
from gamehub.session.ahorcado.requests import AskLetter, EndWord, PauseWord, ShowPodium, SolveWord
from gamehub.session.requests import NextRound
from gamehub.session.room import lobby
from gamehub.session.seats import Controller
from tests.classroom import PUPILS, TOGETHER, UNIT, lesson
from tests.lessons import many_words
from tests.phones.client import Client, seated
from tests.phones.laptop import until
from tests.phones.mishaps import AllAtOnce, Relay
from tests.ui import playing as play


def open_lobby(app, pupils):
    """From a class and its list, as a teacher does."""
    app.store.circles.choose(app.store.circles.create("2.º B"))
    app.store.players.add(pupils)
    app.window.go.play_list(app.store.lists.create("Unidad 4", UNIT))
    app.settle()
    app.click("way:together", "setup.start")


def test_a_class_picks_its_names_and_is_let_in_with_the_code_still_on_show(app, room):
    open_lobby(app, PUPILS[:16])
    phone = room.phone(app.address)
    phone.tap("[data-name=Inés]")
    phone.shows("claim")
    others = [room.client(app.address).join(name) for name in PUPILS[:8]]
    assert not app.dialogs and app.text("waiting") == "9 esperan"
    app.click("lobby.let_in")
    phone.shows("lobby")
    others.append(room.client(app.address).join("Juan"))
    app.click("lobby.start")
    assert app.text("title") == "Faltan 6 por entrar"
    app.click("lobby.one_plays_here", "player:Kira")
    scene = app.session.scene()
    assert {*scene.players} == {*PUPILS[:11]} and app.screen == "TogetherStage"
    assert scene.seat("Kira").controller is Controller.LAPTOP
    assert (scene.options.figure, scene.options.bonus) == ("balloons", False)

    late = room.client(app.address)
    assert "Leo" in [one["name"] for one in late.view()["known"]]
    late.join("Leo")
    app.click("lobby.agree")
    phone.solve(play.secret(app))
    assert phone.text("#won") == "+6"
    app.click("together.end_word", "together.next_word")
    assert late.ask("AskLetter", letter="A") is None


def test_nobody_starts_without_enough_phones(app, room):
    open_lobby(app, PUPILS[:5])
    room.client(app.address).join("Ana")
    app.click("lobby.start", "lobby.start_without")
    assert app.screen == "Message" and len(lobby.lined_up(app.window.phones.host.party.room)) == 5


def begin(laptop, phone, secret, **options):
    own = laptop.do(laptop.store.lists.create, "Una", [Entry(secret)])
    laptop.gather("ahorcado", options=TOGETHER | {"words": {"lists": [own]}} | options)
    phone.join("Ana").shows("lobby")
    Client(laptop.address).join("Beto")
    laptop.start()
    phone.shows("board").page.wait_for_timeout(450)


def test_a_real_keyboard_asks_quick_letters_in_order_and_solves(laptop, make_phone):
    phone = make_phone(laptop.address, size=(1280, 720), is_mobile=False, has_touch=False)
    phone.tap = lambda *controls: [phone.page.click(control) for control in controls]
    begin(laptop, phone, "camión")
    phone.page.keyboard.type("cxxm")
    phone.run("dispatchEvent(new KeyboardEvent('keydown', {key: 'ó'}))")
    until(lambda: laptop.scene("Ana").board.asked == tuple("CXMO"))
    phone.page.keyboard.press("Enter")
    phone.page.fill("#attempt", "camion")
    phone.page.wait_for_timeout(450)  # Nobody types it sooner, and Enter may have bounced.
    phone.page.keyboard.press("Enter")
    assert phone.text("#won") == "+6"


def test_a_pause_reaches_the_phone_and_the_host_ends_the_word(laptop, make_phone):
    phone = make_phone(laptop.address)
    begin(laptop, phone, "camión", seconds=60)
    laptop.pass_time(20)
    phone.page.reload()
    assert 35 <= int(phone.text("#clock")) <= 40
    phone.tap("#menu", "#PauseWord")
    phone.shows("paused")
    assert AskLetter not in laptop.scene("Beto").may
    phone.tap("#PauseWord", "#menu", "#EndWord", "#yes")
    assert "CAMIÓN" in phone.shows("shown").text("#blanks").replace("\n", "")


def test_no_letter_is_lost_or_doubled_by_a_reload_a_cut_or_a_restart(make_laptop, make_phone):
    laptop = make_laptop("127.0.0.1", on_disk=True)
    with closing(Relay(laptop.address)) as relay:
        phone = make_phone(relay.address)
        begin(laptop, phone, AllAtOnce.SECRET)
        evening = AllAtOnce(laptop, relay, phone, [])
        evening.play_word(3)
    assert (evening.letters, evening.lost) == (6, 0)


def test_a_long_list_to_practise_makes_no_view_larger_than_the_others(laptop):
    entries = [Entry(word, "Una pista bastante larga " * 8) for word in many_words(20)]
    seated(laptop, PUPILS[:2], "ahorcado", laptop.do(lesson, laptop.store, entries))
    for _ in entries:
        laptop.ask("Ana", AskLetter("W"))
        laptop.ask("Beto", SolveWord(laptop.session._flow.match.state.open.secret))
        laptop.ask(None, EndWord())
        laptop.ask(None, NextRound() if NextRound in laptop.scene().may else ShowPodium())
    ana, beto = (laptop.party.updates[laptop.room.record.token(name)] for name in PUPILS[:2])
    assert len(ana.body) > len(beto.body) + 4096
    assert len(padded(ana.body, ana.size)) == len(padded(beto.body, beto.size))


def test_a_letter_and_a_half_typed_answer_outlast_a_pause(make_laptop, make_phone):
    laptop = make_laptop("127.0.0.1")
    with closing(Relay(laptop.address)) as relay:
        phone = make_phone(relay.address)
        begin(laptop, phone, "camión")
        relay.cut()
        phone.tap("[data-key=M]")
        laptop.ask(None, PauseWord(True))
        relay.mend()
        phone.shows("paused").tap("#PauseWord")
        phone.sees(".key.hit")
        phone.tap("#solve")
        phone.page.fill("#attempt", "cami")
        laptop.ask(None, PauseWord(True))
        phone.shows("paused").tap("#PauseWord", "#solve")
        assert phone.page.input_value("#attempt") == "cami"


def test_a_listed_pupil_with_no_phone_is_counted_and_plays_on_the_laptop(app, room):
    open_lobby(app, PUPILS[:14])
    for name in PUPILS[:12]:
        room.client(app.address).join(name)
    app.click("lobby.let_in", "lobby.add")
    app.type("mara")
    app.click("common.save")
    assert app.text("count") == "Ya están 13 de 14."
    app.click("lobby.start", "lobby.start_without")
    assert app.session.scene().seat("Mara").controller is Controller.LAPTOP
