"""What a phone is sent, the page's types for it, and the page's registry of games."""

import re
from dataclasses import replace

import pytest

import page_types
from gamehub.locations import RESOURCES
from gamehub.model.games import GAMES
from gamehub.phones.encoding import encoded, sent_scene
from gamehub.phones.messages import all_requests
from gamehub.session.requests import FinishMatch
from tests.phones.client import Client, seated
from tests.session.table import up_to_votes

PAGE = RESOURCES / "phone"


def test_the_pages_types_are_up_to_date():
    written = page_types.TYPES_FILE.read_text(encoding="utf-8")
    assert written == page_types.source(), "Run: python packaging/page_types.py"


def shared_files_that_match(pattern):
    """A `//` comment does not count."""
    shared = (path for path in PAGE.rglob("*.*") if path.relative_to(PAGE).parts[0] not in GAMES)
    return {
        path.relative_to(PAGE).as_posix()
        for path in shared
        if re.search(pattern, re.sub(r"(?m)^\s*//.*", "", path.read_text(encoding="utf-8")))
    }


def test_only_the_registry_and_the_generated_types_name_a_game():
    assert shared_files_that_match(f"(?i){'|'.join(GAMES)}") == {"games.js", "types.js"}


def test_shared_files_name_no_games_phase_or_request():
    def is_a_games(kind):
        return bool(set(kind.__module__.split(".")) & set(GAMES))

    kinds = [*all_requests(), *page_types.all_scenes()]
    names = "|".join(kind.__name__ for kind in kinds if is_a_games(kind))
    assert "Vote" in names and shared_files_that_match(f'"({names})"') == {"types.js"}


@pytest.mark.parametrize("game", GAMES)
def test_a_games_files_name_no_other_game(game):
    source = "".join(path.read_text(encoding="utf-8") for path in (PAGE / game).glob("*.js"))
    assert [other for other in GAMES if other != game and other in source.lower()] == []


def test_the_order_of_a_mapping_tells_nothing(laptop):
    seated(laptop, ["Ana", "Beto", "Carla", "Diego"])
    laptop.do(up_to_votes, laptop.session)
    scene = laptop.scene("Ana")
    backwards = dict(reversed(scene.layout.lettered.items()))
    other = replace(scene, layout=replace(scene.layout, lettered=backwards))
    assert encoded(sent_scene(scene, ())[0]) == encoded(sent_scene(other, ())[0])


def test_a_scene_has_its_own_phase_and_its_games_options_but_no_choice_of_words(laptop):
    options = {"moderator": "app", "words": {"only": ["zorro", "nutria"]}}
    ana = seated(laptop, ["Ana"], "ahorcado", options)["Ana"]
    assert laptop.scene().may and Client(laptop.address).scene()["may"] == []
    laptop.ask("Ana", FinishMatch())
    scene = ana.scene()
    assert scene["phase"] == "FinishedWithReport" and scene["options"]["moderator"] == "app"
    assert "words" not in scene["options"]
