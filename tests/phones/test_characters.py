"""Characters are given out and picked on phones."""

import json

from gamehub.model.storage.tables.rows import LOOKS
from tests.phones.client import Client
from tests.ui.playing import start


def test_two_who_pick_the_same_do_not_both_get_it(laptop):
    laptop.gather()
    ana, beto = (Client(laptop.address).join(name) for name in ("Ana", "Beto"))
    assert not ana.send("PickLook", look=40)
    assert beto.send("PickLook", look=40) == "phone.look_taken"
    assert (
        [ana.view()["look"], beto.view()["look"]] == beto.view()["lobby"]["taken"][::-1] == [40, 1]
    )


def test_a_pick_needs_a_name_a_real_look_and_no_match(laptop):
    laptop.gather()
    ana, *_ = [Client(laptop.address).join(name) for name in ("Ana", "Beto", "Carla", "Diego")]
    assert Client(laptop.address).send("PickLook", look=9) == "session.not_now"
    for look in (-1, LOOKS, "9"):
        answer = ana.call("send", body=json.dumps({"type": "PickLook", "look": look}))
        assert b"phone.malformed" in answer.body
    laptop.start()
    assert ana.send("PickLook", look=9) == "session.not_now"


def test_a_newcomer_leaves_the_absent_theirs_and_a_clash_keeps_the_colour(laptop):
    laptop.do(laptop.store.players.choose_looks, {"Ana": 0, "Beto": 1, "Carla": 1})
    laptop.gather()
    phones = [Client(laptop.address).join(name) for name in ("Nuria", "Beto", "Carla", "Ana")]
    assert [phone.view()["look"] for phone in phones] == [2, 1, 13, 0]


def test_a_pick_lasts_in_the_group_even_if_made_during_set_up(app, room):
    start(app, "subtexto", [], "way:phones")
    ana, beto, *_ = [room.client(app.address).join(n) for n in ("Ana", "Beto", "Carla", "Diego")]
    ana.send("PickLook", look=71)
    assert app.store.players.recent_first() == []
    app.click("common.back")
    beto.send("PickLook", look=30)
    app.click("setup.start", "lobby.start")
    assert app.session.scene().looks == {"Ana": 71, "Beto": 30, "Carla": 2, "Diego": 3}
    assert app.store.players.looks(["Ana", "Beto"]) == {"Ana": 71, "Beto": 30}


def test_the_art_comes_after_the_first_screen_and_again_if_it_is_lost(laptop, make_phone):
    laptop.gather()
    phone, asked = make_phone(laptop.address).shows("join"), []

    def lose_the_first(route):
        asked.append(route.request.url)
        route.abort() if len(asked) == 1 else route.continue_()

    phone.page.route("**/characters.json", lose_the_first)
    phone.join("Ana").shows("lobby")
    Client(laptop.address).join("Beto")
    phone.tap("#pick-look")
    phone.sees("[data-look='1'][aria-label=Zorro]:disabled")
    assert len(asked) == 2 and phone.page.locator("[data-look]").count() == LOOKS
    assert phone.run("document.querySelector('header .token').getBBox().width") > 80
