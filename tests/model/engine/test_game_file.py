import json

import pytest

from gamehub.model.engine.game_file import game_file_bytes
from gamehub.model.storage.tables.records import Arrival, Records
from tests.model.playing import DATA, refused
from tests.model.stored import read_game

SECRET = {"move": "secret", "by": "Ana", "text": "año"}
GAME = {"format": 1, "game": "ahorcado", "players": ["Ana", "Beto"], "moves": [SECRET]}


def file(**changes):
    return json.dumps(GAME | changes).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_as_editors_save_it(encoding):
    text = json.dumps(GAME, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert read_game(text.encode(encoding)).moves == [SECRET]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_a_code_page_is_not_guessed(encoding):
    with refused("file_not_utf8"):
        read_game(json.dumps(GAME, ensure_ascii=False).encode(encoding))


@pytest.mark.parametrize("path", sorted((DATA / "games").glob("*[!d].json"))[::3], ids=str)
def test_unknown_fields_are_passed_over_everywhere(path):
    source = json.loads(path.read_bytes())
    extra = {"note": {"a": [float("nan"), "\ud800"]}, "sounds": True, "at": 1.5}
    noted = source | extra | {"options": source.get("options", {}) | extra}
    noted["moves"] = [move | extra for move in source["moves"][:1]]
    plain = source | {"moves": source["moves"][:1]}
    one, other = (read_game(json.dumps(each).encode()) for each in (noted, plain))
    assert (one.replay(), one.options) == (other.replay(), other.options)


@pytest.mark.parametrize("name", ["varient", "Variant", "variante", "moderador", "rondas", "round"])
def test_a_misspelt_option_does_not_play_another_game(name):
    with refused("misspelt_option"):
        read_game(file(options={name: "group"}))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b" ", "file_empty"),
        (file()[:-9], "file_not_json"),
        (file() + file(), "file_not_json"),
        (b"[1]", "file_not_a_game"),
        (b'{"format": ' + b"9" * 9999 + b"}", "file_not_a_game"),
        (b"{}", "field_missing"),
        (file(format=2), "file_newer"),
        (file(format=True), "field_not_number"),
        (file(game="chess"), "field_not_allowed"),
        (file(players="Ana"), "field_not_list"),
        (file(players=["Ana", 7]), "field_not_texts"),
        (file(players=["Ana", "\ud800"]), "control_character"),
        (file(options=[]), "field_not_object"),
        (file(options={"words": {"lists": ["\ud800"]}}), "words_option"),
        (file(id="\ud800"), "file_bad_id"),
        (file(id="x" * 201), "file_bad_id"),
        (file(moves=[[]]), "move_not_object"),
        (file(moves=[{"move": "deal"}]), "unknown_move"),
        (file(moves=[SECRET | {"text": 5}]), "field_not_text"),
        (file(moves=[SECRET, {"move": "ruling", "by": "Ana", "part": 1}]), "field_not_flag"),
    ],
    ids=lambda value: value[-30:],
)
def test_broken_files(data, reason):
    with refused(reason):
        read_game(data).replay()


def test_brackets_in_text_are_not_nesting():
    assert read_game(file(note='\\"' + "[{" * 50)).replay().round_open


@pytest.mark.parametrize("date", ["yesterday", "0001-01-01", 5, None, "9999-12-31T23:59-23:00"])
def test_a_date_that_makes_no_sense_is_passed_over(date):
    assert read_game(file(date=date)).date is None


def test_what_is_written_reads_back():
    record = read_game(file(id="../a", date="2026-03-01T20:00:00+01:00", options={"rounds": None}))
    assert read_game(game_file_bytes(record)) == record
    assert "/" not in record.file_name


def test_a_match_is_known_by_its_id_or_else_by_its_setup_and_moves(store):
    def is_new(**changes):
        return Records(store.database).add(read_game(file(**changes)))[1] is Arrival.ADDED

    assert is_new()
    assert not is_new(options={"variant": "classic"}, moves=[SECRET | {"hint": "", "at": 3}])
    assert is_new(options={"variant": "betting"})
    assert is_new(id="one")
    assert not is_new(id="one", moves=[])
    assert is_new(id="two")
