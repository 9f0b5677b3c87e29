"""What version 1 wrote must open for ever. Never change these files: add a folder beside them."""

import pytest

from gamehub.model.ahorcado.secrets import Secrets
from gamehub.model.engine.game_file import read_game_file
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish
from gamehub.model.ink.sketch import Sketch
from gamehub.model.storage.tables.records import Arrival, Records
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading import read_file
from tests.model.playing import DATA
from tests.model.released import WAYS_IN, opened
from tests.model.stored import match_numbers

FIRST = DATA / "formats" / "1"
WORDS = [
    Entry("ñandú", "Corre, pero no vuela"),
    Entry("Más vale tarde que nunca", 'Un "refrán"; es largo'),
    Entry("pingüino", ""),
    Entry("suma", "=1+1"),
]
SETTINGS = {
    "language": "es",
    "theme": "dark",
    "less_motion": True,
    "gentle": True,
    "click_to_draw": False,
    "practised": True,
    "table:ahorcado": ["Ana", "Beto"],
    "table:subtexto": ["Ana", "Beto", "Inés", "Diego"],
    "options:ahorcado": {"variant": "no-vowels"},
    "options:subtexto": {"level": 2, "mode": "open-vote", "timer": 60},
}


@pytest.fixture(params=WAYS_IN)
def saved(request, folder):
    yield from opened(FIRST / "gamehub.db", request.param, folder)


def test_matches(saved):
    matches = [Match(saved, number) for number in sorted(match_numbers(saved))]
    assert [(match.view().over, match.view().scores) for match in matches] == [
        (True, {"Ana": 0, "Diego": 0, "Beto": -1, "Inés": 2}),
        (True, {"Ana": 0, "Beto": 1}),
        (False, {"Ana": 0, "Beto": 0}),
        (False, {"Inés": 1}),
        (True, {"Ana": 0, "Beto": 0, "Inés": 0, "Diego": 0}),
        (False, {"Ana": 0, "Beto": 0, "Inés": 3, "Diego": 0}),
        (False, {"Ana": 0, "Beto": 0, "Inés": 0, "Diego": 0}),
        (True, {"Alguien 1": 0, "Ana": 1}),
    ]
    guessing, alone, _, revealing, drawing = matches[2:7]
    assert (guessing.view().latest.board, guessing.view().latest.parts) == ("__s_", 1)
    assert alone.word_supply(Secrets, "en").secret() in WORDS
    assert revealing.reveal == 2
    sketch = Sketch(drawing.draft("Beto", "strokes").steps())
    assert (len(sketch.strokes), sketch.can_redo) == (1, True)
    for summary in saved.history.unfinished(9):
        Match(saved, summary.number).play(Finish())


def test_players_settings_and_lists(saved):
    assert saved.players.recent_first() == ["Ana", "Beto", "Diego", "Inés"]
    assert saved.players.looks(["Ana", "Inés"]) == {"Ana": 4, "Inés": 2}
    assert ("Ana", "ahorcado", 3, 1) in saved.players.standings()
    assert {key: saved.settings.get(key, type(v)()) for key, v in SETTINGS.items()} == SETTINGS
    [words] = saved.lists.all()
    assert (words.name, saved.lists.entries(words.id)) == ("Clase de 3.º", WORDS)


@pytest.mark.parametrize(("game", "number"), [("ahorcado", 1), ("subtexto", 5)])
def test_game_files(saved, game, number):
    record = read_game_file(FIRST / f"{game}.json")
    assert record.replay().view() == Match(saved, number).view()
    assert Records(saved.database).add(record) == (number, Arrival.ALREADY_THERE)


def test_drawings():
    drawing = read_game_file(FIRST / "subtexto.json").replay().view().latest.layout.lettered["B"]
    assert [(stroke.colour, stroke.points) for stroke in drawing.strokes] == [
        ("#22263A", [(31, 0, 22), (31, 40, 23)]),
        ("#D8402B", [(-5, 3005, 104)]),
    ]


def test_the_word_list():
    assert list(read_file(FIRST / "list.csv").entries) == [entry[:2] for entry in WORDS]
