"""What 2.0 wrote must open for ever. Never change these files: add a folder beside them."""

import shutil

import pytest

from gamehub.model.ahorcado.together.pupils import saved_report
from gamehub.model.ahorcado.together.report import Answer, Mark
from gamehub.model.engine.game_file import read_game_file
from gamehub.model.engine.match import Match
from gamehub.model.people import room
from gamehub.model.storage.tables.evenings import Evenings
from gamehub.model.storage.tables.records import Arrival, Records
from gamehub.model.subtexto.moves import Draw
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.list_file import ListFile, read_list_file
from gamehub.session.evening.session import EveningSession
from tests.model.playing import DATA, scribble
from tests.model.released import WAYS_IN, opened

THIRD = DATA / "formats" / "3"
CLASS = "3.º A"
WORDS = [
    Entry("la mascota", "pet", "La casa"),
    Entry("tener (ie)", "to have", "Verbos", Puzzle("tener", "", "(ie)", ("tengo",))),
    Entry("alto/a", "tall"),
]
SETTINGS = {
    "language": "es",
    "theme": "dark",
    "muted": True,
    "volume": 40,
    "game-alone": "subtexto",
    "phones:port": 8421,
    "phones:warned": True,
}
# Each game file's match in the database, whether it is over, and its scores.
MATCHES = {
    "teams": (1, True, {"Rojos": 0, "Azules": 1}),
    "taken-back": (2, False, {"Ana": 1, "Beto": 1, "Carla": 0, "Diego": 0}),
    "robots-alone": (3, True, {"Ana": 2}),
    "robots-for-two": (4, True, {"Ana": 3, "Beto": 3}),
    "together": (9, True, {"Ana": 18, "Hugo": 6, "Zoe": 6}),
}


@pytest.fixture(params=WAYS_IN)
def saved(request, folder):
    yield from opened(THIRD / "gamehub.db", request.param, folder)


def choose_class(store):
    store.circles.choose(store.circles.called(CLASS))


def test_each_group_has_its_own_people_and_set_up(saved):
    assert [circle.name for circle in saved.circles.all()] == [CLASS, "Casa"]
    assert {key: saved.settings.get(key, type(v)()) for key, v in SETTINGS.items()} == SETTINGS
    standings = {row.player: row[2:] for row in saved.players.standings()}
    assert standings == {"Ana": (4, 2), "Beto": (4, 1), "Carla": (4, 1), "Diego": (1, 1)}
    assert saved.settings.get("table:extra-time", []) == []
    choose_class(saved)
    standings = {row.player: row[2:] for row in saved.players.standings()}
    assert standings == {"Ana": (1, 1), "Hugo": (1, 0), "Zoe": (1, 0)}
    assert saved.settings.get("table:extra-time", []) == ["Zoe"]


def test_matches_and_their_game_files(saved):
    for name, (number, over, scores) in MATCHES.items():
        if name == "together":
            choose_class(saved)
        record, view = read_game_file(THIRD / f"{name}.json"), Match(saved, number).view()
        assert (view.over, view.scores) == (over, scores)
        assert record.replay().view() == view
        assert Records(saved.database).add(record) == (number, Arrival.ALREADY_THERE)


def test_teams_robots_and_a_drawing_taken_back(saved):
    teams = [(team.name, *team.members) for team in Match(saved, 1).options.teams]
    assert teams == [("Rojos", "Ana", "Beto"), ("Azules", "Carla", "Diego")]
    deal = Match(saved, 3).record().moves[0]
    assert (deal["word"], deal["lettered"][2]["word"]) == ("pijama", "pijama")
    assert len(deal["choices"]) == 4 and deal["dealer"]["drawing"]
    drawing = Match(saved, 2)
    assert [move["move"] for move in drawing.record().moves][-2:] == ["draw", "take-back-drawing"]
    assert "Carla" in drawing.view().waiting
    drawing.play(Draw("Carla", scribble(1)))
    assert "Carla" not in drawing.view().waiting


def test_the_lessons_report(saved):
    choose_class(saved)
    [lesson] = saved.history.with_reports()
    report = saved_report(saved, lesson)
    assert [word.entry for word in report.words] == [entry.word for entry in WORDS]
    assert {seat: [a.mark.value for a in answers] for seat, answers in report.answers.items()} == {
        "Ana": ["solved", "solved", "solved"],
        "Hugo": ["unsolved", "solved", "untouched"],
        "Zoe": ["untouched", "solved", "unsolved"],
    }
    assert report.answers["Hugo"][0] == Answer(Mark.UNSOLVED, "XZ", ["maskota"])


def test_an_evening_that_ended_and_one_under_way(saved):
    evenings = Evenings(saved.database)
    going, ended = (EveningSession(saved, stored["id"]) for stored in evenings.newest())
    assert ended.evening.over
    assert ended.standings().points == {"Ana": 18, "Beto": 24, "Carla": 12}
    assert (evenings.open_id, going.match_in_play) == (going.id, 8)
    assert going.evening.programme == (("subtexto", "easy", 1),)
    assert going.standings().points == {"Ana": 10, "Beto": 4, "Carla": 4}


def test_the_lists(saved):
    articles, unit = saved.lists.all()
    assert (unit.name, saved.lists.entries(unit.id)) == ("Unidad 3", WORDS)
    assert saved.lists.notation(unit.id).puzzle(WORDS[0])[:2] == ("mascota", "la")
    assert saved.lists.notation(articles.id).articles_guessed


def test_the_list_that_was_sent():
    sent = read_list_file((THIRD / "list.gamehub").read_bytes())
    assert sent == ListFile("Unidad 3", tuple(WORDS), articles_guessed=True)


def test_the_room(tmp_path, monkeypatch):
    monkeypatch.setattr(room, "IDLE_SECONDS", float("inf"))
    shutil.copy(THIRD / room.ROOM_FILE, tmp_path)
    record = room.RoomRecord.load(tmp_path)
    assert (record.code, record.key, record.locked) == ("CDFGH", bytes(range(32)), True)
    assert (record.expected, record.host) == ({"Beto": 2, "Carla": 3, "Ana": 1}, "Ana")
    assert record.owner("phone-of-rojos") == record.team_of("Carla") == "Rojos"
    assert record.waits == {"third-phone": room.Wait("Diego", 7)}
