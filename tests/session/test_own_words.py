"""What each phone is sent at the end of a lesson played together."""

from gamehub.model.engine.match import Match
from gamehub.phones.encoding import encoded, sent_scene
from gamehub.session.ahorcado.requests import PlayMissedWords
from gamehub.session.permissions import Needs
from gamehub.session.session import Session
from tests.classroom import PUPILS
from tests.lessons import TIME_UP, new_list, save, word


def ended(store, *moves):
    return Session(Match(store, save(store, PUPILS[:3], new_list(store, ["sol"]), moves)))


def sent(session, name):
    return encoded(sent_scene(session.scene(name).for_phone(name), ())[0])


def test_a_phone_has_its_own_words_and_nothing_of_how_others_did(store):
    def lesson(beto):
        return ended(
            store,
            *word("sol", Ana="sol", Beto=beto, Carla="BCDF sol"),
            *[TIME_UP] * (not beto.endswith("sol")),
            *word("mar", Ana="mar", Beto="X"),
            TIME_UP,
            *word("luna", Ana="luna", Beto="X", Carla="luna"),
            TIME_UP,
        )

    one, other = lesson("X sal"), lesson("BCDFG sol")
    assert one.scene("Carla").to_practise == (("sol", "¿s?", True), ("mar", "¿m?", False))
    for reader in (None, "Ana", "Carla"):
        assert sent(one, reader) == sent(other, reader)
    assert b"Beto" not in sent(other, "Carla") and b"Carla" not in sent(other, None)
    assert b'"mar"' not in sent(one, "Ana") and one.scene().to_practise == ()
    assert one.needs(PlayMissedWords) is Needs.LAPTOP


def test_nobody_is_named_a_winner_with_no_points(store):
    session = ended(store, *word("sol", Ana="X"), TIME_UP)
    assert session.scene().result.winners and b"Ana" not in sent(session, "Beto")
