"""The pictures and the clues keep to their format, and the robots draw them well."""

import json
import re
import tomllib
from random import Random
from xml.etree import ElementTree

import pytest

from gamehub.locations import RESOURCES
from gamehub.model.ink import pictures
from gamehub.model.ink.drawing import Drawing, Fill
from gamehub.model.ink.materials import ANY_COLOUR, COLOURS, PAPER, SHEET_HEIGHT, SHEET_WIDTH
from gamehub.model.subtexto.robots.cast import ROBOTS
from gamehub.model.subtexto.robots.hands import HANDS
from gamehub.model.words import builtin
from gamehub.model.words.clues import clues_by_word

SHAPES = {"svg", "g", "path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}
INKS = {*COLOURS, PAPER}


def faults_of(name):
    parts = list(ElementTree.parse(pictures.FOLDER / f"{name}.svg").iter())
    marks, (width, height) = pictures.marks(name), pictures.GRID
    points = [point for mark in marks for line in mark.lines for point in line]
    colours = {colour for mark in marks for colour in (mark.ink, mark.fill)}
    written = " ".join(f"{key}={value}" for part in parts for key, value in part.items())
    checks = {
        "name": re.fullmatch("[a-z]+(-[a-z]+)*", name),
        "page": parts[0].get("viewBox") == f"0 0 {width} {height}",
        "shapes": marks and {part.tag.rpartition("}")[2] for part in parts} <= SHAPES,
        "effects": not re.search(r"opacity|url\(|dasharray", written),
        "colours": colours <= {*INKS, ANY_COLOUR, ""},
        "on the page": all(0 <= at.real <= width and 0 <= at.imag <= height for at in points),
    }
    return [fault for fault, holds in checks.items() if not holds]


def test_there_are_200_pictures_and_each_keeps_to_the_format():
    assert len(pictures.names()) >= 200
    assert {name: faults for name in pictures.names() if (faults := faults_of(name))} == {}


def test_a_file_is_read_as_a_drawing_program_shows_it(tmp_path):
    (file := tmp_path / "scaled.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300" width="800" height="600">'
        '<g transform="translate(10 20) scale(2)" style="fill:none;stroke:#d8402b;stroke-width:3">'
        '<path d="M0 0h40v30z m50 0h10"/><circle cx="50" cy="50" r="10" style="fill:white"/>'
        "</g></svg>"
    )
    path, circle = pictures.read(file)
    assert (path.ink, path.width, path.fill, circle.fill) == ("#D8402B", 6, "", PAPER)
    assert [(line[0], line[-1]) for line in path.lines] == [(10 + 20j,) * 2, (110 + 20j, 130 + 20j)]
    assert {90 + 20j, 90 + 80j} <= {*path.lines[0]}
    assert {round(abs(point - (110 + 120j))) for point in circle.lines[0]} == {20}


def test_every_drawing_is_in_our_ink_on_the_sheet_and_small():
    chance = Random(1)
    for name in pictures.names():
        hand = HANDS[chance.choice(ROBOTS)]
        drawing = hand.draw(name, chance)
        assert Drawing.from_json(drawing.to_json()) == drawing, name
        assert len(json.dumps(drawing.to_json(), separators=(",", ":"))) < 15_000, name
        assert {stroke.colour for stroke in drawing.strokes} <= {*INKS, *hand.pens}, name
        for x, y, width in (point for stroke in drawing.strokes for point in stroke.points):
            assert min(x, y, SHEET_WIDTH - x, SHEET_HEIGHT - y) > width / 2, name


@pytest.mark.parametrize("robot", ROBOTS)
def test_a_robot_outlines_before_it_fills_and_never_draws_twice_alike(robot):
    chance = Random(1)
    drawings = [HANDS[robot].draw("house", chance) for _ in range(12)]
    grounds = [drawing.strokes[-1].points for drawing in drawings]
    spans = [(line[-1][0] - line[0][0], line[-1][1] - line[0][1]) for line in grounds]
    lengths, slopes = [across for across, _ in spans], [down / across for across, down in spans]
    assert max(lengths) > 1.1 * min(lengths) and max(slopes) - min(slopes) > 0.1
    assert len({tuple(stroke.colour for stroke in drawing.strokes) for drawing in drawings}) > 1
    assert [isinstance(one, Fill) for one in drawings[0].strokes[:3]] == [False, True, False]


@pytest.mark.parametrize("language", builtin.languages())
def test_300_words_across_the_levels_have_three_clues_that_exist(language):
    levels, names = dict(builtin.deck_words(language)), set(pictures.names())
    path = RESOURCES / "words" / "clues" / f"{language}.toml"
    for word, entry in tomllib.loads(path.read_text(encoding="utf-8")).items():
        assert word in levels and entry.keys() == {"clues", "near"}, word
        assert len(entry["clues"]) >= 3 and {*entry["clues"], *entry["near"]} <= names, word
        assert all(0 < len(why) <= 45 for why in entry["clues"].values()), word
    found = [levels[word] for word in clues_by_word(language)]
    assert len(found) >= 300 and min(map(found.count, range(1, 6))) >= 30
